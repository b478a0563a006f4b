package dev.ponder.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Asks and waits on Swing's thread. As an extension it fails any test during which a thread threw. */
final class EventThread implements BeforeEachCallback, AfterEachCallback {
    static final Duration DEADLINE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(5);
    private static final AtomicReference<Throwable> UNCAUGHT = new AtomicReference<>();

    @Override
    public void beforeEach(ExtensionContext context) {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> UNCAUGHT.compareAndSet(null, thrown));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        failIfAnythingThrew();
    }

    static <T> T ask(Callable<T> question) {
        FutureTask<T> answer = new FutureTask<>(question);
        SwingUtilities.invokeLater(answer);
        try {
            return answer.get(DEADLINE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof AssertionError unmet ? unmet : new AssertionError(e.getCause());
        } catch (InterruptedException | TimeoutException e) {
            throw new AssertionError("the window does not answer", e);
        }
    }

    static void run(Runnable task) {
        ask(Executors.callable(task));
    }

    /** Runs assertions on Swing's thread, again and again until they hold. */
    static void eventually(Runnable assertions) {
        once(Executors.callable(assertions));
    }

    /** Returns the first answer for which no assertion failed. */
    static <T> T once(Callable<T> question) {
        Instant deadline = Instant.now().plus(DEADLINE);
        while (true) {
            failIfAnythingThrew();
            try {
                return ask(question);
            } catch (AssertionError unmet) {
                if (Instant.now().isAfter(deadline)) {
                    throw unmet;
                }
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    /** Returns once all is laid out and painted. */
    static void awaitIdle() {
        eventually(() -> assertThat(
                        Toolkit.getDefaultToolkit().getSystemEventQueue().peekEvent())
                .isNull());
    }

    private static void failIfAnythingThrew() {
        Throwable thrown = UNCAUGHT.getAndSet(null);
        if (thrown != null) {
            throw new IllegalStateException("a thread of the editor threw", thrown);
        }
    }
}
