package dev.ponder.editor.analysis.fit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.DoubleNode;
import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Table;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.disk.JsonEdit;
import dev.ponder.editor.edit.CurveEdits;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.situation.Situation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fits of small designs, of detuned samples and of random designs. */
class FitTest {
    private static final String REST =
            "{'name': 'Rest', 'score': {'of': [{'name': 'Tired', 'input': 'x', 'curve': {'type': 'linear', 'from': 100, 'to': 0}}]}}";
    private static final String PATROL = "{'name': 'Patrol', 'weight': 0.5, 'score': {}}";

    private static Design design(String tasks, String... scenarios) {
        return Examples.design("""
        'inputs': [{'name': 'x', 'type': 'number', 'max': 100}, {'name': 'y', 'type': 'number', 'max': 100}, {'name': 'on', 'type': 'boolean'},
          {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary', 'cross']}, {'name': 'target.far', 'type': 'number', 'max': 10}],
        'considerations': [{'name': 'High', 'input': 'x', 'curve': {'type': 'step', 'threshold': 50}}],
        'tasks': [%s], 'scenarios': [%s]""".formatted(
                        tasks,
                        IntStream.range(0, scenarios.length)
                                .mapToObj(i -> "{'name': 's" + i + "', " + scenarios[i] + "}")
                                .collect(joining(", "))));
    }

    private static String wins(String goal, int x) {
        return "'state': {'x': %s}, 'expect': {'winner': '%s'}".formatted(x, goal);
    }

    private static Fit mended(Design design) {
        assertThat(DetunedSamples.failing(design)).isPositive();
        Fit fit = Fit.of(design, 1);
        assertThat(fit.failures()).isEmpty();
        assertThat(DetunedSamples.failing(fit.after())).isZero();
        return fit;
    }

    private static FitFailure failure(Fit fit) {
        assertThat(fit.succeeded()).isFalse();
        assertThat(fit.failures()).hasSize(1);
        return fit.failures().get(0);
    }

    @Test
    void oneNumberMovesJustFarEnoughForAMarginToRoundDigits() {
        Design design = design(REST + "," + PATROL, wins("Rest", 55), wins("Patrol", 80));
        Fit fit = mended(design);
        assertThat(fit.changes())
                .singleElement()
                .satisfies(move -> assertThat(BigDecimal.valueOf(move.after())
                                .stripTrailingZeros()
                                .precision())
                        .isLessThanOrEqualTo(2));
        List<RankingRow> rows = new Scorer(fit.after())
                .rank(design.scenarios().get(0).written())
                .rows();
        assertThat(rows.get(0).score() / rows.get(1).score()).isBetween(1.03, 1.15);
    }

    @Test
    void aDesignThatPassesNarrowlyIsLeftAlone() {
        Design design = design(REST + "," + PATROL, wins("Rest", 50));
        assertThat(Fit.of(design, 1).after()).isEqualTo(design);
    }

    @Test
    void weightsOfAnySizeMeet() {
        assertThat(mended(design(PATROL + ", {'name': 'Big', 'weight': 900, 'score': {}}", wins("Patrol", 0)))
                        .changes())
                .hasSize(1);
        assertThat(mended(design(PATROL + ", {'name': 'Off', 'weight': 0, 'score': {}}", wins("Off", 0)))
                        .changes())
                .hasSize(1);
    }

    @Test
    void threeVetoesInAProductAreAllLifted() {
        Fit fit =
                mended(design(PATROL + """
        , {'name': 'Go', 'score': {'of': [{'use': 'High'}, {'input': 'y', 'curve': {'type': 'step', 'threshold': 60}},
          {'input': 'mood', 'curve': {'type': 'table', 'values': {'cross': 1}}}]}}""", "'state': {'x': 40, 'y': 45, 'mood': 'wary'}, 'expect': {'winner': 'Go'}"));
        assertThat(fit.changes()).map(ParameterChange::number).containsExactly("threshold", "threshold", "wary");
    }

