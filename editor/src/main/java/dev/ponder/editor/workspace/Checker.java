package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.editor.analysis.check.Checkup;
import dev.ponder.editor.explain.Scorer;
import org.jspecify.annotations.Nullable;

/** Checks the design after each edit, off the window's thread, and gives up on one that has been edited again. */
public final class Checker {
    private final Workspace workspace;
    private final Background<Scorer, Checkup> background;
    private volatile @Nullable Design wanted;

    private Checker(Workspace workspace) {
        this.workspace = workspace;
        background = new Background<>(
                workspace, scorer -> Checkup.of(scorer, () -> scorer.design() != wanted), this::deliver);
    }

    public static void watch(Workspace workspace) {
        workspace.listen(new Checker(workspace)::follow);
    }

    private void follow(Work work) {
        if (work.isDragging() || work.isChecked() || work.evaluation().design() != work.design()) {
            wanted = null;
        } else if (wanted != work.design()) {
            wanted = work.design();
            background.ask(work.evaluation().scorer());
        }
    }

    private void deliver(Checkup checkup) {
        if (checkup.design() == wanted) {
            workspace.showCheckup(checkup);
        }
    }
}
