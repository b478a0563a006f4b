package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.link.AgentSnapshots;
import dev.ponder.situation.GoalTarget;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** A goal's {@code replan}, and the cooldown of a step. */
class ReplanTest {
    private static Play play(String goalKeys, String others) {
        return new Play(
                "a b", "{'name': 'Goal', 'score': {}, 'retry': 99, " + goalKeys + "}, " + others, "One Two Help Inner");
    }

    @Test
    void aHelperThatHasBegunRunsToItsEnd() {
        Play play = play("'replan': true, 'kind': 'compound', 'steps': 'One'", """
                {'name': 'One', 'pre': 'a'}, {'name': 'Both', 'kind': 'compound', 'steps': ['Help', 'Inner'], 'effects': 'a = true'},
                {'name': 'Help'}, {'name': 'Inner'}""");
        play.achieve("Help", "a");
        play.succeed("Inner");
        play.frames(4);

        assertThat(play.started()).containsExactly("Help", "Inner", "One");
    }

    @Test
    void theOptionsAreKeptAndTheHelpersAreNot() {
        Play play = play("'replan': true, 'kind': 'compound', 'steps': ['Inner', 'Either']", """
                {'name': 'Either', 'kind': 'abstract', 'options': ['One', 'Two']}, {'name': 'One', 'pre': 'b'}, {'name': 'Two', 'pre': 'a'},
                {'name': 'Help', 'effects': 'a = true'}, {'name': 'Inner'}""");
        play.set("a", true);
        play.frames(1);
        play.set("a", false);
        play.achieve("Inner", "b");
        play.achieve("Help", "a");
        play.frames(4);

        assertThat(play.started()).containsExactly("Inner", "Help", "Two");
    }

    @Test
    void withNoPlanTheNextStepFails() {
        Play play = play(
                "'replan': true, 'kind': 'compound', 'steps': ['Inner', 'One', 'Two']",
                "{'name': 'Inner'}, {'name': 'One'}, {'name': 'Two', 'pre': 'not a'}");
        play.achieve("Inner", "a");
        play.frames(3);

        assertThat(play.started()).containsExactly("Inner");
        assertThat(play.told(Event.Kind.FAILURE))
                .containsExactly("Goal failed at One: what is left of the goal has no plan from here");
    }

    @Test
    void aStepMayStandTwiceInOnePlanAndThenKeepsTheNextFromHavingOne() {
        Play play =
                play("'replan': true, 'kind': 'compound', 'steps': ['One', 'One']", "{'name': 'One', 'cooldown': 1}");
        play.succeed("One");
        play.frames(6);
        assertThat(play.started()).hasSize(2);
        assertThat(play.told(Event.Kind.NOTE))
                .containsExactly("Goal is passed over: it has no plan, as One needs its cooldown to end");
        assertThat(AgentSnapshots.now(play.agent.core).cooling()).isEmpty();

        play.frames(1);
        assertThat(play.started()).hasSize(3);
        assertThat(AgentSnapshots.now(play.agent.core).cooling()).containsExactly(new GoalTarget("One", null));
    }

    @Test
    void aSwapThatChangesOnlyArgsOrCostRestartsNobody() {
        String keys =
                "{\"format\": 2, \"tasks\": [{\"name\": \"One\", \"score\": {}, \"args\": {\"speed\": %s}, \"cost\": %<s}]}";
        Play play = new Play(Brain.<TestCharacter>parse(keys.formatted(1)).action("One", run -> {
            run.self().calls.add(run.elapsed() + " at " + run.arg("speed", 0));
            return Outcome.RUNNING;
        }));
        play.frames(1);
        play.brain.swap("faster", new ByteArrayInputStream(keys.formatted(2).getBytes(StandardCharsets.UTF_8)));
        play.frames(1);

        assertThat(play.calls).containsExactly("0.25 at 1.0", "0.5 at 2.0");
    }

    @Test
    void aGoalWithNoPlanIsTriedAgainWhenAPickGetsAnotherCandidate() {
        Play play = new Play("target.locked a", """
                {'name': 'Goal', 'score': {}, 'pre': 'a'}, {'name': 'Spoil', 'pre': 'a', 'effects': 'target.locked = false'},
                {'name': 'Help', 'pick': {'targets': 'box'}, 'pre': 'not target.locked', 'effects': 'a = true'},
                {'name': 'Stuck', 'pick': {'targets': 'box'}, 'pre': 'target.locked and not known(a)', 'effects': 'a = true'},
                {'name': 'Blur', 'pre': 'target.locked', 'effects': 'a = a'}""", "Goal Spoil Help Stuck Blur");
        play.agent.addTarget("first", "box", "").set(play.brain.flag("target.locked"), true);
        play.frames(3);
        assertThat(play.started()).isEmpty();

        play.agent.addTarget("second", "box", "");
        play.frames(1);
        assertThat(play.started()).containsExactly("Help");
    }
}
