package dev.ponder.editor.analysis.map;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Candidate;
import dev.ponder.score.ScoringContext;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Decides the points of a grid. A goal that reads only one of the two dials is scored once for each column or row. */
final class Grid {
    private final ScoringContext context;
    private final DoubleConsumer across;
    private final DoubleConsumer up;
    private final double[] xs;
    private final double[] ys;
    private final Candidate[] byColumn;
    private final Candidate[] byRow;
    private final Shortlist ofBoth;
    private final Candidate decision = new Candidate();

    Grid(Slice slice, double[] xs, double[] ys) {
        this.xs = xs;
        this.ys = ys;
        Scorer scorer = slice.scorer();
        context = ScoringContexts.of(scorer, slice.situation());
        CompiledInput first = scorer.input(slice.across().input());
        CompiledInput second =
                scorer.input(requireNonNullElse(slice.up(), slice.across()).input());
        Shortlist shortlist = Shortlist.of(context, Set.copyOf(List.of(first, second)));
        Shortlist ofSecond = shortlist.reading(Set.of(second), true);
        across = slice.across().turner(scorer, context);
        up = slice.up() == null ? position -> {} : slice.up().turner(scorer, context);
        byColumn = along(across, xs, shortlist.reading(Set.of(second), false));
        byRow = along(up, ys, ofSecond.reading(Set.of(first), false));
        ofBoth = ofSecond.reading(Set.of(first), true);
    }

    /** The answer holds until the next call. */
    Candidate decide(int column, int row) {
        across.accept(xs[column]);
        up.accept(ys[row]);
        decision.copy(byColumn[column].compareTo(byRow[row]) <= 0 ? byColumn[column] : byRow[row]);
        ofBoth.challenge(context, decision);
        return decision;
    }

    private Candidate[] along(DoubleConsumer dial, double[] positions, Shortlist goals) {
        Candidate[] winners = new Candidate[positions.length];
        for (int i = 0; i < positions.length; i++) {
            dial.accept(positions[i]);
            winners[i] = new Candidate();
            goals.challenge(context, winners[i]);
        }
        return winners;
    }
}