    @Test
    void aSharedCurveMovesOnceAndMutedThingsStay() {
        Fit fit = mended(
                design(PATROL + """
        , {'name': 'A', 'score': {'of': [{'use': 'High'}, {'input': 'on'}, {'input': 'y', 'muted': true, 'curve': {'type': 'step', 'threshold': 9}}]}},
        {'name': 'B', 'weight': 0.8, 'score': {'of': [{'use': 'High'}]}}, {'name': 'C', 'muted': true, 'weight': 5, 'score': {}}""", wins("B", 45), "'state': {'x': 45, 'on': true}, 'expect': {'winner': 'A'}"));
        assertThat(fit.after().tasks()).isEqualTo(fit.before().tasks());
        assertThat(fit.changes())
                .singleElement()
                .satisfies(move -> assertThat(move.after()).isBetween(40.0, 44.0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'above': [['Rest', 'Patrol']]",
                "'scores': {'Rest': [0.71, 0.72]}",
                "'scores': {'Patrol': [0.75, 0.75]}",
                "'scores': {'Rest': [0, 0]}",
                "'plan': ['Rest']"
            })
    void eachKindOfExpectationIsMet(String expect) {
        mended(design(REST + "," + PATROL, "'state': {'x': 70}, 'expect': {" + expect + "}"));
    }

    @Test
    void theWinnersTargetIsMetByTheWeightsOfAMean() {
        mended(
                design(
                        """
        {'name': 'Go', 'targets': ['*'], 'score': {'combine': 'mean', 'of': [{'input': 'target.far'},
          {'input': 'target.far', 'curve': {'type': 'step', 'threshold': 0.5, 'low': 1, 'high': 0}}]}}""",
                        "'targets': [{'id': 'a', 'state': {'far': 0.1}}, {'id': 'b', 'state': {'far': 0.9}}], 'expect': {'target': 'b'}"));
    }

    @Test
    void aContradictionNamesOnlyItsScenariosAndTheOthersAreMended() {
        Fit fit = Fit.of(
                design(
                        REST + "," + PATROL,
                        wins("Rest", 5),
                        wins("Patrol", 60),
                        wins("Rest", 70),
                        wins("Patrol", 95),
                        wins("Patrol", 45)),
                1);
        assertThat(failure(fit).message()).startsWith("\"s1\" and \"s2\" contradict each other");
        assertThat(failure(fit).scenarios()).containsExactly("s1", "s2");
        assertThat(fit.now()).map(ScenarioResult::passed).containsExactly(true, true, false, true, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'priority': -1, 'score': {}            |                    | "Patrol" has a higher priority
      'targets': ['*'], 'score': {}          |                    | "Go" has no target
      'score': {}                            | 'cooling': ['Go'], | "Go" is cooling
      'muted': true, 'score': {}             |                    | "Go" is muted
      'score': {'of': [{'input': 'on'}]}     |                    | "on" is 0 and has no curve
      """)
    void whatElseIsInTheWayIsSaid(String goal, String situation, String words) {
        Fit fit = Fit.of(
                design(PATROL + ", {'name': 'Go', " + goal + "}", requireNonNullElse(situation, "") + wins("Go", 0)),
                1);
        assertThat(failure(fit).message()).contains(words);
        assertThat(fit.changes()).isEmpty();
    }

    @Test
    void aLimitIsKeptToAndBlamedWhenItIsInTheWay() {
        Design design =
                design(REST + "," + PATROL + ", {'name': 'Idle', 'weight': 0.1, 'score': {}}", wins("Rest", 55));
        Place tired = new Place(Section.TASK, 0).child(0);
        Fit fit = Fit.of(design, new FitScope(Scorer.NO_PROFILE, tired), 1, () -> false, share -> {});
        assertThat(fit.succeeded()).isTrue();
        assertThat(fit.changes()).map(ParameterChange::place).containsOnly(tired);
        assertThat(failure(Fit.of(
                                design,
                                new FitScope(Scorer.NO_PROFILE, new Place(Section.TASK, 2)),
                                1,
                                () -> false,
                                share -> {}))
                        .message())
                .isEqualTo("\"s0\" can pass, but it takes numbers outside the selection.");
    }

    @Test
    void itStopsWhenCancelled() {
        AtomicBoolean begun = new AtomicBoolean();
        assertThatThrownBy(() -> Fit.of(
                        design(REST + "," + PATROL, wins("Rest", 55)),
                        FitScope.EVERYTHING,
                        1,
                        begun::get,
                        share -> begun.set(true)))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void onRandomDesignsItDoesNoHarmKeepsDirectionsAndRepeatsItself() {
        int moved = 0;
        for (long seed = 0; seed < 40; seed++) {
            Design design = withRandomExpectations(
                    seed % 2 == 0 ? RandomDesigns.design(seed) : RandomDesigns.secondFormat(seed), seed);
            Fit fit = Fit.of(design, seed);
            moved += fit.changes().size();
            assertThat(new Scorer(fit.after()).check().errors()).isEmpty();
            assertThat(fit.succeeded())
                    .as("seed %s", seed)
                    .isEqualTo(DetunedSamples.failing(fit.after()) == 0)
                    .isEqualTo(fit.failures().isEmpty());
            for (int i = 0; i < fit.was().size(); i++) {
                assertThat(fit.was().get(i).passed() && fit.now().get(i).failed())
                        .isFalse();
            }
            JsonText text = new JsonText("design", DesignJson.text(design));
            for (ParameterChange move : fit.changes()) {
                text = new JsonText("design", JsonEdit.set(text.bytes(), move.path(), new DoubleNode(move.after())));
                if (move.isOfCurve()) {
                    assertThat(signs(fit.after(), move.place()))
                            .as("seed %s", seed)
                            .containsAll(signs(design, move.place()));
                }
            }
            assertThat(DesignJson.read(text.value())).as("seed %s", seed).isEqualTo(fit.after());
            if (seed % 4 == 0) {
                assertThat(Fit.of(design, seed)).isEqualTo(fit);
            }
        }
        assertThat(moved).isGreaterThan(10);
    }

    static Design withRandomExpectations(Design design, long seed) {
        Scorer scorer = new Scorer(design);
        List<Scenario> scenarios = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Situation situation = RandomDesigns.situation(design, 3 * seed + i);
            List<RankingRow> rows = scorer.rank(situation).rows();
            if (rows.size() > i) {
                scenarios.add(new Scenario("s" + i, situation)
                        .withExpect(Expectation.NONE.withWinner(rows.get(i).name())));
            }
        }
        return design.withScenarios(scenarios);
    }

    /** Returns each strict order among a curve's numbers that gives it its direction. */
    private static List<String> signs(Design design, Place place) {
        Curve curve = CurveEdits.curveOf(design.member(place));
        Map<String, Double> signs = new HashMap<>(Map.of("ends", curve.high() - curve.low()));
        Map<String, Double> numbers = new HashMap<>();
        if (curve.shape() instanceof Parametric shape) {
            shape.parameters().forEach(parameter -> numbers.put(parameter.key(), shape.value(numbers.size())));
        }
        signs.put("ramp", numbers.containsKey("to") ? numbers.get("to") - numbers.get("from") : 0);
        Stream.of("steepness", "slope", "exponent").forEach(key -> signs.put(key, numbers.getOrDefault(key, 0.0)));
        if (curve.shape() instanceof Table table) {
            table.entries()
                    .forEach(a -> table.entries()
                            .forEach(b -> signs.put(a.option() + "/" + b.option(), a.score() - b.score())));
        }
        if (curve.shape() instanceof Points line) {
            IntStream.range(1, line.points().size())
                    .forEach(i -> signs.put(
                            "point " + i,
                            line.points().get(i).y() - line.points().get(i - 1).y()));
        }
        return signs.entrySet().stream()
                .filter(sign -> sign.getValue() != 0)
                .map(sign -> sign.getKey() + Math.signum(sign.getValue()))
                .toList();
    }
}
