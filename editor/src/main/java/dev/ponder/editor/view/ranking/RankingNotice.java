package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.ScenarioEdits;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;

/** The sentence above the ranking: why a goal is missing, which goal runs instead, or whether the game agrees. */
final class RankingNotice {
    private RankingNotice() {}

    static boolean awaitsFrame(EditorState state) {
        return state.preview().showsGame() && state.preview().frame() == null;
    }

    static String of(EditorState state) {
        Ranking ranking = state.evaluation().ranking();
        if (awaitsFrame(state)) {
            return "";
        }
        if (ranking.rows().isEmpty()) {
            return "There are no goals to rank yet.";
        }
        if (!state.preview().showsGame()
                && state.design().at(state.selection().entry()) instanceof Task task
                && task.isGoal()
                && state.isEvaluated()
                && ranking.rowsOf(state.selection().index()).isEmpty()) {
            return task.name() + " is not ranked: "
                    + (task.settings().muted() ? "it is muted." : "this profile does not have it.");
        }
        if (state.preview().showsGame()) {
            return ofGame(state);
        }
        PlannedGoal planned = state.evaluation().plans().plannedGoal();
        return ranking.winner() == null
                ? "No goal is eligible here."
                : RowReasons.instead(planned, state.evaluation().design());
    }

    /** For a game there is always a sentence, so that the rows do not jump when game and design begin to differ. */
    private static String ofGame(EditorState state) {
        Design design = state.evaluation().design();
        GoalTarget chosen = state.evaluation().situation().current();
        PlannedGoal plannedGoal = state.evaluation().plans().plannedGoal();

        String next = state.preview().goal();
        if (chosen == null && next == null) {
            return ("The game names no current goal. " + RowReasons.instead(plannedGoal, design)).strip();
        }
        // The frame at a change of goal is the situation that led to it, in which the old goal is still current.
        boolean changing = next != null && (chosen == null || !Names.same(next, chosen.task()));
        Frame frame = state.preview().frame();
        if (frame != null && frame.forced()) {
            return (changing ? next : requireNonNull(chosen).label()) + " is forced, whatever the ranking.";
        }
        String choice = changing
                ? "The game changed to " + next
                : "The game chose " + requireNonNull(chosen).label();
        if (plannedGoal == null) {
            return choice + "; this design is still planning.";
        }
        RankingRow runs =
                plannedGoal.chosen() == null ? null : plannedGoal.chosen().row();
        boolean agrees = runs != null && (changing ? Names.same(runs.name(), requireNonNull(next)) : runs.current());
        String both = agrees
                ? (changing ? ", as this design would." : " too.")
                : (state.preview().debugSources().pins().keys().isEmpty() ? "; " : "; with the pins ")
                        + (ScenarioEdits.showsOtherProfile(state)
                                ? state.situation().profile()
                                : "this design") + " would choose "
                        + (runs == null ? "nothing" : runs.goalTarget().label()) + ".";
        return choice
                + both
                + (plannedGoal.passed().isEmpty()
                        ? ""
                        : " " + RowReasons.unplanned(plannedGoal.passed().get(0), design) + ".");
    }
}
