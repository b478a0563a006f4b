package dev.ponder.editor.analysis.map;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Term;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the winner at the points of a grid. A goal that reads only one of the two axes is scored once per column or row. */
final class GridEvaluator {
    private final ScoringContext context;
    private final DoubleConsumer setX;
    private final DoubleConsumer setY;
    private final double[] xs;
    private final double[] ys;
    private final Candidate[] byColumn;
    private final Candidate[] byRow;
    private final CompiledGoal[] ofBoth;
    private final Candidate decision = new Candidate();

    GridEvaluator(SituationSlice slice, double[] xs, double[] ys) {
        this.xs = xs;
        this.ys = ys;
        Scorer scorer = slice.scorer();
        context = ScoringContexts.of(scorer, slice.situation());
        CompiledInput xInput = scorer.input(slice.xAxis().input());
        CompiledInput yInput =
                scorer.input(requireNonNullElse(slice.yAxis(), slice.xAxis()).input());
        Predicate<CompiledGoal> readsX = goal -> reads(goal.score(), xInput);
        Predicate<CompiledGoal> readsY = goal -> reads(goal.score(), yInput);
        setX = slice.xAxis().setter(scorer, context);
        setY = slice.yAxis() == null ? position -> {} : slice.yAxis().setter(scorer, context);
        byColumn = along(setX, xs, goals(readsY.negate()));
        byRow = along(setY, ys, goals(readsY.and(readsX.negate())));
        ofBoth = goals(readsY.and(readsX));
    }

    /** The result is valid until the next call. */
    Candidate decide(int column, int row) {
        Candidate better = byColumn[column].compareTo(byRow[row]) <= 0 ? byColumn[column] : byRow[row];
        if (ofBoth.length == 0) {
            return better;
        }
        setX.accept(xs[column]);
        setY.accept(ys[row]);
        decision.copy(better);
        GoalScoring.challenge(ofBoth, context, decision);
        return decision;
    }

    private Candidate[] along(DoubleConsumer setter, double[] positions, CompiledGoal[] goals) {
        Candidate[] winners = new Candidate[positions.length];
        for (int i = 0; i < positions.length; i++) {
            setter.accept(positions[i]);
            winners[i] = new Candidate();
            GoalScoring.challenge(goals, context, winners[i]);
        }
        return winners;
    }

    private CompiledGoal[] goals(Predicate<CompiledGoal> wanted) {
        return Stream.of(context.profile().bestFirst()).filter(wanted).toArray(CompiledGoal[]::new);
    }

    /** It looks through formulas, and counts a target's input as read whichever target it is of. */
    private static boolean reads(@Nullable Term term, CompiledInput input) {
        return term instanceof Term.Leaf leaf
                ? List.of(leaf.value().reads()).contains(input)
                : term instanceof Term.Branch group
                        && Stream.of(group.members()).anyMatch(member -> reads(member.term(), input));
    }
}
