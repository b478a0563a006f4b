package dev.ponder.editor.app;

import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.view.drawer.Drawer;
import dev.ponder.editor.view.status.ProblemsPanel;
import dev.ponder.editor.workspace.BackgroundChecker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;

/**
 * Runs the checks, and says when their tab is wanted. A mistake brings it up at once. The checks' warnings do so only
 * as a file opens: later they come in their own time, and would move the page under the designer's hand.
 */
final class CheckController {
    private final Workspace workspace;
    private final Drawer.Tab tab;
    private boolean asked;
    private boolean awaitsFirst;

    CheckController(Workspace workspace) {
        this.workspace = workspace;
        tab = new Drawer.Tab("Problems", new ProblemsPanel(workspace), this::isWanted);
        workspace.listen(this::follow);
        BackgroundChecker.watch(workspace);
    }

    Drawer.Tab tab() {
        return tab;
    }

    void toggle(Drawer drawer) {
        boolean wasShowing = tab.body().isShowing();
        asked = !wasShowing;
        workspace.notifyListeners();
        if (tab.body().isShowing() == wasShowing) {
            drawer.toggle(tab.body());
        } else if (asked) {
            tab.body().transferFocus();
        }
    }

    private boolean isWanted(EditorState work) {
        return asked
                || work.preview().hasDebugSource()
                || !work.evaluation().problems().isEmpty();
    }

    private void follow(EditorState work) {
        if (work.checkResults() == CheckResults.NONE) {
            asked &= awaitsFirst;
            awaitsFirst = true;
        } else if (awaitsFirst) {
            awaitsFirst = false;
            asked |= work.history().steps().size() == 1
                    && !work.checkResults().findings().isEmpty();
        }
    }
}
