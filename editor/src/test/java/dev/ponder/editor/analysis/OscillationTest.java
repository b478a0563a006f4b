package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.editor.analysis.MomentumAdvice.Finding;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.FrameHistoryBuilder;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.situation.GoalTarget;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding oscillation between two goals, and the momentum that stops it. */
class OscillationTest {
    private static final Design EVEN = design("", "");

    private static final GoalTarget FIGHT = new GoalTarget("Fight", null);
    private static final GoalTarget FLEE = new GoalTarget("Flee", null);

    /** Fight scores x, and Flee 0.5. */
    private static Design design(String fight, String flee) {
        return Examples.design("""
'inputs': [{'name': 'x', 'type': 'number'}],
'tasks': [{'name': 'Fight', %s 'score': {'of': [{'input': 'x'}]}}, {'name': 'Flee', %s 'weight': 0.5, 'score': {}}]
""".formatted(fight, flee));
    }

    private static List<Oscillation> oscillations(AgentTrack track) {
        return Oscillation.in(GoalHistory.of(track));
    }

    private static MomentumAdvice advise(Design design, AgentTrack track) {
        return new MomentumSearch().advise(design, oscillations(track).get(0), false);
    }

    /** Takes the goals by turns, each but the first with an event of that kind about the one before. */
    private static AgentTrack byTurns(double seconds, String kind, String... goals) {
        return Histories.track(IntStream.range(0, 12)
                .mapToObj(i -> "'time': %s, 'current': {'task': '%s'}, 'events': [%s]"
                        .formatted(
                                i * seconds,
                                goals[i % goals.length],
                                i == 0 || kind.isEmpty()
                                        ? ""
                                        : "{'kind': '%s', 'task': '%s'}"
                                                .formatted(kind, goals[(i - 1) % goals.length])))
                .toArray(String[]::new));
    }

    @Test
    void theLeastRoundMomentumThatStopsItIsFound() {
        AgentTrack track = Histories.played(EVEN, 0.2, 0.2, 0.56, 0.44, 0.56, 0.44, 0.56, 0.44, 0.2);
        assertThat(oscillations(track))
                .singleElement()
                .extracting(
                        Oscillation::one, Oscillation::other, Oscillation::switches, Oscillation::from, Oscillation::to)
                .containsExactly(FLEE, FIGHT, 6, 1.0, 3.5);
        MomentumAdvice advise = advise(EVEN, track);
        assertThat(advise).isEqualTo(new MomentumAdvice(Finding.MOMENTUM, "Flee", "Fight", 0.15, null));
        assertThat(advise(advise.applyTo(EVEN), track).finding()).isEqualTo(Finding.MENDED);
    }

    @Test
    void applyingItLowersNoMomentum() {
        assertThat(new MomentumAdvice(Finding.MOMENTUM, "flee", "Fight", 0.2, null)
                        .applyTo(design("'momentum': 0.5,", ""))
                        .tasks())
                .extracting(task -> task.settings().momentum())
                .containsExactly(0.5, 0.2);
    }

