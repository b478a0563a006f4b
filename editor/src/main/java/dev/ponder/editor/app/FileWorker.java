package dev.ponder.editor.app;

import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;

/** Runs file reads and writes in order, on a background thread. */
final class FileWorker implements Executor {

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

    /** Runs a job that has no result. */
    void write(IORunnable job, Runnable done, Consumer<String> failed) {
        run(
                () -> {
                    job.run();
                    return done;
                },
                Runnable::run,
                failed);
    }

    /** Runs a job, then passes its result, or the reason that it failed, to a callback on Swing's thread. */
    <T> void run(IOSupplier<T> job, Consumer<T> done, Consumer<String> failed) {
        execute(() -> {
            try {
                T result = job.get();
                SwingUtilities.invokeLater(() -> done.accept(result));
            } catch (IOException e) {
                SwingUtilities.invokeLater(() -> failed.accept(UnreadableException.reason(e)));
            } catch (CancellationException e) {
                // A cancelled job has no callback.
            } catch (UnreadableException e) {
                SwingUtilities.invokeLater(() -> failed.accept(String.valueOf(e.getMessage())));
            }
        });
    }

    /** Runs a last task after those that are queued, and accepts no more. */
    void finish(Runnable last) {
        execute(last);
        thread.shutdown();
    }
}
