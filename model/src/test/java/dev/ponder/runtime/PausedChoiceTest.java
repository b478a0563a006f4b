package dev.ponder.runtime;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ponder.agent.ForcedGoal;
import dev.ponder.agent.ThinkScheduler;
import dev.ponder.link.AgentSnapshots;
import dev.ponder.link.Frame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Choices and searches that take more than one frame. */
class PausedChoiceTest {
    private static final int WORK = 3000;
    private static final int MAX_FRAMES = 200_000;
    private static final String IDLE = "{'name': 'Idle', 'weight': 0.1, 'score': {}}";
    private static final String FLEE = "{'name': 'Flee', 'weight': 2, 'score': {'of': [{'input': 'alarm'}]}}";
    private static final String GOALS =
            Workshop.BUILD + ", 'score': {'of': [{'input': 'daylight'}]}}, " + IDLE + ", " + FLEE;

    private Play play;
    private Scheduler scheduler;

    /** Starts an agent at night, and then lets the day begin. */
    private void begin(String tasks) {
        play = new Play(brain(tasks));
        scheduler = Scheduler.byWork(play.brain, WORK, 1);
        play.set("daylight", false);
        play.frames(1);
        play.set("daylight", true);
        play.calls.clear();
        play.events.clear();
    }

    private static Brain<TestCharacter> brain(String tasks) {
        return TestCharacter.brain(Workshop.keys(tasks), "Work", "Build", "Idle", "Flee");
    }