    @Property(tries = 30, seed = "5")
    void aGameThatIsGivenTheMomentumStopsOscillating(@ForAll long seed) {
        Random random = new Random(seed);
        double swing = random.nextDouble(0.01, 0.3);
        double[] xs = IntStream.range(0, 40)
                .mapToDouble(i -> 0.5 + (i / 2 % 2 == 0 ? 1 : -1) * random.nextDouble(0.001, swing))
                .toArray();
        MomentumAdvice advise = advise(EVEN, Histories.played(EVEN, xs));
        assertThat(advise.finding()).isEqualTo(Finding.MOMENTUM);
        assertThat(GoalHistory.of(Histories.played(advise.applyTo(EVEN), xs)).spans())
                .hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aSearchThatFollowsAGrowingOscillationAgreesWithAFreshOne() {
        AgentTrack track = Histories.played(
                EVEN,
                IntStream.range(0, 30)
                        .mapToDouble(i -> 0.5 + (i % 2 == 0 ? 0.01 : -0.01) * (i + 1))
                        .toArray());
        MomentumSearch following = new MomentumSearch();
        List<StoredFrame> all = oscillations(track).get(0).frames();
        for (int frames : new int[] {4, 5, 12, 29, 8}) {
            Oscillation part = new Oscillation(FIGHT, FLEE, all.subList(0, frames), frames, false);
            assertThat(following.advise(EVEN, part, false)).isEqualTo(new MomentumSearch().advise(EVEN, part, false));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
"'priority': 1,"                  | 0    | PRIORITY
"'priority': 1, 'minScore': 0.5," | 0.45 | MOMENTUM
"'weight': 9,"                    | 0    | DROPS_OUT
"'weight': 9,"                    | 0.01 | SWINGS
""")
    void momentumIsOfferedOnlyWhereItHelps(String fight, double low, Finding finding) {
        Design design = design(fight, "");
        assertThat(advise(design, Histories.played(design, 0.9, low, 0.9, low, 0.9, low, 0.9))
                        .finding())
                .isEqualTo(finding);
    }

    @Test
    void momentumIsNotOfferedForAGoalThatKeepsFailing() {
        assertThat(advise(EVEN, byTurns(1, "failure", "Fight", "Flee")).finding())
                .isEqualTo(Finding.FAILS);
    }

    @Test
    void oscillationIsFoundWithoutEventsAndBetweenGoalsThatTheDesignLacks() {
        assertThat(advise(EVEN, byTurns(1, "", "Fight", "Hide")).finding()).isEqualTo(Finding.UNKNOWN);
    }

    @Test
    void finishedGoalsCyclesOfThreeAndSlowSwitchesAreNotOscillation() {
        assertThat(oscillations(byTurns(1, "success", "Fight", "Flee"))).isEmpty();
        assertThat(oscillations(byTurns(1, "", "Fight", "Flee", "Hide"))).isEmpty();
        assertThat(oscillations(byTurns(5, "", "Fight", "Flee"))).isEmpty();
        assertThat(oscillations(Histories.played(EVEN, 0.9, 0.1, 0.9, 0.1))).isEmpty();
    }

    @Test
    void twoTargetsOfOneGoalFlipUntilMomentumMendsIt() {
        Design design = Examples.design("""
        'inputs': [{'name': 'target.ripe', 'type': 'number'}],
        'tasks': [{'name': 'Eat', 'targets': ['*'], 'score': {'of': [{'input': 'target.ripe'}]}}]
        """);
        AgentTrack track = Histories.track(IntStream.range(0, 8)
                .mapToObj(i -> """
        'time': %d, 'current': {'task': 'Eat', 'target': '%s'},
        'targets': [{'id': 'pear', 'state': {'ripe': 0.5}}, {'id': 'plum', 'state': {'ripe': %s}}]
        """.formatted(i, i % 2 == 0 ? "pear" : "plum", i % 2 == 0 ? 0.46 : 0.54))
                .toArray(String[]::new));

        assertThat(oscillations(track))
                .singleElement()
                .extracting(Oscillation::one, Oscillation::other, Oscillation::switches)
                .containsExactly(new GoalTarget("Eat", "pear"), new GoalTarget("Eat", "plum"), 7);
        MomentumAdvice advice = advise(design, track);
        assertThat(advice).isEqualTo(new MomentumAdvice(Finding.MOMENTUM, "Eat", "Eat", 0.1, null));
        assertThat(advise(advice.applyTo(design), track).finding()).isEqualTo(Finding.MENDED);
    }

    @Test
    void flippingThatTheGamesOwnDesignDoesNotExplainIsNotCalledMended() {
        FrameHistoryBuilder history = FrameHistoryBuilder.unbounded();
        history.take(new Message.NewDesign(EVEN));
        byTurns(1, "", "Fight", "Flee").frames().forEach(stored -> history.take(stored.frame()));

        assertThat(advise(EVEN, history.history().track(Frame.DEFAULT_AGENT)).finding())
                .isEqualTo(Finding.UNEXPLAINED);
    }

    @Test
    void forcedGoalsAreNeitherOscillationNorDifferencesInAReplay() {
        String[] frames = IntStream.range(0, 8)
                .mapToObj(i -> "'time': %d, 'current': {'task': '%s'}, 'forced': true"
                        .formatted(i, i % 2 == 0 ? "Fight" : "Flee"))
                .toArray(String[]::new);
        FrameHistory unforced = Histories.of(Stream.of(frames).map(frame -> frame.replace("true", "false")));

        assertThat(oscillations(Histories.track(frames))).isEmpty();
        assertThat(ReplayDifferences.of(new Scorer(EVEN), Histories.of(Stream.of(frames)), () -> false)
                        .differences())
                .isEmpty();
        assertThat(ReplayDifferences.of(new Scorer(EVEN), unforced, () -> false).differences())
                .hasSize(4);
    }
}
