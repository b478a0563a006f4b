package dev.ponder.editor.analysis.map;

import dev.ponder.design.Input;
import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the two input axes that make the most informative decision map of a situation. */
public final class AxisChooser {
    private record Rated(InputAxis axis, double merit) {}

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

    /** Returns the axes that affect scoring. Of two inputs with one name, only the first is ever scored. */
    public static List<InputAxis> usable(Scorer scorer, Stream<InputAxis> among) {
        return among.filter(axis ->
                        axis.input().equals(scorer.catalog().input(axis.input().name())))
                .toList();
    }

    /**
     * Returns the two axes that divide the plane best, preferring the favoured inputs and those behind their formulas. If no pair changes the winner, it
     * returns the one axis that moves the scores most, or none if there is no axis.
     */
    public static List<InputAxis> choose(Scorer scorer, Situation situation, Set<Input> favoured) {
        Set<Input> withSources = new HashSet<>(favoured);
        favoured.forEach(input -> withSources.addAll(scorer.catalog().derived().behind(input)));
        return new AxisChooser(scorer, situation, withSources).choose();
    }

    private List<InputAxis> choose() {
        List<InputAxis> best = usable(scorer, InputAxis.all(scorer.design(), situation).stream()).stream()
                .sorted(Comparator.comparing(axis -> !favoured.contains(axis.input())))
                .limit(MAX_TRIED)
                .map(axis -> new Rated(axis, rateAxis(axis)))
                .sorted(Comparator.comparingDouble(rated -> -rated.merit()))
                .limit(MAX_PAIRED)
                .map(Rated::axis)
                .toList();
        Comparator<InputAxis> designOrder = Comparator.comparingInt(
                        (InputAxis axis) -> scorer.design().inputs().indexOf(axis.input()))
                .thenComparingInt(InputAxis::component);
        List<InputAxis> chosen = best.stream().limit(1).toList();
        double bestMerit = 0;
        for (int i = 0; i < best.size(); i++) {
            for (int j = i + 1; j < best.size(); j++) {
                List<InputAxis> pair =
                        Stream.of(best.get(i), best.get(j)).sorted(designOrder).toList();
                double merit = ratePair(pair.get(0), pair.get(1));
                chosen = merit > bestMerit ? pair : chosen;
                bestMerit = Math.max(bestMerit, merit);
            }
        }
        return chosen;
    }

    /** Rates an axis by how many winners it has, then by how much it moves the scores. */
    private double rateAxis(InputAxis axis) {
        Sweep sweep = new Sweep(new SituationSlice(scorer, situation, axis, null), () -> false);
        Set<Winner> winners = new HashSet<>();
        double moved = 0;
        GoalScores before = null;
        for (double position : SituationSlice.positions(axis, STEPS)) {
            winners.add(sweep.winnerAt(position));
            GoalScores now = sweep.scoresAt(position);
            for (int task = 0; before != null && task < scorer.design().tasks().size(); task++) {
                double change = Math.abs(now.of(task) - before.of(task));
                moved += Double.isFinite(change) ? change : 0;
            }
            before = now;
        }
        double effect = winners.size() - 1 + moved / (1 + moved);
        return favoured.contains(axis.input()) ? 3 * effect + 0.5 : effect;
    }

    /** Rates a pair by the entropy of the winners' shares of its map. */
    private double ratePair(InputAxis xAxis, InputAxis yAxis) {
        SituationSlice slice = new SituationSlice(scorer, situation, xAxis, yAxis);
        DecisionMap map = DecisionMap.of(slice, STEPS);
        double[] shares = new double[map.winners().size()];
        boolean xMatters = false;
        boolean yMatters = false;
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                shares[map.index(column, row)] += 1.0 / (map.rows() * map.columns());
                xMatters |= map.index(column, row) != map.index(0, row);
                yMatters |= map.index(column, row) != map.index(column, 0);
            }
        }
        double entropy = shares.length == 1
                ? 0
                : Arrays.stream(shares).map(share -> -share * Math.log(share)).sum();
        return entropy * (xMatters && yMatters ? 1 : 0.25) * preference(xAxis, slice) * preference(yAxis, slice);
    }

    /** A discrete axis shows little, and one component of a vector without another is hard to read. */
    private double preference(InputAxis axis, SituationSlice slice) {
        boolean partOfVector = axis.input().width() > 1 && !slice.isFloorPlan();
        return (favoured.contains(axis.input()) ? 2.5 : 1) * (axis.isDiscrete() ? 0.6 : partOfVector ? 0.4 : 1);
    }
}
