package dev.ponder.editor.view.fit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.editor.analysis.fit.FitScope;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a fit in the background, and holds its result until it is accepted or discarded. Use it on the event thread
 * only.
 */
public final class FitController {
    /** One search. Its volatile fields are shared by the worker and the event thread. */
    private static final class Run {
        private final Design design;
        private final FitScope scope;
        private final String whom;
        private final long seed;
        private volatile boolean cancelled;
        private volatile double progress;
        private volatile @Nullable Fit fit;

        Run(Catalog catalog, FitScope scope, long seed) {
            design = catalog.design();
            this.scope = scope;
            whom = design.profiles().isEmpty() ? "" : " for " + scope.whom(catalog);
            this.seed = seed;
        }
    }

    private final Workspace workspace;
    private final BackgroundWorker<Run, Run> worker;
    private @Nullable Run run;

    public FitController(Workspace workspace) {
        this.workspace = workspace;
        worker = new BackgroundWorker<>(workspace, this::compute, finished -> workspace.notifyListeners());
        workspace.listen(state -> {
            boolean otherDesign = state.document() == null
                    || (state.history().steps().size() == 1 && isOutOfDate() && !isForOthers());
            if (run != null && otherDesign) {
                discard();
            }
        });
    }

    public static boolean isNeeded(EditorState state) {
        return state.document() != null
                && state.evaluation().scenarioResults().stream().anyMatch(ScenarioResult::failed);
    }

    public static boolean canLimitToSelection(EditorState state) {
        return state.selected() instanceof Member || (state.selected() instanceof Task task && task.isGoal());
    }

    /** Starts a fit that may change only the numbers at or under a place, for whom edits touch. */
    public void start(Place limit) {
        start(limit, Fit.DEFAULT_SEED);
    }

    /** Stops the search or drops its result. */
    public void discard() {
        stop();
        workspace.notifyListeners();
    }

    public boolean isActive() {
        return run != null;
    }

    /** Returns the result, or null while there is none. */
    @Nullable
    Fit fit() {
        return run == null ? null : run.fit;
    }

    double progress() {
        return run == null ? 0 : run.progress;
    }

    /** Returns the name of what the fit is limited to, or null if it is not. */
    @Nullable
    String limit() {
        return run == null || run.scope.limit().equals(Place.DESIGN)
                ? null
                : requireNonNull(run.design.at(run.scope.limit())).label();
    }

    /** Returns " for everyone" or " for the profile …", or nothing in a design without profiles. */
    String whom() {
        return run == null ? "" : run.whom;
    }

    /** Returns whether the user has turned to editing for someone else since the fit began. */
    boolean isForOthers() {
        return run != null && run.scope.profile() != workspace.now().editedProfile();
    }

    boolean isOutOfDate() {
        return isForOthers()
                || (run != null && !run.design.equals(workspace.now().design()));
    }

    /**
     * Runs the fit again: with the next seed if the design is unchanged. If an edit has moved what it was limited to,
     * the fit is discarded.
     */
    void again() {
        workspace.commitPendingEdit();
        if (run != null) {
            Design design = workspace.now().design();
            Place limit = run.scope.limit();
            if (design.describe(limit).equals(run.design.describe(limit))) {
                start(limit, isOutOfDate() ? Fit.DEFAULT_SEED : run.seed + 1);
            } else {
                discard();
            }
        }
    }

    void accept() {
        workspace.commitPendingEdit();
        Fit fit = fit();
        if (fit != null && !isOutOfDate()) {
            stop();
            workspace.edit("Fit", design -> fit.after());
        }
    }

    private void start(Place limit, long seed) {
        stop();
        run = new Run(workspace.now().catalog(), new FitScope(workspace.now().editedProfile(), limit), seed);
        worker.ask(run);
        workspace.notifyListeners();
    }

    private void stop() {
        if (run != null) {
            run.cancelled = true;
            run = null;
        }
    }

    private Run compute(Run search) {
        if (search.cancelled) {
            throw new CancellationException();
        }
        BooleanSupplier cancelled = () -> search.cancelled;
        search.fit = Fit.of(search.design, search.scope, search.seed, cancelled, share -> search.progress = share);
        return search;
    }
}
