package dev.ponder.benchmarks;

import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;

/** Drives a window from outside Swing's thread. */
final class SwingDriver {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    private SwingDriver() {}

    static <T> T ask(Callable<T> question) throws Exception {
        FutureTask<T> answer = new FutureTask<>(question);
        SwingUtilities.invokeLater(answer);
        return answer.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    }

    static void run(Runnable task) throws Exception {
        ask(Executors.callable(task));
    }

    static void await(Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!ask(condition)) {
            if (Durations.since(start) > TIMEOUT.toSeconds()) {
                throw new IllegalStateException("the window has not got there in " + TIMEOUT);
            }
            Thread.sleep(1);
        }
    }

    /** Times a change from when Swing's thread begins it until it is done and on the screen. */
    static void time(Runnable change, BooleanSupplier done, Durations times) throws Exception {
        CompletableFuture<Boolean> painted = new CompletableFuture<>();
        run(() -> {
            long start = System.nanoTime();
            change.run();
            afterPainting(done, () -> {
                times.addSince(start);
                painted.complete(true);
            });
        });
        painted.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    }

    /** A repaint that the change requested is queued before anything that is posted after it. */
    private static void afterPainting(BooleanSupplier done, Runnable then) {
        boolean last = done.getAsBoolean();
        SwingUtilities.invokeLater(() -> {
            if (last) {
                Toolkit.getDefaultToolkit().sync();
                then.run();
            } else {
                afterPainting(done, then);
            }
        });
    }

    static Runnable mouse(Component on, int what, Point at) {
        return () -> on.dispatchEvent(
                new MouseEvent(on, what, 0, InputEvent.BUTTON1_DOWN_MASK, at.x, at.y, 1, false, MouseEvent.BUTTON1));
    }

    static <C> Stream<C> showing(Component within, Class<C> type) {
        if (!within.isShowing()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(within).filter(type::isInstance).map(type::cast),
                within instanceof Container container
                        ? Stream.of(container.getComponents()).flatMap(child -> showing(child, type))
                        : Stream.empty());
    }
}
