package dev.ponder.editor.analysis.map;

import dev.ponder.design.Input;
import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the dials that make the most telling picture of a situation. */
public final class AxisChooser {
    private record Rated(List<InputAxis> axes, double merit) {}

    private static final int MAX_TRIED = 200;
    private static final int MAX_PAIRED = 8;
    private static final int STEPS = 11;
    private final Scorer scorer;
    private final Situation situation;
    private final Set<Input> favoured;

    private AxisChooser(Scorer scorer, Situation situation, Set<Input> favoured) {
        this.scorer = scorer;
        this.situation = situation;
        this.favoured = favoured;
    }

    /** Returns the dials that can be varied. Of two inputs with one name, only the first is ever scored. */
    public static List<InputAxis> usable(Scorer scorer, Stream<InputAxis> among) {
        return among.filter(axis ->
                        axis.input().equals(scorer.catalog().input(axis.input().name())))
                .toList();
    }

    /**
     * Returns the two dials that divide the plane best, leaning to the favoured inputs. If no pair changes the winner it
     * returns the one that moves the scores most, and with no dials, none.
     */
    public static List<InputAxis> choose(Scorer scorer, Situation situation, Set<Input> favoured) {
        return new AxisChooser(scorer, situation, favoured).choose();
    }

    private List<InputAxis> choose() {
        List<InputAxis> best = usable(scorer, InputAxis.all(scorer.design(), situation).stream()).stream()
                .sorted(Comparator.comparing(axis -> !favoured.contains(axis.input())))
                .limit(MAX_TRIED)
                .map(axis -> new Rated(List.of(axis), alone(axis)))
                .sorted(Comparator.comparingDouble(rated -> -rated.merit()))
                .limit(MAX_PAIRED)
                .map(rated -> rated.axes().get(0))
                .toList();
        Rated chosen = new Rated(best.stream().limit(1).toList(), 0);
        for (int i = 0; i < best.size(); i++) {
            for (int j = i + 1; j < best.size(); j++) {
                List<InputAxis> pair = Stream.of(best.get(i), best.get(j))
                        .sorted(Comparator.comparingInt((InputAxis axis) ->
                                        scorer.design().inputs().indexOf(axis.input()))
                                .thenComparingInt(InputAxis::component))
                        .toList();
                double merit = together(pair.get(0), pair.get(1));
                chosen = merit > chosen.merit() ? new Rated(pair, merit) : chosen;
            }
        }
        return chosen.axes();
    }

    private double alone(InputAxis axis) {
        WinnerFinder judge = new WinnerFinder(new SituationSlice(scorer, situation, axis, null), () -> false);
        double moved = 0;
        GoalScores before = null;
        for (double position : SituationSlice.positions(axis, STEPS)) {
            judge.numberAt(position);
            GoalScores now = judge.scoresAt(position);
            for (int task = 0; before != null && task < scorer.design().tasks().size(); task++) {
                double change = Math.abs(now.of(task) - before.of(task));
                moved += Double.isFinite(change) ? change : 0;
            }
            before = now;
        }
        double effect = judge.winners().size() - 1 + moved / (1 + moved);
        return favoured.contains(axis.input()) ? 3 * effect + 0.5 : effect;
    }

    private double together(InputAxis xAxis, InputAxis yAxis) {
        DecisionMap map = DecisionMap.of(new SituationSlice(scorer, situation, xAxis, yAxis), STEPS);
        double[] shares = new double[map.winners().size()];
        boolean acrossMatters = false;
        boolean upMatters = false;
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                shares[map.index(column, row)] += 1.0 / (map.rows() * map.columns());
                acrossMatters |= map.index(column, row) != map.index(0, row);
                upMatters |= map.index(column, row) != map.index(column, 0);
            }
        }
        double variety = shares.length == 1
                ? 0
                : Arrays.stream(shares).map(share -> -share * Math.log(share)).sum();
        return variety
                * (acrossMatters && upMatters ? 1 : 0.25)
                * settings(xAxis, map.slice())
                * settings(yAxis, map.slice());
    }

    /** A choice makes a dull axis, and half a vector one that is hard to read. */
    private double settings(InputAxis axis, SituationSlice slice) {
        boolean halved = axis.input().width() > 1 && !slice.isFloorPlan();
        return (favoured.contains(axis.input()) ? 2.5 : 1) * (axis.isDiscrete() ? 0.6 : halved ? 0.4 : 1);
    }
}
