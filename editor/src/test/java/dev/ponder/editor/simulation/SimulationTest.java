package dev.ponder.editor.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Scenario;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Value;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
    private static final String ENERGY = "{'name': 'energy', 'type': 'number', 'max': 100, 'default': 50}";

    private static Simulation simulation(String inputs, String tasks, String scenario) {
        Scorer scorer = new Scorer(Examples.design("'inputs': [" + inputs + "], 'tasks': [" + tasks
                + "], 'scenarios': [{'name': 'Day', " + scenario + "}]"));
        assertThat(scorer.check().errors()).isEmpty();
        return Simulation.of(scorer, scorer.design().scenarios().get(0), () -> {});
    }

    private static String ticks(int count) {
        return "'simulate': {'seconds': " + count + ", 'tick': 1}";
    }

    private static String events(int count, String events) {
        return "'simulate': {'seconds': " + count + ", 'tick': 1, 'events': [" + events + "]}";
    }

    private static List<Double> ends(Simulation simulation) {
        return InputExtremes.play(simulation, 1).inputs().stream()
                .map(InputExtremes.Extremes::end)
                .toList();
    }

    private static List<String> remarks(Simulation simulation) {
        return new SimulationReport(simulation, new RunSamples.Request(0, 1, List.of()), true)
                .remarks().stream().map(Remark::text).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'drift': 2                | 70
        'drift': 20               | 100
        'drift': -20              | 0
        'drift': 12, 'wrap': true | 70
        'drift': -6, 'wrap': true | 90
        'drift': '0 / 0'          | 50
        """)
    void driftKeepsAnInputWithinItsRange(String keys, double end) {
        assertThat(ends(simulation(ENERGY.replace("}", ", " + keys + "}"), "", ticks(10))))
                .containsExactly(end);
    }

    @Test
    void aDayOfSmallStepsWrapsTheHourToZero() {
        assertThat(ends(simulation(
                                "{'name': 'hour', 'type': 'number', 'max': 24, 'drift': '1 / 3600', 'wrap': true}",
                                "",
                                "'simulate': {'seconds': 86400}"))
                        .get(0))
                .isLessThan(1e-6);
    }

    @Test
    void driftsAreAllWorkedOutBeforeAnyApplies() {
        assertThat(ends(simulation(
                        "{'name': 'a', 'type': 'number', 'max': 99, 'default': 1, 'drift': 'b'}, {'name': 'b', 'type': 'number', 'max': 99, 'default': 2, 'drift': 'a'}",
                        "",
                        ticks(1))))
                .containsExactly(3.0, 3.0);
    }

    @Test
    void aRateComesOnTopOfTheDriftBeforeTheRangeIsKept() {
        assertThat(ends(simulation(
                        "{'name': 'energy', 'type': 'number', 'max': 100, 'drift': -3}",
                        "{'name': 'Rest', 'score': {}, 'duration': 4, 'cooldown': 99, 'rates': {'energy': 10}}",
                        ticks(5))))
                .containsExactly(25.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'fails': 0                                   | 1
        'duration': 0                                | 1
        'duration': 2.5                              | 3
        'duration': 'energy / 10'                    | 5
        'until': 'energy >= 53'                      | 4
        'until': 'energy >= 53', 'duration': 2       | 2
        'until': false                               | 20
        """)
    void aTaskTakesItsTime(String keys, double seconds) {
        RunResult run = simulation(
                        ENERGY,
                        "{'name': 'Rest', 'score': {}, 'cooldown': 99, 'rates': {'energy': 1}, " + keys + "}",
                        ticks(20))
                .play(1);
        assertThat(run.time()).containsExactly(seconds);
        assertThat(run.idle()).isEqualTo(20 - seconds);
    }

    @Test
    void theLastTickIsCutToFit() {
        assertThat(simulation(
                                ENERGY,
                                "{'name': 'Rest', 'score': {}, 'until': false}",
                                "'simulate': {'seconds': 10, 'tick': 3}")
                        .play(1)
                        .time())
                .containsExactly(10.0);
    }

    @Test
    void theEffectsOfEveryKindOfTaskApplyOnceWhenItSucceeds() {
        String tasks = """
            {'name': 'Work', 'score': {}, 'cooldown': 99, 'kind': 'compound', 'steps': ['Dig', 'Dig'], 'effects': ['energy = energy * 2']},
            {'name': 'Dig', 'duration': 3, 'effects': ['energy += 1'], 'during': ['Hum']},
            {'name': 'Hum', 'duration': 2, 'helper': false, 'effects': ['energy += 10']}""";
        assertThat(ends(simulation(ENERGY, tasks, ticks(20)))).containsExactly(144.0);
    }

    @Test
    void effectsApplyOnceEvenIfThePostIsCheckedTwice() {
        assertThat(ends(simulation(
                        ENERGY,
                        "{'name': 'Dig', 'score': {}, 'retry': 99, 'effects': ['energy += 1'], 'post': ['energy * 2 > 500']}",
                        ticks(5))))
                .containsExactly(51.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'energy > 80'",
                "'energy <= 3'",
                "'energy != 50'",
                "'lit'",
                "'seen'",
                "'distance(here, there) < 1'",
                "'distance(there, here) > 30'",
                "'length(here) >= 7'",
                "'y(here) == -2'",
                "'angle(here, there) < 10'",
                "'angle(here, there) > 170'",
                "'here == [1, 2]'",
                "'here != [3, 0]'",
                "{'input': 'mood', 'op': '!=', 'value': 'calm'}, {'input': 'mood', 'op': '!=', 'value': 'wary'}",
                "{'input': 'energy', 'period': 24, 'op': '>', 'value': 20}"
            })
    void aPlainPostIsMadeTrue(String post) {
        String inputs = ENERGY + """
            , {'name': 'lit', 'type': 'boolean'}, {'name': 'seen', 'type': 'predicate'}, {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary', 'angry']},
            {'name': 'here', 'type': 'vector', 'size': 2, 'default': [3, 0]}, {'name': 'there', 'type': 'vector', 'size': 2, 'default': [0, 4]}""";
        Simulation simulation = simulation(
                inputs,
                "{'name': 'Do', 'score': {}, 'cooldown': 99, 'duration': 2, 'post': [" + post + "]}",
                ticks(5) + ", 'expect': {'always': [" + post + "], 'atEnd': [" + post + "]}");
        RunResult run = simulation.play(1);
        assertThat(run.starts()).containsExactly(1L);
        assertThat(run.breaches()).isNotEmpty().noneMatch(Breach::atEnd);
    }

    @Test
    void aDistanceIsClosedByMovingTheInputThatIsWrittenFirst() {
        Simulation simulation = simulation(
                "{'name': 'target.at', 'type': 'vector', 'size': 2}, {'name': 'here', 'type': 'vector', 'size': 2}",
                "{'name': 'Go', 'score': {}, 'targets': ['well'], 'post': ['distance(here, target.at) < 2']}",
                "'targets': [{'id': 'w', 'kind': 'well', 'state': {'at': [8, 6]}}], " + ticks(3));
        assertThat(simulation.frameAt(1).situation().state().get("here")).isEqualTo(Value.Vector.of(8, 6));
    }

    @Test
    void aTargetDriftsAndKeepsWhatWasDoneToIt() {
        Simulation simulation = simulation(
                "{'name': 'target.fruit', 'type': 'number', 'max': 99, 'drift': 1}, {'name': 'all', 'type': 'number', 'formula': 'sum(\\u0027tree\\u0027, target.fruit)'}",
                "{'name': 'Pick', 'score': {}, 'cooldown': 99, 'targets': ['tree'], 'duration': 2, 'rates': {'target.fruit': -3}, 'effects': ['target.fruit -= 4']}",
                "'targets': [{'id': 'a', 'kind': 'tree', 'state': {'fruit': 20}}, {'id': 'b', 'kind': 'tree'}], "
                        + ticks(5));
        assertThat(ends(simulation)).containsExactly(20.0);
    }

    @Test
    void eventsHappenBeforeTheThinkAndRepeatHoweverLongTheTickIs() {
        Simulation simulation = simulation(
                ENERGY + ", {'name': 'seen', 'type': 'predicate'}",
                "{'name': 'Flee', 'score': {'of': [{'input': 'seen'}]}, 'until': false}",
                events(
                        10,
                        "{'at': 3, 'do': ['seen = true']}, {'at': 7, 'do': [{'input': 'seen', 'set': 'FALSE'}]}, {'at': 5, 'every': 0.25, 'do': 'energy += 1'}"));
        assertThat(simulation.play(1).time()).containsExactly(4.0);
        assertThat(ends(simulation)).containsExactly(67.0);
    }

    @Test
    void eventsAddChangeAndRemoveTargets() {
        Simulation simulation = simulation(
                ENERGY + ", {'name': 'target.size', 'type': 'number'}",
                "{'name': 'Hunt', 'targets': ['deer'], 'score': {'of': [{'input': 'target.size'}]}, 'until': false}",
                events(
                        10,
                        "{'at': 2, 'add': [{'id': 'd', 'kind': 'deer'}]}, {'at': 4, 'target': 'd', 'do': 'target.size = 7'}, {'at': 6, 'remove': 'd', 'target': 'd', 'do': 'energy += target.size'}, {'at': 8, 'target': 'd', 'do': 'energy += target.size'}"));
        assertThat(simulation.play(1).time()).containsExactly(2.0);
        assertThat(ends(simulation)).containsExactly(57.0);
    }

    @Test
    void itStartsWithTheScenariosCurrentGoalCooldownsAndClaims() {
        String tasks = """
            {'name': 'Sleep', 'weight': 9, 'score': {}, 'targets': ['bed'], 'claim': true}, {'name': 'Eat', 'weight': 5, 'score': {}, 'cooldown': 4, 'until': false},
            {'name': 'Read', 'weight': 1.5, 'score': {}}, {'name': 'Sit', 'score': {}, 'momentum': 1, 'until': false}""";
        assertThat(simulation(
                                ENERGY,
                                tasks,
                                "'current': 'Sit', 'cooling': ['Eat'], 'targets': [{'id': 'b', 'kind': 'bed', 'taken': true}], "
                                        + ticks(10))
                        .play(1)
                        .time())
                .containsExactly(0.0, 6.0, 0.0, 4.0);
    }

    @Test
    void aTaskFailsAsOftenAsItsChanceSaysAndEachSeedRepeats() {
        Simulation simulation = simulation(
                "{'name': 'wins', 'type': 'number'}",
                "{'name': 'Try', 'score': {}, 'retry': 0, 'fails': 0.25, 'effects': ['wins += 1']}",
                ticks(4000));
        assertThat(ends(simulation).get(0)).isBetween(2900.0, 3100.0);
        assertThat(InputExtremes.play(simulation, 1)).isEqualTo(InputExtremes.play(simulation, 1));
        assertThat(InputExtremes.play(simulation, 2).inputs())
                .isNotEqualTo(InputExtremes.play(simulation, 1).inputs());
    }

    @Test
    void aMissedExpectationSaysWhenAndHow() {
        Simulation simulation = simulation(
                "{'name': 'hunger', 'type': 'number', 'max': 100, 'drift': '5 / 3600'}",
                "{'name': 'Work', 'score': {}, 'until': false}",
                "'simulate': {'seconds': 86400, 'tick': 10}, 'expect': {'time': {'work': [0, 30000]}, 'starts': {'Work': [2, 3]}, 'always': ['hunger < 95'], 'atEnd': ['hunger > 0', 'hunger < 5']}");
        assertThat(MissedExpectation.in(simulation))
                .extracting(MissedExpectation::found)
                .containsExactly(
                        "\"work\" took 24 h in run 1",
                        "\"Work\" started once in run 1",
                        "\"hunger < 95\" stopped holding at 19:00:00 in run 1, while Work was running",
                        "\"hunger < 5\" did not hold at 24:00:00 in run 1, while Work was running");
    }

    @Test
    void itPointsOutDitheringAndAGoalThatNeverRan() {
        String tasks = """
            {'name': 'Rest', 'until': false, 'rates': {'energy': 1}, 'score': {'of': [{'input': 'energy', 'curve': {'type': 'linear', 'from': 100, 'to': 0}}]}},
            {'name': 'Run', 'until': false, 'weight': 0.495, 'rates': {'energy': -1}, 'score': {}}, {'name': 'Sing', 'weight': 0.01, 'score': {}}""";
        assertThat(remarks(simulation(ENERGY, tasks, ticks(30))))
                .containsExactly("Rest and Run flip 29 times in 28 s. Momentum would steady them.", "Sing never ran.");
    }

    @Test
    void itPointsOutIdlenessAndAPinnedInputButNotOneAtRestOrGoalsThatFinish() {
        assertThat(remarks(simulation(
                        ENERGY.replace("}", ", 'drift': 5}") + ", {'name': 'wounds', 'type': 'number', 'drift': 0}",
                        "{'name': 'A', 'score': {}, 'cooldown': 2}, {'name': 'B', 'score': {}, 'cooldown': 2}",
                        ticks(30))))
                .containsExactly("No goal runs for 10 s.", "energy stays at its max, 100, for 20 s.");
    }

    @Test
    void whatIsKeptForDrawingDoesNotGrowWithTheTicksAndKeepsEveryPeak() {
        Simulation simulation = simulation(
                ENERGY, "", events(300_000, "{'at': 1234, 'do': 'energy = 99'}, {'at': 1235, 'do': 'energy = 50'}"));
        RunSamples samples =
                new SimulationReport(simulation, new RunSamples.Request(0, 300_000, List.of("energy")), true).samples();
        assertThat(samples.columns()).isEqualTo(2000);
        assertThat(samples.lines.get(0).highest[samples.columnAt(1234)]).isEqualTo(99);
    }

    @Property(tries = 150, seed = "17")
    void anyDesignPlaysTheSameEachTimeAndAccountsForAllItsTime(@ForAll long seed) {
        Scorer scorer = new Scorer(RandomDesigns.secondFormat(seed));
        for (Scenario scenario : scorer.design().scenarios()) {
            Simulation simulation = Simulation.of(
                    scorer,
                    scenario.withSimulate(scenario.simulation().withSeconds(15).withTick(0.7)),
                    () -> {});
            RunResult run = simulation.play(1);
            assertThat(run.idle()
                            + run.time().stream().mapToDouble(time -> time).sum())
                    .isCloseTo(15, within(1e-9));
            assertThat(InputExtremes.play(simulation, 1).result()).isEqualTo(run);
        }
    }
}
