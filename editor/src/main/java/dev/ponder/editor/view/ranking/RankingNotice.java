package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;

/** The sentence above the ranking, which says what its rows cannot. */
final class RankingNotice {
    private RankingNotice() {}

    static boolean awaitsFrame(EditorState work) {
        return work.preview().showsGame() && work.preview().frame() == null;
    }

    static String of(EditorState work) {
        Ranking ranking = work.evaluation().ranking();
        if (awaitsFrame(work)) {
            return "";
        }
        if (ranking.rows().isEmpty()) {
            return "There are no goals to rank yet.";
        }
        if (!work.preview().showsGame()
                && work.design().at(work.selection().entry()) instanceof Task task
                && task.isGoal()
                && work.isEvaluated()
                && ranking.best(task.name()) == null) {
            return task.name() + " is not ranked: "
                    + (task.settings().muted() ? "it is muted." : "this profile does not have it.");
        }
        return work.preview().showsGame()
                ? ofGame(work)
                : ranking.winner() == null
                        ? "No goal is eligible here."
                        : RowReasons.instead(
                                work.evaluation().plans().plannedGoal(),
                                work.evaluation().design());
    }

    /** While live there is always a line, so that the rows do not jump when the game and the design begin to differ. */
    private static String ofGame(EditorState work) {
        Design design = work.evaluation().design();
        GoalTarget chosen = work.evaluation().situation().current();
        PlannedGoal intention = work.evaluation().plans().plannedGoal();

        String next = work.preview().goal();
        if (chosen == null && next == null) {
            return ("The game names no current goal. " + RowReasons.instead(intention, design)).strip();
        }
        // The frame at a change of goal is the situation that led to it, in which the old goal is still current.
        boolean changing = next != null && (chosen == null || !Names.same(next, chosen.task()));
        String choice = changing
                ? "The game changed to " + next
                : "The game chose " + requireNonNull(chosen).label();
        if (intention == null) {
            return choice + "; this design is still planning.";
        }
        RankingRow runs = intention.chosen() == null ? null : intention.chosen().row();
        boolean agrees = runs != null && (changing ? Names.same(runs.name(), requireNonNull(next)) : runs.current());
        String both = agrees
                ? (changing ? ", as this design would." : " too.")
                : (work.preview().debugSources().pins().keys().isEmpty() ? "; " : "; with the pins ")
                        + "this design would choose "
                        + (runs == null ? "nothing" : runs.goalTarget().label()) + ".";
        return choice
                + both
                + (intention.passed().isEmpty()
                        ? ""
                        : " " + RowReasons.unplanned(intention.passed().get(0), design) + ".");
    }
}
