package dev.ponder.editor.explain;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** A listener that is called between the slices of a plan search. It may stop it with a {@link CancellationException}. */
@FunctionalInterface
public interface SearchMonitor {
    SearchMonitor NONE = (work, progress) -> {};

    /** Takes the work of all of one {@link PlanFinder}'s searches so far. */
    void afterSlice(long work, Supplier<SearchProgress> progress);

    /** Returns one that stops the searches once they have taken that much work. */
    static SearchMonitor limit(long maxWork) {
        return (work, progress) -> {
            if (work > maxWork) {
                throw new CancellationException();
            }
        };
    }
}
