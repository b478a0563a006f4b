package dev.ponder.runtime;

import static dev.ponder.runtime.Event.Kind.FAILURE;
import static dev.ponder.runtime.Event.Kind.SWITCH;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanRunningTest {
    private static final String COOK = """
            {'name': 'Cook', 'kind': 'compound', 'steps': ['Chop', 'Boil'], 'weight': 0.5, 'cooldown': 9, 'score': {} %s},
            {'name': 'Chop' %s}, {'name': 'Boil' %s},
            {'name': 'Flee', 'score': {'of': [{'input': 'fire'}]}}""";

    private static Play cook(String cookKeys, String chopKeys, String boilKeys) {
        return new Play("fire gas done", COOK.formatted(cookKeys, chopKeys, boilKeys), "Chop Boil Flee");
    }

    @Test
    void helpersAndStepsRunInOrderOneAFrameWithTheirOwnArgs() {
        Play play = new Play("lit", """
                {'name': 'Cook', 'kind': 'compound', 'steps': ['Wait', {'task': 'Wait', 'args': {'for': 'rice'}}], 'pre': [{'input': 'lit'}], 'score': {}},
                {'name': 'Wait', 'args': {'for': 'water'}}, {'name': 'Light', 'post': [{'input': 'lit'}]}""", "Wait Light");
        List<String> seen = new ArrayList<>();
        play.achieve("Light", "lit");
        play.script("Wait", run -> {
            seen.add(run.arg("for", "") + " " + run.elapsed());
            return Outcome.SUCCESS;
        });
        for (int i = 0; i < 3; i++) {
            play.frames(1);
            seen.add(play.agent.currentGoal() + " at " + play.agent.currentStep());
        }

        assertThat(seen).containsExactly("Cook at Light", "water 0.25", "Cook at Wait", "rice 0.25", "null at null");
        assertThat(play.events).containsExactly("SWITCH Cook (1) starts, as the best goal", "SUCCESS Cook succeeded");
    }

    @Test
    void aPostThatIsFalseFailsItsTask() {
        Play play = cook("", ", 'post': [{'input': 'done'}]", "");
        play.succeed("Chop");
        play.frames(3);

        assertThat(play.calls).containsExactly("start Chop", "step Chop", "stop Chop SUCCESS");
        assertThat(play.told(FAILURE)).containsExactly("Cook failed at Chop: it ended, but done is not true");
    }

    @Test
    void aPostMayComeTrueWithTheNextFramesInputsEvenIfThoseEndTheWish() {
        Play play = new Play(
                "fed hungry",
                "{'name': 'Eat', 'post': [{'input': 'fed'}], 'score': {'of': [{'input': 'hungry'}]}}",
                "Eat");
        play.set("hungry", true);
        play.succeed("Eat");
        play.frames(1);
        play.set("fed", true);
        play.set("hungry", false);
        play.frames(1);

        assertThat(play.events).endsWith("SUCCESS Eat succeeded");
    }

    @Test
    void anActionThatUsesUpItsTargetStillHasItsPostJudged() {
        Play play = new Play(
                "fed", "{'name': 'Eat', 'targets': ['apple'], 'post': [{'input': 'fed'}], 'score': {}}", "Eat");
        play.agent.addTarget("a1", "apple", "Cox");
        play.script("Eat", run -> {
            run.target().remove();
            return Outcome.SUCCESS;
        });
        play.frames(1);
        play.set("fed", true);
        play.frames(1);

        assertThat(play.events).endsWith("SUCCESS Eat → a1 succeeded");
    }

    @Test
    void preIsCheckedAsEachTaskStartsAndOnlyThen() {
        Play play = cook(", 'pre': [{'input': 'gas'}]", "", ", 'pre': [{'input': 'gas'}]");
        play.set("gas", true);
        play.frames(1);
        play.set("gas", false);
        play.frames(2);
        assertThat(play.agent.currentStep()).isEqualTo("Chop");
        play.succeed("Chop");
        play.frames(2);

        assertThat(play.started()).containsExactly("Chop");
        assertThat(play.told(FAILURE)).containsExactly("Cook failed at Boil: it cannot start, as gas is not true");
    }

    @Test
    void aWhilePredicateIsAskedInEveryStepWithNoThink() {
        Brain<TestCharacter> brain = TestCharacter.brain("""
                'inputs': [{'name': 'target.near', 'type': 'predicate'}],
                'tasks': [{'name': 'Pet', 'kind': 'compound', 'steps': ['Stroke'], 'targets': ['cat'], 'while': [{'input': 'target.near'}], 'score': {}}, {'name': 'Stroke'}]""", "Stroke");
        AtomicBoolean near = new AtomicBoolean(true);
        Play play = new Play(brain.predicate("target.near", String.class, (actor, cat) -> near.get()));
        play.agent.addTarget("c", "cat", "Tom");
        play.frames(1);
        near.set(false);
        play.agent.step(0.1);

        assertThat(play.calls).containsExactly("start Stroke", "step Stroke", "stop Stroke RUNNING");
        assertThat(play.told(FAILURE)).containsExactly("Pet → c failed: target.near is no longer true");
    }

    @Test
    void aCompoundsTimeoutCoversAllItsSteps() {
        Play play = cook(", 'timeout': 1", "", "");
        play.succeed("Chop");
        play.frames(3);
        assertThat(play.agent.currentStep()).isEqualTo("Boil");
        play.frames(1);

        assertThat(play.told(FAILURE)).containsExactly("Cook failed: it timed out after 1 s");
    }

    @Test
    void aGoalChangesBeforeItsFirstStep() {
        Play play = cook("", "", "");
        play.agent.think();
        play.set("fire", true);
        play.frames(1);

        assertThat(play.calls).containsExactly("start Chop", "stop Chop RUNNING", "start Flee", "step Flee");
    }

    @Test
    void aGoalChangesDuringAStep() {
        Play play = cook("", "", "");
        play.succeed("Chop");
        play.frames(2);
        play.set("fire", true);
        play.frames(1);

        assertThat(play.calls)
                .containsExactly(
                        "start Chop",
                        "step Chop",
                        "stop Chop SUCCESS",
                        "start Boil",
                        "step Boil",
                        "stop Boil RUNNING",
                        "start Flee",
                        "step Flee");
    }

    @Test
    void aGoalChangesBetweenSteps() {
        Play play = cook("", "", "");
        play.succeed("Chop");
        play.frames(1);
        play.set("fire", true);
        play.frames(1);

        assertThat(play.calls)
                .containsExactly("start Chop", "step Chop", "stop Chop SUCCESS", "start Flee", "step Flee");
    }

    @Test
    void anUninterruptibleCompoundHoldsItsGoalBetweenStepsToo() {
        Play play = cook(", 'interruptible': false", "", "");
        play.succeed("Chop", "Boil");
        play.frames(1);
        play.set("fire", true);
        play.frames(2);

        assertThat(play.started()).containsExactly("Chop", "Boil", "Flee");
    }

    @Test
    void aThinkThatWasPutOffIsMadeUpBeforeTheNextStepCanLockItOutAgain() {
        Play play = cook("", ", 'interruptible': false", ", 'interruptible': false");
        play.frames(1);
        play.set("fire", true);
        play.frames(1);
        play.succeed("Chop");
        play.agent.step(0.1);
        play.agent.step(0.1);

        assertThat(play.started()).containsExactly("Chop", "Flee");
    }

    @Test
    void aRivalGoalWinsOnlyPastTheMomentum() {
        Play play = new Play(TestCharacter.brain("""
                'inputs': [{'name': 'fear', 'type': 'number'}],
                'tasks': [{'name': 'Cook', 'kind': 'compound', 'steps': ['Chop', 'Boil'], 'weight': 0.5, 'momentum': 0.2, 'score': {}},
                  {'name': 'Chop'}, {'name': 'Boil'}, {'name': 'Flee', 'score': {'of': [{'input': 'fear'}]}}]""", "Chop", "Boil", "Flee"));
        play.succeed("Chop");
        play.frames(1);
        play.agent.set(play.brain.number("fear"), 0.6);
        play.frames(2);
        assertThat(play.started()).containsExactly("Chop", "Boil");
        play.agent.set(play.brain.number("fear"), 0.61);
        play.frames(1);

        assertThat(play.told(SWITCH)).endsWith("Flee (0.61) outscores Cook (0.6)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aTargetVanishesInMidPlan(int frames) {
        Play play = cook(", 'targets': ['pot']", "", "");
        Target pot = play.agent.addTarget("p", "pot", "pot");
        play.succeed("Chop");
        play.frames(frames);
        pot.remove();
        play.frames(1);

        assertThat(play.started()).hasSize(frames);
        assertThat(play.calls).filteredOn(call -> call.startsWith("stop")).hasSize(frames);
        assertThat(play.events).endsWith("SWITCH Cook → p is dropped: its target is gone");
        play.agent.addTarget("p", "pot", "pot");
        play.agent.think();
        assertThat(play.agent.currentStep())
                .as("with no cooldown or retry, from the top")
                .isEqualTo("Chop");
    }

    @Test
    void agentsJoinAndLeaveInMidRoundAndNoneIsStarved() {
        Brain<TestCharacter> brain =
                TestCharacter.brain(Play.keys("fire", COOK.formatted("", "", "")), "Chop", "Boil", "Flee");
        List<String> events = TestCharacter.eventsOf(brain);
        TestCharacter relay = new TestCharacter();
        AtomicInteger joined = new AtomicInteger();
        relay.onStep = run -> Outcome.SUCCESS;
        // Each leaves as it reaches its second step, and another joins in its place.
        relay.onStart = run -> {
            if (run.task().equals("Boil")) {
                run.agent().despawn();
                brain.spawn("n" + joined.incrementAndGet(), relay);
            }
        };
        Set<String> thought = new HashSet<>();
        brain.listen(event -> thought.add(event.agent().id()));
        IntStream.range(0, 5).forEach(i -> brain.spawn("first" + i, relay));
        Scheduler scheduler = Scheduler.byCount(brain, 1, 0);
        IntStream.range(0, 30).forEach(frame -> scheduler.update(0.1));

        assertThat(thought).as("each frame served a new agent").hasSize(30).contains("first4", "n1", "n25");
        assertThat(events)
                .filteredOn("SWITCH Cook is dropped: the agent is gone"::equals)
                .hasSize(29);
        assertThat(relay.calls).filteredOn("stop Boil RUNNING"::equals).hasSize(29);
    }
}
