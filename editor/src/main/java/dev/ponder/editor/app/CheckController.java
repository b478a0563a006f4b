package dev.ponder.editor.app;

import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.view.drawer.Drawer;
import dev.ponder.editor.view.status.ProblemsPanel;
import dev.ponder.editor.workspace.BackgroundChecker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;

/**
 * Starts the background checks and decides when the Problems tab appears. An error shows it at once. Warnings show it only
 * when a file opens, because later it would shift the page while the user is editing.
 */
final class CheckController {
    private final Workspace workspace;
    private final Drawer.Tab tab;
    private boolean requested;
    private boolean awaitsFirstResults;

    CheckController(Workspace workspace) {
        this.workspace = workspace;
        tab = new Drawer.Tab("Problems", new ProblemsPanel(workspace), this::isWanted);
        workspace.listen(this::onChange);
        BackgroundChecker.watch(workspace);
    }

    Drawer.Tab tab() {
        return tab;
    }

    void toggle(Drawer drawer) {
        boolean wasShowing = tab.body().isShowing();
        requested = !wasShowing;
        workspace.notifyListeners();
        if (tab.body().isShowing() == wasShowing) {
            drawer.toggle(tab.body());
        } else if (requested) {
            tab.body().transferFocus();
        }
    }

    private boolean isWanted(EditorState state) {
        return requested
                || state.preview().hasDebugSource()
                || !state.evaluation().problems().isEmpty();
    }

    private void onChange(EditorState state) {
        if (state.checkResults() == CheckResults.NONE) {
            requested &= awaitsFirstResults;
            awaitsFirstResults = true;
        } else if (awaitsFirstResults) {
            awaitsFirstResults = false;
            requested |= state.history().steps().size() == 1
                    && !state.checkResults().findings().isEmpty();
        }
    }
}
