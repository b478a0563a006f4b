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

/** Decides the points of a grid. A goal that reads only one of the two dials is scored once for each column or row. */
final class GridEvaluator {
    private final ScoringContext context;
    private final DoubleConsumer across;
    private final DoubleConsumer up;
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
        CompiledInput first = scorer.input(slice.across().input());
        CompiledInput second =
                scorer.input(requireNonNullElse(slice.up(), slice.across()).input());
        Predicate<CompiledGoal> readsFirst = goal -> reads(goal.score(), first);
        Predicate<CompiledGoal> readsSecond = goal -> reads(goal.score(), second);
        across = slice.across().turner(scorer, context);
        up = slice.up() == null ? position -> {} : slice.up().turner(scorer, context);
        byColumn = along(across, xs, goals(readsSecond.negate()));
        byRow = along(up, ys, goals(readsSecond.and(readsFirst.negate())));
        ofBoth = goals(readsSecond.and(readsFirst));
    }

    /** The answer holds until the next call. */
    Candidate decide(int column, int row) {
        Candidate better = byColumn[column].compareTo(byRow[row]) <= 0 ? byColumn[column] : byRow[row];
        if (ofBoth.length == 0) {
            return better;
        }
        across.accept(xs[column]);
        up.accept(ys[row]);
        decision.copy(better);
        GoalScoring.challenge(ofBoth, context, decision);
        return decision;
    }

    private Candidate[] along(DoubleConsumer dial, double[] positions, CompiledGoal[] goals) {
        Candidate[] winners = new Candidate[positions.length];
        for (int i = 0; i < positions.length; i++) {
            dial.accept(positions[i]);
            winners[i] = new Candidate();
            GoalScoring.challenge(goals, context, winners[i]);
        }
        return winners;
    }

    private CompiledGoal[] goals(Predicate<CompiledGoal> wanted) {
        return Stream.of(context.profile().bestFirst()).filter(wanted).toArray(CompiledGoal[]::new);
    }

    private static boolean reads(@Nullable Term term, CompiledInput input) {
        return term instanceof Term.Leaf leaf
                ? List.of(leaf.value().reads()).contains(input)
                : term instanceof Term.Branch group
                        && Stream.of(group.members()).anyMatch(member -> reads(member.term(), input));
    }
}
