package dev.ponder.editor.workspace;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a function on a background thread, for one request at a time. Of the requests that arrive meanwhile only the newest
 * is kept, so a view may submit one for every mouse move. Use it only on Swing's thread.
 */
public final class BackgroundWorker<Q, A> {
    private final Workspace workspace;
    private final Function<Q, A> job;
    private final Consumer<A> done;
    private @Nullable Q waiting;
    private boolean busy;

    public BackgroundWorker(Workspace workspace, Function<Q, A> job, Consumer<A> done) {
        this.workspace = workspace;
        this.job = job;
        this.done = done;
    }

    public void ask(Q request) {
        if (busy) {
            waiting = request;
            return;
        }
        busy = true;
        var unused = CompletableFuture.supplyAsync(() -> job.apply(request), workspace.worker())
                .whenComplete((result, failure) -> workspace.window().execute(() -> finish(result, failure)));
    }

    private void finish(A result, @Nullable Throwable failure) {
        Q next = waiting;
        waiting = null;
        busy = false;
        if (failure == null) {
            done.accept(result);
        }
        if (next != null && !busy) {
            ask(next);
        }
        if (failure != null && !(failure.getCause() instanceof CancellationException)) {
            throw new IllegalStateException("work in the background failed", failure);
        }
    }
}
