package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.link.AgentSnapshots;
import dev.ponder.situation.TargetState;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An agent whose steps have targets of their own, while the game removes them. */
class PickedTargetsTest {
    private static final String TASKS = """
            {'name': 'Fell', 'targets': 'tree', 'kind': 'compound', 'steps': ['Chop', '%s'], 'score': {}},
            {'name': 'Store', 'kind': 'abstract', 'options': ['Haul', 'Drop']},
            {'name': 'Haul', 'pick': {'targets': 'pile'}, 'pre': 'awake'}, {'name': 'Chop'}, {'name': 'Drop', 'pick': {'targets': 'ground'}},
            {'name': 'Wake', 'effects': 'awake = true'}""";

    private Play play;
    private final List<String> aims = new ArrayList<>();

    private void begin(String second, boolean awake) {
        play = new Play("awake", TASKS.formatted(second), "Chop Haul Drop Wake");
        play.set("awake", awake);
        play.actor.onStart = run -> aims.add(run.task() + " " + run.target().id());
        Map.of("oak", "tree", "yard", "pile", "here", "ground")
                .forEach((id, kind) -> play.agent.addTarget(id, kind, id));
        play.frames(1);
    }

    private void remove(String id) {
        play.agent.target(id).remove();
    }

    @Test
    void anActionMayRemoveTheGoalsTargetAndThePlanGoesOn() {
        begin("Haul", true);
        play.script("Chop", run -> {
            run.target().remove();
            return Outcome.SUCCESS;
        });
        play.frames(3);

        assertThat(aims).containsExactly("Chop oak", "Haul yard");
        assertThat(play.agent.currentTarget().id()).isEqualTo("oak");
        assertThat(play.agent.stepTarget().id()).isEqualTo("yard");
        assertThat(AgentSnapshots.now(play.agent.core).targets())
                .filteredOn(target -> target.gone() != null)
                .extracting(TargetState::id)
                .containsExactly("oak");

        play.succeed("Haul");
        play.frames(2);
        assertThat(play.told(Event.Kind.SUCCESS)).containsExactly("Fell → oak succeeded");
        assertThat(AgentSnapshots.now(play.agent.core).targets())
                .extracting(TargetState::id)
                .containsExactlyInAnyOrder("yard", "here");
    }

    @Test
    void theGoalEndsIfTheRunningStepHasItsTarget() {
        begin("Haul", true);
        remove("oak");

        assertThat(play.calls).endsWith("stop Chop RUNNING");
        assertThat(play.agent.currentGoal()).isNull();
    }

    @Test
    void aTaskWhosePickedTargetGoesFailsAtOnceThoughItHasNotStarted() {
        begin("Haul", true);
        remove("yard");

        assertThat(play.calls).endsWith("stop Chop RUNNING");
        assertThat(play.told(Event.Kind.FAILURE))
                .containsExactly("Fell → oak failed at Haul: the target that it picked is gone");
    }

    @Test
    void anAbstractTaskAroundItHandlesThatWhenItsTurnComes() {
        begin("Store", true);
        remove("yard");
        play.frames(2);
        play.succeed("Chop");
        play.frames(2);

        assertThat(aims).containsExactly("Chop oak", "Drop here");
        assertThat(play.told(Event.Kind.FAILURE)).isEmpty();
    }

    @Test
    void aHelperHasTheTargetOfTheTaskThatItServesAndEndsWithIt() {
        begin("Store", false);
        play.succeed("Chop");
        play.frames(2);
        remove("yard");
        play.frames(1);

        assertThat(aims).containsExactly("Chop oak", "Wake yard", "Drop here");
    }

    @Test
    void aRemovedTargetThatNoStepHasChangesNothing() {
        begin("Store", true);
        remove("here");
        play.succeed("Chop");
        play.frames(2);

        assertThat(aims).containsExactly("Chop oak", "Haul yard");
    }

    @Test
    void aSwapKeepsThePickedTargetsAndTheGoneOne() {
        begin("Haul", true);
        play.succeed("Chop");
        play.frames(2);
        remove("oak");
        play.brain.swap(
                "other",
                new ByteArrayInputStream(("{\"format\": 2, "
                                + Play.keys("new awake", TASKS.formatted("Haul"))
                                        .replace('\'', '"') + "}")
                        .getBytes(StandardCharsets.UTF_8)));
        play.frames(2);
        assertThat(aims).containsExactly("Chop oak", "Haul yard");

        remove("yard");
        assertThat(play.agent.currentGoal()).isNull();
    }

    @Test
    void aPickIsScoredWithTheProfilesOverridesAndTheGoalsTarget() {
        Brain<TestCharacter> brain = TestCharacter.brain("""
                'inputs': [{'name': 'target.size', 'type': 'number'}, {'name': 'target.misfit', 'type': 'number', 'formula': 'abs(target.size - goalTarget.size)'}],
                'considerations': [{'name': 'Fits', 'input': 'target.misfit', 'curve': {'type': 'linear', 'from': 9, 'to': 0}}],
                'tasks': [{'name': 'Open', 'targets': 'door', 'kind': 'compound', 'steps': 'Take', 'score': {}},
                          {'name': 'Take', 'pick': {'targets': 'key', 'score': {'of': [{'use': 'Fits'}]}}}],
                'profiles': [{'name': 'Sane'}, {'name': 'Contrary', 'overrides': [{'use': 'Fits', 'curve': {'type': 'linear', 'from': 0, 'to': 9}}]}]""", "Take");
        List<String> picked = new ArrayList<>();
        for (String profile : brain.profiles()) {
            Agent<TestCharacter> agent = brain.spawn(profile, new TestCharacter(), profile);
            agent.addTarget("door", "door", "").set(brain.number("target.size"), 5);
            IntStream.of(3, 5, 8)
                    .forEach(size -> agent.addTarget("key" + size, "key", "").set(brain.number("target.size"), size));
            agent.think();
            picked.add(agent.stepTarget().id());
        }

        assertThat(picked).containsExactly("key5", "key8");
    }
}
