package dev.ponder.editor.app;

import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Does file work in order, off the window's thread. */
final class FileWorker implements Executor {
    /** Reads or writes files. */
    @FunctionalInterface
    interface Job<T> {
        T run() throws IOException;
    }

    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> daemon(task, "ponder-disk"));

    static Thread daemon(Runnable task, String name) {
        Thread made = new Thread(task, name);
        made.setDaemon(true);
        return made;
    }

    @Override
    public void execute(Runnable task) {
        if (!thread.isShutdown()) {
            thread.execute(task);
        }
    }

    /** Runs a job, then gives its result, or why it failed, to the window's thread. */
    <T> void run(Job<T> job, Consumer<T> done, Consumer<String> failed) {
        execute(() -> {
            try {
                T result = job.run();
                SwingUtilities.invokeLater(() -> done.accept(result));
            } catch (IOException e) {
                SwingUtilities.invokeLater(() -> failed.accept(UnreadableException.reason(e)));
            } catch (CancellationException e) {
                // Whoever cancelled it wants no answer.
            } catch (UnreadableException e) {
                SwingUtilities.invokeLater(() -> failed.accept(String.valueOf(e.getMessage())));
            }
        });
    }

    /** Finishes what is waiting, then runs one last thing. */
    void finish(Runnable last) {
        execute(last);
        thread.shutdown();
    }
}
