package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Orders, changes of profile, and such changes from within an action or a listener. */
class OrdersTest {
    private static final String DESIGN = """
        {"format": 2, "inputs": [{"name": "key", "type": "boolean"}, {"name": "zeal", "type": "number", "default": 0.5}],
         "tasks": [
          {"name": "Work", "cooldown": 100, "args": {"pace": 1}, "score": {"of": [{"input": "zeal"}]}},
          {"name": "Dance", "weight": 0.4, "score": {}},
          {"name": "Bow", "weight": 0.1, "interruptible": false, "score": {}},
          {"name": "Leave", "weight": 0.1, "pre": ["key"], "score": {}}],
         "profiles": [{"name": "Clerk", "state": {"zeal": 0.9}}, {"name": "Dancer", "tasks": ["Dance"]}],
         "traits": [{"name": "Busy", "tasks": ["Work"]}]}
        """;

    private final Brain<TestCharacter> brain = TestCharacter.brain("'tasks': []", "Work", "Dance", "Bow", "Leave");
    private final List<String> events = TestCharacter.eventsOf(brain);
    private Agent<TestCharacter> ann;

    @BeforeEach
    void startWork() {
        brain.swapJson(DESIGN);
        ann = brain.spawn("ann", new TestCharacter());
        play();
        ann.self().calls.clear();
    }

    private void play() {
        ann.think();
        ann.step(1);
    }

    @Test
    void anOrderIsKeptUntilItIsReleased() {
        assertThat(ann.force("Dance")).isTrue();
        play();
        assertThat(ann.currentGoal()).isEqualTo("Dance");

        ann.release();
        play();

        assertThat(ann.currentGoal()).isEqualTo("Work");
        assertThat(events).contains("SWITCH Dance is forced by the game, in place of Work");
    }

    @Test
    void anOrderWithNoPlanIsRefusedAndAMisspeltOneThrows() {
        assertThat(ann.force("Leave")).isFalse();
        assertThatThrownBy(() -> ann.force("Dnace"))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining("no goal \"Dnace\"");

        assertThat(ann.currentGoal()).isEqualTo("Work");
        assertThat(events).endsWith("NOTE Leave cannot be forced: it has no plan, as Leave needs key");
    }

    @Test
    void anInterruptionEndsEvenAnUninterruptibleTaskWithNoCooldown() {
        ann.force("Bow");
        play();

        ann.interrupt();
        assertThat(ann.self().calls).endsWith("stop Bow RUNNING");
        play();
        ann.interrupt();
        play();

        assertThat(ann.self().calls).endsWith("stop Work RUNNING", "start Work", "step Work");
    }

    @Test
    void aNewProfileKeepsThePlanAndBringsItsDefaults() {
        ann.setProfile("clerk");
        play();

        assertThat(ann.profile()).isEqualTo("Clerk");
        assertThat(ann.self().calls).containsExactly("step Work");
        assertThat(Inspector.situation(ann).state().values().get("zeal").text()).isEqualTo("0.9");
    }

    @Test
    void aGoalIsDroppedOnlyIfTheAgentNoLongerHasIt() {
        ann.setProfile("Dancer", List.of("Busy"));
        assertThat(ann.currentGoal()).isEqualTo("Work");

        ann.setTraits(List.of());

        assertThat(ann.self().calls).containsExactly("stop Work RUNNING");
        assertThatThrownBy(() -> ann.setProfile("Dunce")).isInstanceOf(DesignException.class);
        assertThat(ann.profile()).isEqualTo("Dancer");
    }

    @Test
    void cooldownsOutlastAChangeOfProfile() {
        ann.self().onStep = run -> Outcome.SUCCESS;
        play();
        ann.setProfile("Dancer");
        ann.setProfile("Clerk");

        ann.think();

        assertThat(ann.currentGoal()).isEqualTo("Dance");
    }

    @Test
    void anActionMayGiveItsOwnAgentAnOrder() {
        ann.self().onStep = run -> {
            run.agent().force("Dance");
            run.self().calls.add("still " + run.agent().currentGoal());
            return Outcome.RUNNING;
        };

        ann.step(1);

        assertThat(ann.self().calls).containsExactly("step Work", "still Work", "stop Work RUNNING");
        assertThat(ann.currentGoal()).isEqualTo("Dance");
    }

    @Test
    void anActionMaySwapTheDesignAndSeesItsNewArgsNext() {
        List<Double> paces = new ArrayList<>();
        ann.self().onStep = run -> {
            brain.swapJson(DESIGN.replace("\"pace\": 1", "\"pace\": 2"));
            paces.add(run.arg("pace", 0));
            return Outcome.RUNNING;
        };

        play();
        play();

        assertThat(paces).containsExactly(1.0, 2.0);
        assertThat(ann.self().calls).containsExactly("step Work", "step Work");
    }

    @Test
    void listenersThatKeepGivingOrdersDoNotHangTheGame() {
        brain.listen(event -> event.agent().force("Work".equals(event.task()) ? "Dance" : "Work"));

        ann.force("Dance");

        assertThat(ann.currentGoal()).isEqualTo("Work");
    }

    @Test
    void aSwitchNamesWhatItReplacesAndErrorsGoToTheHandler() {
        List<String> heard = new ArrayList<>();
        brain.listen(event -> heard.add(event.previousTask() + " to " + event.task()))
                .onError(error -> heard.add(error.agent() + ": " + error.text()));
        ann.self().onStop = run -> {
            throw new IllegalStateException("stuck");
        };

        ann.force("Dance");

        assertThat(heard)
                .contains("ann: the action \"Work\" threw java.lang.IllegalStateException: stuck")
                .endsWith("Work to Dance");
    }
}