    private int framesUntil(BooleanSupplier done) {
        int frames = 0;
        for (; !done.getAsBoolean(); frames++) {
            assertThat(frames).isLessThan(MAX_FRAMES);
            scheduler.update(0.25);
        }
        return frames;
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            scheduler.update(0.25);
        }
    }

    private boolean builds() {
        return "Build".equals(play.agent.currentGoal());
    }

    private static List<String> plan(Agent<?> agent) {
        return AgentSnapshots.frame(agent.core, Inspector.situation(agent), List.of()).plan().stream()
                .map(Frame.Step::task)
                .toList();
    }

    private int framesOfAnUndisturbedSearch() {
        begin(GOALS);
        return framesUntil(this::builds);
    }

    @Test
    void anAgentGoesOnWithWhatItWasDoingAndEndsWithThePlanOfAThinkToTheEnd() {
        int frames = framesOfAnUndisturbedSearch();
        Agent<TestCharacter> patient = play.brain.spawn("patient", new TestCharacter());
        patient.think();

        assertThat(frames).isGreaterThan(5);
        assertThat(play.calls.subList(0, frames))
                .containsOnly("step Idle", "stop Idle RUNNING")
                .endsWith("stop Idle RUNNING");
        assertThat(plan(play.agent)).hasSizeGreaterThan(10).isEqualTo(plan(patient));
    }

    @Test
    void byTimeStopsAtItsDeadline() {
        begin(GOALS);
        AtomicLong clock = new AtomicLong();
        scheduler = new Scheduler(new ThinkScheduler(play.brain.core, 0, 20, clock::incrementAndGet));

        int frames = 0;
        for (; !builds(); frames++) {
            long before = clock.get();
            scheduler.update(0.25);
            assertThat(clock.get() - before).isLessThan(30);
        }
        assertThat(frames).isGreaterThan(3);
    }

    @Test
    void aBudgetOfNothingStillGetsThere() {
        begin(GOALS);
        scheduler = Scheduler.byTime(play.brain, Duration.ZERO);

        assertThat(framesUntil(this::builds)).isGreaterThan(5);
        assertThatIllegalArgumentException().isThrownBy(() -> Scheduler.byWork(play.brain, -1, 0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thinkAndByCountFinishWhatWasPaused(boolean scheduled) {
        begin(GOALS);
        frames(2);
        assertThat(builds()).isFalse();

        if (scheduled) {
            Scheduler.byCount(play.brain, 1, 1).update(0.25);
        } else {
            play.agent.think();
        }
        assertThat(builds()).isTrue();
    }

    @Test
    void aPlanThatTheStateHasMovedFromUnderNeverStarts() {
        begin(GOALS);
        play.agent.set(play.brain.number("stone"), 1);
        frames(2);
        play.agent.set(play.brain.number("stone"), 0);
        framesUntil(this::builds);

        assertThat(plan(play.agent))
                .filteredOn(step -> step.equals("Quarry") || step.equals("Buy stone"))
                .hasSize(3);
    }

    @Test
    void aGoalThatLostItsPlanMeanwhileIsPassedOverAndTriedAgainLater() {
        begin(Workshop.BUILD + ", 'score': {}}, " + IDLE);
        frames(2);
        play.set("daylight", false);
        frames(framesOfBuild());
        assertThat(play.started()).isEmpty();

        play.set("daylight", true);
        framesUntil(this::builds);
        assertThat(play.told(Event.Kind.FAILURE)).isEmpty();
    }

    /** Returns more frames than a search takes. */
    private static int framesOfBuild() {
        return new PausedChoiceTest().framesOfAnUndisturbedSearch() + 5;
    }

    @Test
    void aGoalThatComesToTheForeDoesNotWaitForTheSearch() {
        begin(GOALS);
        frames(2);
        play.set("alarm", true);
        frames(1);

        assertThat(play.events).containsExactly("SWITCH Flee (2) outscores Idle (0.1)");
    }

    @Test
    void aFlickerInTheRankingDoesNotStarveTheSearch() {
        begin(GOALS.replace(
                FLEE,
                Workshop.BUILD.replace("Build", "Flee") + ", 'weight': 2, 'score': {'of': [{'input': 'alarm'}]}}"));
        boolean[] alarm = {false};

        framesUntil(() -> {
            alarm[0] = !alarm[0];
            play.set("alarm", alarm[0]);
            play.agent.set(play.brain.number("gold"), 0);
            return !"Idle".equals(play.agent.currentGoal());
        });
        assertThat(play.agent.currentGoal()).isIn("Build", "Flee");
    }

    @Test
    void aSwapStartsTheChoiceAgainInTheNewDesign() {
        begin(GOALS);
        frames(2);
        play.brain.swapJson(("{'format': 1, "
                        + Workshop.keys(
                                IDLE + ", " + GOALS.replace(", " + IDLE, "").replace("'value': 3", "'value': 4"))
                        + "}")
                .replace('\'', '"'));
        framesUntil(this::builds);

        assertThat(plan(play.agent))
                .filteredOn(step -> step.equals("Quarry") || step.equals("Buy stone"))
                .hasSize(4);
    }

    @Test
    void nothingComesOfAChoiceAfterADespawnAForceOrTheLossOfItsTarget() {
        int enough = framesOfBuild();
        begin(GOALS);
        frames(2);
        play.agent.despawn();
        frames(enough);
        assertThat(play.started()).isEmpty();

        begin(GOALS);
        frames(2);
        play.agent.core.force(new ForcedGoal("Flee", null, ForcedGoal.EDITOR));
        frames(enough);
        assertThat(play.started()).containsExactly("Flee");

        begin(Workshop.BUILD + ", 'targets': ['site'], 'score': {}}, " + IDLE);
        Target site = play.agent.addTarget("s", "site", "site");
        frames(2);
        site.remove();
        frames(enough);
        assertThat(play.started()).isEmpty();
    }

    @Test
    void aChoiceThatEndsDuringAnUninterruptibleTaskWaitsForIt() {
        begin(
                GOALS.replace(
                        IDLE,
                        "{'name': 'Doze', 'kind': 'compound', 'steps': ['Nod', 'Idle', 'Idle'], 'weight': 0.1, 'score': {}}, {'name': 'Nod', 'action': 'Idle'}, {'name': 'Idle', 'interruptible': false}"));
        play.succeed("Nod");
        frames(framesOfBuild());
        assertThat(play.agent.currentStep()).isEqualTo("Idle");

        play.succeed("Idle");
        frames(2);
        assertThat(builds()).isTrue();
        assertThat(play.started()).filteredOn("Idle"::equals).hasSize(1);
    }

    @Test
    void itPausesAmongGoalsThatHaveNoPlanAndNotesEachOnce() {
        play = new Play(TestCharacter.brain(
                Play.keys(
                        "key",
                        IntStream.range(0, 600)
                                .mapToObj(i -> "{'name': 'G" + i
                                        + "', 'action': 'Idle', 'pre': [{'input': 'key'}], 'score': {}}, ")
                                .collect(joining("", "", IDLE))),
                "Idle"));
        scheduler = Scheduler.byWork(play.brain, WORK, 1);

        assertThat(framesUntil(() -> play.agent.currentGoal() != null)).isGreaterThan(2);
        frames(30);
        assertThat(play.told(Event.Kind.NOTE)).hasSize(600).doesNotHaveDuplicates();
        assertThat(play.told(Event.Kind.SWITCH)).containsExactly("Idle (0.1) starts, as the best goal that has a plan");
        play.set("key", true);
        framesUntil(() -> play.agent.currentGoal().startsWith("G"));
    }

    @Test
    void aFallbackThatIsHardToPlanTakesFramesButThenRuns() {
        begin("{'name': 'Live', 'kind': 'abstract', 'options': ['Idle', 'Build'], 'score': {}}, {'name': 'Idle'}, "
                + Workshop.BUILD + "}");
        play.fail("Idle", "it is bored");

        assertThat(framesUntil(() -> !play.started().isEmpty())).isGreaterThan(5);
        assertThat(play.events).containsExactly("FALLBACK Idle failed: it is bored; trying Build");
    }

    @Test
    void theOptionInHandRunsOnWhileGoingBackIsPlanned() {
        begin("""
                {'name': 'Live', 'kind': 'abstract', 'preempt': true, 'options': ['Settle', 'Idle'], 'score': {}}, {'name': 'Idle'},
                {'name': 'Settle', 'kind': 'compound', 'steps': ['Flee', 'Build'], 'pre': [{'input': 'daylight'}]}, {'name': 'Flee'},""" + Workshop.BUILD + "}");

        int frames = framesUntil(() -> !play.started().isEmpty());
        assertThat(frames).isGreaterThan(5);
        assertThat(play.calls).filteredOn("step Idle"::equals).hasSize(frames - 1);
        assertThat(play.events)
                .containsExactly("FALLBACK the conditions of Settle have become true; going back to it from Idle");
    }

    @Test
    void aStepWithNoSchedulerSearchesToTheEnd() {
        begin("{'name': 'Live', 'kind': 'abstract', 'options': ['Idle', 'Build'], 'score': {}}, {'name': 'Idle'}, "
                + Workshop.BUILD + "}");
        play.fail("Idle", "it is bored");
        play.agent.step(0.25);
        play.agent.step(0.25);

        assertThat(play.started()).hasSize(1);
    }

    @Test
    void moreHardSearchesThanThereIsRoomForAllEndAndOthersStillReact() {
        begin(GOALS);
        List<Agent<TestCharacter>> crowd = IntStream.range(0, 12)
                .mapToObj(i -> play.brain.spawn("n" + i, new TestCharacter()))
                .toList();
        play.set("daylight", false);
        frames(20);
        play.set("alarm", true);

        assertThat(framesUntil(() -> "Flee".equals(play.agent.currentGoal()))).isLessThanOrEqualTo(crowd.size());
        framesUntil(() -> crowd.stream().allMatch(agent -> "Build".equals(agent.currentGoal())));
    }

    @Test
    void byWorkRepeatsExactly() {
        assertThat(fickleRun(1))
                .anyMatch(event -> event.contains("Build"))
                .isEqualTo(fickleRun(1))
                .isNotEqualTo(fickleRun(2));
    }

    private static List<String> fickleRun(long seed) {
        Brain<TestCharacter> brain = TestCharacter.brain(
                Workshop.keys(Workshop.BUILD
                                + ", 'score': {}}, {'name': 'Idle', 'score': {}}, {'name': 'Flee', 'score': {}}")
                        + ", 'profiles': [{'name': 'Fickle', 'variety': 1}]",
                "Work",
                "Build",
                "Idle",
                "Flee");
        List<String> events = new ArrayList<>();
        brain.listen(event -> events.add(event.toString()));
        for (int i = 0; i < 3; i++) {
            brain.spawn("n" + i, new TestCharacter(), "Fickle").self().onStep = run -> Outcome.SUCCESS;
        }
        Scheduler scheduler = Scheduler.byWork(brain, 10L * WORK, seed);
        while (events.size() < 40) {
            scheduler.update(0.25);
        }
        return events;
    }
}
