package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.explain.Scorer;
import org.jspecify.annotations.Nullable;

/** Runs the design checks in the background after each edit, and cancels a run when the design changes again. */
public final class BackgroundChecker {
    private final Workspace workspace;
    private final BackgroundWorker<Scorer, CheckResults> worker;
    private volatile @Nullable Design wanted;

    private BackgroundChecker(Workspace workspace) {
        this.workspace = workspace;
        worker = new BackgroundWorker<>(
                workspace, scorer -> CheckResults.of(scorer, () -> scorer.design() != wanted), this::deliver);
    }

    public static void watch(Workspace workspace) {
        workspace.listen(new BackgroundChecker(workspace)::onChange);
    }

    private void onChange(EditorState state) {
        if (state.isDragging() || state.isChecked() || state.evaluation().design() != state.design()) {
            wanted = null;
        } else if (wanted != state.design()) {
            wanted = state.design();
            worker.ask(state.evaluation().scorer());
        }
    }

    private void deliver(CheckResults checkResults) {
        if (checkResults.design() == wanted) {
            workspace.showCheckResults(checkResults);
        }
    }
}
