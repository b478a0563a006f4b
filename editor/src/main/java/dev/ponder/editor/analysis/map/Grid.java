package dev.ponder.editor.analysis.map;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Input;
import dev.ponder.former.score.Decision;
import dev.ponder.former.score.Lineup;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Decides the points of a grid. A goal that reads only one of the two dials is scored once for each column or row. */
final class Grid {
    private final Scene scene;
    private final DoubleConsumer across;
    private final DoubleConsumer up;
    private final double[] xs;
    private final double[] ys;
    private final Decision[] byColumn;
    private final Decision[] byRow;
    private final Lineup ofBoth;
    private final Decision decision = new Decision();

    Grid(Slice slice, double[] xs, double[] ys) {
        this.xs = xs;
        this.ys = ys;
        Scorer scorer = slice.scorer();
        scene = Scene.of(scorer, slice.situation());
        Input first = slice.across().input();
        Input second = requireNonNullElse(slice.up(), slice.across()).input();
        Lineup shortlist = scorer.shortlist(scene, Set.copyOf(List.of(first, second)));
        across = slice.across().turner(scorer, scene);
        up = slice.up() == null ? position -> {} : slice.up().turner(scorer, scene);
        byColumn = along(across, xs, shortlist.reading(second, false));
        byRow = along(up, ys, shortlist.reading(second, true).reading(first, false));
        ofBoth = shortlist.reading(second, true).reading(first, true);
    }

    /** The answer holds until the next call. */
    Decision decide(int column, int row) {
        across.accept(xs[column]);
        up.accept(ys[row]);
        decision.takeBetter(byColumn[column], byRow[row]);
        ofBoth.challenge(scene, decision);
        return decision;
    }

    private Decision[] along(DoubleConsumer dial, double[] positions, Lineup goals) {
        Decision[] winners = new Decision[positions.length];
        for (int i = 0; i < positions.length; i++) {
            dial.accept(positions[i]);
            winners[i] = new Decision();
            goals.decide(scene, winners[i]);
        }
        return winners;
    }
}
