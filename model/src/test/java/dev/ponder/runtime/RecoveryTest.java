package dev.ponder.runtime;

import static dev.ponder.runtime.Event.Kind.FAILURE;
import static dev.ponder.runtime.Event.Kind.FALLBACK;
import static dev.ponder.runtime.Event.Kind.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest {
    private static final String BURGLE = """
            {'name': 'Burgle', 'kind': 'recursive', 'steps': ['Kneel', 'Pick'], 'retry': 99, 'score': {}, %s}, {'name': 'Kneel'}, {'name': 'Pick'}""";
    private static final String LIGHTS = """
            {'name': 'Match', 'post': [{'input': 'lit'}]}, {'name': 'Flint', 'cost': 2, 'post': [{'input': 'lit'}]},
            {'name': 'Sticks', 'cost': 3, 'post': [{'input': 'lit'}]}""";

    private static Play raid() {
        return new Play("inside", """
                {'name': 'Raid', 'kind': 'compound', 'steps': ['Enter', 'Loot'], 'retry': 99, 'score': {}},
                {'name': 'Enter', 'kind': 'abstract', 'options': ['Door', 'Window']},
                {'name': 'Door', 'kind': 'compound', 'steps': ['Push']}, {'name': 'Push'}, {'name': 'Window'}, {'name': 'Loot'}""", "Push Window Loot");
    }

    @Test
    void anOptionFailsAndTheNextRunsWhileThePlanLivesOn() {
        Play play = raid();
        play.fail("Push", "it is locked");
        play.succeed("Window", "Loot");
        play.frames(3);

        assertThat(play.started()).containsExactly("Push", "Window", "Loot");
        assertThat(play.events)
                .containsExactly(
                        "SWITCH Raid (1) starts, as the best goal",
                        "FALLBACK Door failed at Push: it is locked; trying Window",
                        "SUCCESS Raid succeeded");
    }

    @Test
    void withEveryOptionFailedTheGoalFails() {
        Play play = raid();
        play.fail("Push", "it is locked");
        play.fail("Window", "it is barred");
        play.frames(5);

        assertThat(play.started()).containsExactly("Push", "Window");
        assertThat(play.told(FAILURE)).containsExactly("Raid failed at Window: it is barred; Enter has no option left");
    }

    @Test
    void anActionThrowsInMidPlan() {
        Play play = raid();
        RuntimeException fault = new IllegalStateException("no arms");
        List<Event<TestCharacter>> heard = new ArrayList<>();
        play.brain.listen(heard::add);
        play.script("Push", run -> {
            throw fault;
        });
        play.frames(2);

        assertThat(play.calls)
                .containsExactly("start Push", "step Push", "stop Push FAILURE", "start Window", "step Window");
        assertThat(heard.get(1).exception()).isSameAs(fault);
        assertThat(heard.get(1).task()).isEqualTo("Window");
    }

    @Test
    void aFailureIsReportedEvenIfTheGoalIsDroppedBeforeItIsHandled() {
        Play play = raid();
        play.fail("Push", "it is locked");
        play.frames(1);
        play.agent.despawn();

        assertThat(play.events)
                .endsWith("FAILURE Push failed: it is locked", "SWITCH Raid is dropped: the agent is gone");
    }

    @Test
    void aHandlerPlansTheRemainingStepsFromTheRealState() {
        Play play = new Play("lit", """
                {'name': 'Raid', 'kind': 'compound', 'steps': ['Enter', 'Loot'], 'score': {}},
                {'name': 'Enter', 'kind': 'abstract', 'options': ['Door', 'Hatch', 'Window']},
                {'name': 'Door'}, {'name': 'Hatch', 'pre': [{'input': 'lit'}, {'input': 'lit', 'value': false}]}, {'name': 'Window'},
                {'name': 'Loot', 'pre': [{'input': 'lit'}]}, {'name': 'Match', 'post': [{'input': 'lit'}]}""", "Door Hatch Window Loot Match");
        play.set("lit", true);
        play.fail("Door", "a gust");
        play.succeed("Window", "Loot");
        play.achieve("Match", "lit");
        play.frames(1);
        play.set("lit", false);
        play.frames(3);

        assertThat(play.started()).containsExactly("Door", "Window", "Match", "Loot");
        assertThat(play.told(SUCCESS)).hasSize(1);
    }

    @Test
    void aRecursiveTaskSucceedsOnItsThirdAttempt() {
        Play play = new Play("", BURGLE.formatted("'attempts': 3"), "Kneel Pick");
        play.succeed("Kneel");
        play.fail("Pick", "it slipped");
        play.frames(4);
        play.succeed("Pick");
        play.frames(2);

        assertThat(play.started()).containsExactly("Kneel", "Pick", "Kneel", "Pick", "Kneel", "Pick");
        assertThat(play.events)
                .endsWith(
                        "FALLBACK Pick failed: it slipped; trying Burgle again (attempt 2 of 3)",
                        "FALLBACK Pick failed: it slipped; trying Burgle again (attempt 3 of 3)",
                        "SUCCESS Burgle succeeded");
    }

    @Test
    void aRecursiveTaskGivesUpAfterItsLastAttempt() {
        Play play = new Play("", BURGLE.formatted("'attempts': 3"), "Kneel Pick");
        play.fail("Kneel", "a cramp");
        play.frames(10);

        assertThat(play.started()).containsExactly("Kneel", "Kneel", "Kneel");
        assertThat(play.told(FAILURE))
                .containsExactly("Burgle failed at Kneel: a cramp; Burgle gave up after 3 attempts");
    }

    @Test
    void aRecursiveTaskRepeatsUntilItsPostHoldsOrItsTimeIsUp() {
        Play play = new Play(
                "open", BURGLE.formatted("'attempts': 0, 'timeout': 2, 'post': [{'input': 'open'}]"), "Kneel Pick");
        play.succeed("Kneel", "Pick");
        play.frames(12);

        assertThat(play.started()).hasSize(8);
        assertThat(play.told(FALLBACK))
                .startsWith("Burgle failed: it ended, but open is not true; trying Burgle again (attempt 2)");
        assertThat(play.told(FAILURE)).containsExactly("Burgle failed: it timed out after 2 s");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noActionRunsTwiceInAFrame(boolean failsAtItsStart) {
        Play play = new Play("", """
                {'name': 'Nag', 'kind': 'recursive', 'attempts': 0, 'steps': ['Insist'], 'score': {}},
                {'name': 'Insist', 'kind': 'recursive', 'attempts': 2, 'steps': ['Ask']}, {'name': 'Ask'}""", "Ask");
        play.fail("Ask", "no");
        if (failsAtItsStart) {
            play.actor.onStart = run -> {
                throw new IllegalStateException("no");
            };
        }
        for (int frame = 0; frame < 10; frame++) {
            play.calls.clear();
            play.frames(1);

            assertThat(play.calls).contains("start Ask", "stop Ask FAILURE").doesNotHaveDuplicates();
        }
    }

    @Test
    void anEndlessTaskThatFailsBeforeAnyActionDoesNotHangTheFrame() {
        Play play = new Play("lit", """
                {'name': 'Read', 'kind': 'recursive', 'attempts': 0, 'steps': ['Wish', 'Look'], 'score': {}},
                {'name': 'Wish', 'kind': 'compound', 'effects': [{'input': 'lit', 'set': true}]}, {'name': 'Look', 'pre': [{'input': 'lit'}]}""", "Look");
        play.frames(4);

        assertThat(play.told(FALLBACK)).hasSize(3);
        assertThat(play.calls).isEmpty();
    }

    @Test
    void aFailedHelperFailsTheGoalWhoseNextPlanAvoidsItIfItCan() {
        Play play = new Play(
                "lit",
                "{'name': 'Read', 'pre': [{'input': 'lit'}], 'retry': 0, 'score': {}}," + LIGHTS,
                "Read Match Flint Sticks");
        Stream.of("Match", "Flint", "Sticks").forEach(helper -> play.fail(helper, "it is damp"));
        play.frames(4);
        assertThat(play.told(FAILURE)).hasSize(4).startsWith("Read failed at Match: it is damp");
        play.achieve("Flint", "lit");
        play.succeed("Read");
        play.frames(2);
        play.set("lit", false);
        play.frames(1);

        assertThat(play.started()).containsExactly("Match", "Flint", "Sticks", "Match", "Flint", "Read", "Match");
    }

    @Test
    void aFailedHelperBeforeAnOptionFailsThatOption() {
        Play play = new Play("lit", """
                {'name': 'Relax', 'kind': 'abstract', 'options': ['Read', 'Doze'], 'score': {}},
                {'name': 'Read', 'pre': [{'input': 'lit'}]}, {'name': 'Doze'},""" + LIGHTS, "Read Doze Match Flint Sticks");
        play.fail("Match", "it is damp");
        play.frames(2);

        assertThat(play.started()).containsExactly("Match", "Doze");
        assertThat(play.told(FALLBACK)).containsExactly("Read failed at Match: it is damp; trying Doze");
    }

    @Test
    void aHelperHandlesAFailureInsideItAndThePlanGoesOnToTheGoal() {
        Play play = new Play("lit", """
                {'name': 'Read', 'pre': [{'input': 'lit'}], 'score': {}},
                {'name': 'Light', 'kind': 'abstract', 'options': ['Match', 'Flint'], 'post': [{'input': 'lit'}]},
                {'name': 'Match'}, {'name': 'Flint', 'cost': 2}""", "Read Match Flint");
        play.fail("Match", "it is damp");
        play.achieve("Flint", "lit");
        play.frames(3);

        assertThat(play.started()).containsExactly("Match", "Flint", "Read");
        assertThat(play.told(FAILURE)).isEmpty();
    }
}
