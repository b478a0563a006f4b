package dev.ponder.editor.analysis.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.RandomDesigns;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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

    private static InputAxis dial(String name) {
        return new InputAxis(GUARD.catalog().input(name), 0, null);
    }

    private static List<InputAxis> shuffledDials(Scorer scorer, Situation situation, long seed) {
        List<InputAxis> dials = new ArrayList<>(InputAxis.all(scorer.design(), situation));
        Collections.shuffle(dials, new Random(seed));
        return dials.subList(0, Math.min(3, dials.size()));
    }

    private static Winner ranked(SituationSlice slice, Situation situation, double x, double y) {
        Situation turned = slice.across().turned(situation, x);
        RankingRow row = slice.scorer()
                .rank(slice.up() == null ? turned : slice.up().turned(turned, y))
                .winner();
        return row == null ? Winner.NOTHING : new Winner(row.task(), row.name(), row.target());
    }

    @Property(tries = 100, seed = "61")
    void everyCellHasTheRankingsWinner(@ForAll long seed) {
        Scorer scorer = new Scorer(RandomDesigns.design(seed));
        Situation situation = RandomDesigns.situation(scorer.design(), seed);
        List<InputAxis> dials = shuffledDials(scorer, situation, seed);
        for (int i = 1; i < dials.size(); i++) {
            SituationSlice slice = new SituationSlice(scorer, situation, dials.get(i - 1), dials.get(i));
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
        Scorer scorer = new Scorer(RandomDesigns.design(seed));
        Situation situation = RandomDesigns.situation(scorer.design(), seed);
        for (InputAxis dial : shuffledDials(scorer, situation, seed)) {
            SituationSlice slice = new SituationSlice(scorer, situation, dial, null);
            Sweep sweep = Sweep.of(slice, 7, () -> false);
            for (Sweep.Sample sample : sweep.samples()) {
                Ranking ranking = scorer.rank(dial.turned(situation, sample.position()));
                ranking.rows()
                        .forEach(row -> assertThat(sample.scores().of(row.task()))
                                .isCloseTo(ranking.best(row.name()).score(), within(1e-8)));
                assertThat(sweep.stretches().stream()
                                .filter(stretch -> stretch.from() <= sample.position())
                                .map(Sweep.Stretch::winner))
                        .last()
                        .isEqualTo(ranked(slice, situation, sample.position(), 0));
            }
            sweep.stretches()
                    .forEach(stretch ->
                            assertThat(stretch.winner()).isEqualTo(ranked(slice, situation, stretch.from(), 0)));
        }
    }

    @Test
    void changesAreFoundExactlyAlsoWithinOneStep() {
        List<Sweep.Stretch> stretches = Sweep.of(
                        new SituationSlice(GUARD, Situation.DEFAULTS, dial("stamina"), null), 4, () -> false)
                .stretches();
        assertThat(stretches).extracting(stretch -> stretch.winner().goal()).containsExactly("Rest", "Stand", "Walk");
        assertThat(stretches.get(1).from()).isCloseTo(49.9, within(1e-6));
        assertThat(stretches.get(1).to()).isCloseTo(50.1, within(1e-6));
    }

    @Test
    void aTracedMapHasTheBordersOfAFullOne() {
        SituationSlice slice = new SituationSlice(GUARD, Situation.DEFAULTS, dial("stamina"), dial("noise"));
        DecisionMap full = DecisionMap.of(slice, 200);
        DecisionMap traced = DecisionMap.traced(slice, 200, 200, 17, () -> false);
        assertThat(IntStream.range(0, 200 * 200)
                        .filter(cell ->
                                !traced.winner(cell % 200, cell / 200).equals(full.winner(cell % 200, cell / 200))))
                .isEmpty();
    }

    @Test
    void theStrongestDialsLeanToTheFavouredInput() {
        assertThat(AxisChooser.strongest(GUARD, Situation.DEFAULTS, Set.of()))
                .containsExactly(dial("stamina"), dial("light"));
        assertThat(AxisChooser.strongest(
                        GUARD, Situation.DEFAULTS, Set.of(dial("noise").input())))
                .hasSize(2)
                .contains(dial("noise"));
    }

    @Test
    void whereTheWinnerNeverChangesTheStrongestIsASweep() {
        Scorer lone = new Scorer(GUARD.design()
                .withTasks(GUARD.design().tasks().subList(0, 1).stream()
                        .map(task -> task.withSettings(task.settings().withMinScore(-1)))
                        .toList()));
        assertThat(AxisChooser.strongest(lone, Situation.DEFAULTS, Set.of())).containsExactly(dial("stamina"));
    }
}
