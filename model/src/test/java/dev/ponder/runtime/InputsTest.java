package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InputsTest {
    private static final String DESIGN = """
            'inputs': [
              {'name': 'fear', 'type': 'number', 'default': 0.25}, {'name': 'armed', 'type': 'boolean'},
              {'name': 'mood', 'type': 'choice', 'options': ['asleep', 'on edge', 'calm']},
              {'name': 'at', 'type': 'vector'}, {'name': 'dark', 'type': 'predicate'},
              {'name': 'target.at', 'type': 'vector', 'size': 2}, {'name': 'target.ripe', 'type': 'predicate'}],
            'tasks': [
              {'name': 'Hide', 'score': {'of': [{'input': 'armed'}, {'input': 'dark'}, {'name': 'Again', 'input': 'dark'}]}},
              {'name': 'Pick', 'weight': 0.5, 'targets': ['*'], 'score': {'of': [{'input': 'target.ripe'}]}}]
            """;

    private enum Mood {
        CALM,
        ON_EDGE
    }

    private final Brain<TestCharacter> brain = TestCharacter.brain(DESIGN, "Hide", "Pick");
    private final List<String> asked = new ArrayList<>();
    private BooleanSupplier dark = () -> true;
    private Agent<TestCharacter> agent;

    @BeforeEach
    void spawn() {
        brain.predicate("dark", actor -> asked.add("dark") && dark.getAsBoolean());
        brain.predicate("target.ripe", String.class, (actor, fruit) -> asked.add(fruit) && fruit.startsWith("red"));
        agent = brain.spawn("a", new TestCharacter());
    }

    private List<String> known() {
        return Inspector.situation(agent).state().values().values().stream()
                .map(Value::text)
                .limit(4)
                .toList();
    }

    @Test
    void everyTypeStartsAtItsDefaultAndCanBeSetAndMadeUnknown() {
        Handle<Double> fear = brain.number("FEAR");
        Handle<Boolean> armed = brain.flag("armed");
        Handle<Mood> mood = brain.choice("mood", Mood.class);
        Handle<double[]> at = brain.vector("at");
        assertThat(known()).containsExactly("0.25", "false", "asleep", "(0, 0, 0)");

        agent.set(fear, 7);
        agent.set(armed, true);
        agent.set(mood, Mood.ON_EDGE);
        agent.set(at, 1, 2, 3);
        assertThat(known()).containsExactly("7", "true", "on edge", "(1, 2, 3)");

        List.of(fear, armed, at).forEach(agent::setUnknown);
        agent.set(mood, null);
        assertThat(known()).containsOnly("unknown");
    }

    @Test
    void aHandleInTheWrongPlaceIsRefusedAndChangesNothing() {
        Target plum = agent.addTarget("p", "fruit", "plum");

        assertThatThrownBy(() -> agent.set(brain.vector("at"), 1, 2))
                .hasMessageContaining("vector of 3 numbers, but was given 2");
        assertThatThrownBy(() -> agent.set(brain.vector("target.at"), 1, 2)).hasMessageContaining("is set on a target");
        assertThatThrownBy(() -> plum.set(brain.number("fear"), 1)).hasMessageContaining("is set on an agent");
        assertThatThrownBy(() -> agent.set(TestCharacter.brain(DESIGN).number("fear"), 1))
                .hasMessageContaining("another brain");
        assertThat(known()).containsExactly("0.25", "false", "asleep", "(0, 0, 0)");
    }

    @Test
    void aPredicateIsAskedOnlyWhenItMattersAndOnceAThink() {
        agent.think();
        assertThat(asked).isEmpty();

        agent.set(brain.flag("armed"), true);
        agent.addTarget("p", "fruit", "red plum");
        agent.think();
        agent.step(1);
        assertThat(asked).containsExactly("dark");

        dark = () -> false;
        agent.think();
        assertThat(asked).containsExactly("dark", "dark", "red plum");
        assertThat(agent.currentGoal()).isEqualTo("Pick");
    }

    @Test
    void aTargetPredicateIsAskedOfEachTargetOfItsClass() {
        agent.addTarget("1", "fruit", "green plum");
        agent.addTarget("2", "stone", 42);
        Target ripe = agent.addTarget("3", "fruit", "red plum");
        agent.think();
        agent.think();

        assertThat(agent.currentTarget()).isSameAs(ripe);
        assertThat(asked)
                .as("the second think need not ask about a target that cannot beat the current one")
                .containsExactly("green plum", "red plum", "red plum");
    }

    @Test
    void aPredicateThatThrowsOrMeddlesIsUnknownAndReported() {
        List<String> events = TestCharacter.eventsOf(brain);
        agent.set(brain.flag("armed"), true);
        dark = () -> agent.addTarget("p", "fruit", "red plum") != null;
        agent.think();

        assertThat(agent.currentGoal()).isNull();
        assertThat(events)
                .singleElement()
                .asString()
                .startsWith("NOTE the predicate \"dark\" is unknown")
                .endsWith("may not change its agent");
    }

    @Test
    void theRuntimeFillsTheAgentInputs() {
        Brain<TestCharacter> timed = TestCharacter.brain("""
                'inputs': [{'name': 'agent.goal', 'type': 'choice', 'options': ['other', 'work']}, {'name': 'Agent.GoalTime', 'type': 'number'},
                  {'name': 'agent.since.work', 'type': 'number'}],
                'tasks': [
                  {'name': 'Work', 'score': {'of': [{'input': 'agent.since.work', 'curve': {'type': 'step', 'threshold': 10}}]}},
                  {'name': 'Rest', 'weight': 0.5, 'score': {}}]
                """, "Work", "Rest");
        agent = timed.spawn("a", new TestCharacter());
        agent.step(1);
        assertThat(known()).containsExactly("other", "0", "Infinity");
        agent.think();
        agent.step(2);
        assertThat(known()).containsExactly("work", "2", "0");
        agent.self().onStep = run -> run.task().equals("Work") ? Outcome.SUCCESS : Outcome.RUNNING;
        agent.step(1);
        agent.step(4);
        assertThat(known()).containsExactly("work", "3", "4");
        agent.think();
        agent.step(6);
        assertThat(known()).containsExactly("other", "6", "10");
        agent.think();
        assertThat(agent.currentGoal()).isEqualTo("Work");
    }
}
