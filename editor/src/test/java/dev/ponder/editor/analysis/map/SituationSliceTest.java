package dev.ponder.editor.analysis.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Decision maps, sweeps and the choice of their axes. */
class SituationSliceTest {
    /** Rest wins below a stamina of 50 and Walk above it, but for a sliver in which Stand does. */
    private static final Scorer GUARD = Scorers.of("""
        'inputs': [{'name': 'idle', 'type': 'number'}, {'name': 'stamina', 'type': 'number', 'max': 100, 'default': 80},
                   {'name': 'noise', 'type': 'number'}, {'name': 'light', 'type': 'number'}],
        'tasks': [
          {'name': 'Rest', 'score': {'of': [{'input': 'stamina', 'curve': {'type': 'linear', 'from': 100, 'to': 0}}]}},
          {'name': 'Walk', 'score': {'of': [{'input': 'stamina', 'curve': {'type': 'linear', 'from': 0, 'to': 100}}]}},
          {'name': 'Stand', 'weight': 0.501, 'score': {}},
          {'name': 'Listen', 'weight': 2, 'score': {'of': [{'input': 'noise'}]}},
          {'name': 'Read', 'weight': 0.9, 'score': {'of': [{'input': 'light'}]}}]
        """);

    private static Design design(long seed) {
        return seed % 3 == 0 ? RandomDesigns.design(seed) : RandomDesigns.secondFormat(seed);
    }

    private static InputAxis axis(String name) {
        return new InputAxis(GUARD.catalog().input(name), 0, null);
    }

    private static List<InputAxis> shuffledDials(Scorer scorer, Situation situation, long seed) {
        List<InputAxis> axes = new ArrayList<>(InputAxis.all(scorer.design(), situation));
        Collections.shuffle(axes, new Random(seed));
        return axes.subList(0, Math.min(3, axes.size()));
    }

    private static Winner ranked(SituationSlice slice, Situation situation, double x, double y) {
        Situation setPosition = slice.xAxis().setPosition(slice.scorer().catalog(), situation, x);
        RankingRow row = slice.scorer()
                .rank(
                        slice.yAxis() == null
                                ? setPosition
                                : slice.yAxis().setPosition(slice.scorer().catalog(), setPosition, y))
                .winner();
        return row == null ? Winner.NOTHING : new Winner(row.task(), row.name(), row.target());
    }

    @Property(tries = 100, seed = "61")
    void everyCellHasTheRankingsWinner(@ForAll long seed) {
        Scorer scorer = new Scorer(design(seed));
        Situation situation = RandomDesigns.situation(scorer.design(), seed);
        List<InputAxis> axes = shuffledDials(scorer, situation, seed);
        for (int i = 1; i < axes.size(); i++) {
            SituationSlice slice = new SituationSlice(scorer, situation, axes.get(i - 1), axes.get(i));
            DecisionMap map = DecisionMap.of(slice, 6);
            for (int row = 0; row < map.rows(); row++) {
                for (int column = 0; column < map.columns(); column++) {
                    assertThat(map.winner(column, row)).isEqualTo(ranked(slice, situation, map.x(column), map.y(row)));
                }
            }
        }
    }

    @Property(tries = 100, seed = "62")
    void everyPointOfASweepAgreesWithTheRanking(@ForAll long seed) {
        Scorer scorer = new Scorer(design(seed));
        Situation situation = RandomDesigns.situation(scorer.design(), seed);
        for (InputAxis axis : shuffledDials(scorer, situation, seed)) {
            SituationSlice slice = new SituationSlice(scorer, situation, axis, null);
            Sweep sweep = Sweep.of(slice, 7, () -> false);
            for (Sweep.Sample sample : sweep.samples()) {
                Ranking ranking = scorer.rank(axis.setPosition(scorer.catalog(), situation, sample.position()));
                ranking.rows()
                        .forEach(row -> assertThat(sample.scores().of(row.task()))
                                .isCloseTo(ranking.best(row.name()).score(), within(1e-8)));
                assertThat(sweep.intervals().stream()
                                .filter(interval -> interval.from() <= sample.position())
                                .map(Sweep.Interval::winner))
                        .last()
                        .isEqualTo(ranked(slice, situation, sample.position(), 0));
            }
            sweep.intervals()
                    .forEach(interval ->
                            assertThat(interval.winner()).isEqualTo(ranked(slice, situation, interval.from(), 0)));
        }
    }

    @Test
    void changesAreFoundExactlyAlsoWithinOneStep() {
        List<Sweep.Interval> intervals = Sweep.of(
                        new SituationSlice(GUARD, Situation.DEFAULTS, axis("stamina"), null), 4, () -> false)
                .intervals();
        assertThat(intervals).extracting(interval -> interval.winner().goal()).containsExactly("Rest", "Stand", "Walk");
        assertThat(intervals.get(1).from()).isCloseTo(49.9, within(1e-6));
        assertThat(intervals.get(1).to()).isCloseTo(50.1, within(1e-6));
    }

    @Test
    void aTracedMapHasTheBordersOfAFullOne() {
        SituationSlice slice = new SituationSlice(GUARD, Situation.DEFAULTS, axis("stamina"), axis("noise"));
        DecisionMap full = DecisionMap.of(slice, 200);
        DecisionMap adaptive = DecisionMap.adaptive(slice, 200, 200, 17, () -> false);
        assertThat(IntStream.range(0, 200 * 200)
                        .filter(cell ->
                                !adaptive.winner(cell % 200, cell / 200).equals(full.winner(cell % 200, cell / 200))))
                .isEmpty();
    }

    @Test
    void theChosenAxesPreferTheFavouredInput() {
        assertThat(AxisChooser.choose(GUARD, Situation.DEFAULTS, Set.of()))
                .containsExactly(axis("stamina"), axis("light"));
        assertThat(AxisChooser.choose(
                        GUARD, Situation.DEFAULTS, Set.of(axis("noise").input())))
                .hasSize(2)
                .contains(axis("noise"));
    }

    @Test
    void aFavouredFormulaFavoursTheInputsBehindIt() {
        Input loud = new Input("loud", InputType.BOOLEAN).withFormula("noise > 0.5");
        Scorer scorer = new Scorer(GUARD.design()
                .withInputs(Stream.concat(GUARD.design().inputs().stream(), Stream.of(loud))
                        .toList()));
        assertThat(AxisChooser.choose(scorer, Situation.DEFAULTS, Set.of(loud)))
                .contains(axis("noise"))
                .noneMatch(axis -> axis.input().isDerived());
    }

    @Test
    void whereTheWinnerNeverChangesTheStrongestIsASweep() {
        Scorer lone = new Scorer(GUARD.design()
                .withTasks(GUARD.design().tasks().subList(0, 1).stream()
                        .map(task -> task.withSettings(task.settings().withMinScore(-1)))
                        .toList()));
        assertThat(AxisChooser.choose(lone, Situation.DEFAULTS, Set.of())).containsExactly(axis("stamina"));
    }
}
