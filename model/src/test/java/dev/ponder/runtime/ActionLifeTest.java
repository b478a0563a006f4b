package dev.ponder.runtime;

import static dev.ponder.runtime.Outcome.FAILURE;
import static dev.ponder.runtime.Outcome.RUNNING;
import static dev.ponder.runtime.Outcome.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionLifeTest {
    private final Brain<TestCharacter> brain = TestCharacter.brain("""
            'inputs': [{'name': 'fear', 'type': 'number'}, {'name': 'sleepy', 'type': 'boolean'}],
            'tasks': [
              {'name': 'Work', 'weight': 0.5, 'score': {}, 'timeout': 1},
              {'name': 'Flee', 'score': {'of': [{'input': 'fear'}]}},
              {'name': 'Yawn', 'weight': 0.6, 'interruptible': false, 'score': {'of': [{'input': 'sleepy'}]}}]
            """, "Work", "Flee", "Yawn");
    private final Handle<Double> fear = brain.number("fear");
    private final List<String> events = TestCharacter.eventsOf(brain);
    private final TestCharacter actor = new TestCharacter();
    private final Agent<TestCharacter> agent = brain.spawn("a", actor);

    @Test
    void anActionIsStartedSteppedUntilItSucceedsAndStopped() {
        actor.onStep = run -> run.elapsed() < 0.5 ? RUNNING : SUCCESS;
        agent.think();
        agent.step(0.25);
        agent.think();
        assertThat(agent.currentGoal()).isEqualTo("Work");
        assertThat(agent.currentStep()).isEqualTo("Work");
        agent.step(0.25);
        agent.step(0.25);

        assertThat(actor.calls).containsExactly("start Work", "step Work", "step Work", "stop Work SUCCESS");
        assertThat(events).containsExactly("SWITCH Work (0.5) starts, as the best goal", "SUCCESS Work succeeded");
        assertThat(agent.currentGoal()).isNull();
        assertThat(agent.time()).isEqualTo(0.75);
    }

    @Test
    void aBetterGoalStopsTheOldActionBeforeItStartsItsOwn() {
        agent.think();
        agent.set(fear, 0.9);
        agent.think();

        assertThat(actor.calls).containsExactly("start Work", "stop Work RUNNING", "start Flee");
        assertThat(events).endsWith("SWITCH Flee (0.9) outscores Work (0.5)");
    }

    @Test
    void aFailureCarriesTheActionsReason() {
        actor.onStep = run -> run.fail("the door is locked");
        agent.think();
        agent.step(0.1);

        assertThat(actor.calls).endsWith("stop Work FAILURE");
        assertThat(events).endsWith("FAILURE Work failed: the door is locked");
    }

    @Test
    void aReasonDoesNotLingerIntoTheNextFailure() {
        actor.onStep = run -> run.fail("the door is locked");
        agent.think();
        agent.step(0.1);
        actor.onStep = run -> FAILURE;
        agent.set(fear, 1);
        agent.think();
        agent.step(0.1);

        assertThat(events).endsWith("FAILURE Flee failed: its action gave up");
    }

    @Test
    void aTimeoutFailsItOnTheStepThatReachesIt() {
        agent.think();
        for (int i = 0; i < 9; i++) {
            agent.step(0.1);
        }
        assertThat(agent.currentGoal()).isEqualTo("Work");
        agent.step(0.1);

        assertThat(actor.calls).endsWith("stop Work FAILURE");
        assertThat(events).endsWith("FAILURE Work failed: it timed out after 1 s");
    }

    @Test
    void successOnTheLastStepBeatsTheTimeout() {
        actor.onStep = run -> SUCCESS;
        agent.think();
        agent.step(5);

        assertThat(actor.calls).endsWith("stop Work SUCCESS");
    }

    @Test
    void anUninterruptibleTaskFinishesFirst() {
        agent.set(brain.flag("sleepy"), true);
        agent.think();
        agent.set(fear, 1);
        agent.think();
        assertThat(agent.currentGoal()).isEqualTo("Yawn");
        actor.onStep = run -> SUCCESS;
        agent.step(0.1);
        agent.think();

        assertThat(actor.calls).containsExactly("start Yawn", "step Yawn", "stop Yawn SUCCESS", "start Flee");
    }

    @ParameterizedTest
    @ValueSource(strings = {"start", "step", "stop"})
    void anExceptionIsAReportedFailureAndTheActionIsStoppedOnce(String thrower) {
        RuntimeException fault = new IllegalStateException("no legs");
        List<Exception> reported = new ArrayList<>();
        brain.listen(event -> reported.add(event.exception()));
        Consumer<Run<TestCharacter>> call = run -> {
            if (actor.calls.get(actor.calls.size() - 1).startsWith(thrower)) {
                throw fault;
            }
        };
        actor.onStart = call;
        actor.onStop = call;
        actor.onStep = run -> {
            call.accept(run);
            return SUCCESS;
        };
        agent.think();
        agent.step(0.1);
        agent.think();

        assertThat(actor.calls).filteredOn(made -> made.startsWith("stop")).hasSize(1);
        assertThat(events).endsWith("FAILURE Work failed: its action threw java.lang.IllegalStateException: no legs");
        assertThat(reported).containsExactly(null, fault);
        assertThat(agent.currentGoal()).as("it waits out its retry").isNull();
    }

    @Test
    void anActionThatKeepsThrowingIsLoggedOnce() {
        RuntimeException fault = new IllegalStateException("no legs");
        actor.onStart = run -> {
            throw fault;
        };
        List<Throwable> logged = new ArrayList<>();
        TestCharacter.LOG.setFilter(entry -> logged.add(entry.getThrown()));
        try {
            for (int i = 0; i < 3; i++) {
                agent.think();
                agent.step(1);
            }
        } finally {
            TestCharacter.LOG.setFilter(null);
        }

        assertThat(events).filteredOn(event -> event.startsWith("FAILURE")).hasSize(3);
        assertThat(logged).containsExactly(fault);
    }

    @Test
    void aStepThatReturnsNullFails() {
        actor.onStep = run -> null;
        agent.think();
        agent.step(0.1);

        assertThat(events.get(1)).startsWith("FAILURE").contains("step returned null");
    }

    @Test
    void despawningStopsTheActionOnceAndFreesTheId() {
        agent.think();
        agent.despawn();
        agent.despawn();
        agent.think();
        agent.step(1);

        assertThat(actor.calls).containsExactly("start Work", "stop Work RUNNING");
        assertThat(brain.agents()).isEmpty();
        assertThat(brain.spawn("a", actor)).isSameAs(brain.agent("a"));
    }

    @Test
    void anActionThatDespawnsItsAgentIsStoppedAfterItReturns() {
        actor.onStep = run -> {
            run.agent().despawn();
            actor.calls.add("returning");
            return RUNNING;
        };
        agent.think();
        agent.step(0.1);

        assertThat(actor.calls).containsExactly("start Work", "step Work", "returning", "stop Work RUNNING");
    }

    @Test
    void noActionStartsOnAnAgentThatTheLastOneDespawned() {
        actor.onStop = run -> run.agent().despawn();
        agent.think();
        agent.set(fear, 1);
        agent.think();

        assertThat(actor.calls).containsExactly("start Work", "stop Work RUNNING");
        assertThat(agent.currentGoal()).isNull();
    }

    @Test
    void anActionCannotMakeItsOwnAgentThink() {
        actor.onStep = run -> {
            run.agent().think();
            return RUNNING;
        };
        agent.think();
        agent.step(0.1);

        assertThat(events.get(1)).startsWith("FAILURE").contains("cannot think or step from within its own action");
    }

    @Test
    void aListenerThatThrowsDisturbsNeitherTheAgentNorOtherListeners() {
        brain.listen(event -> {
            throw new IllegalStateException("deaf");
        });
        List<String> later = TestCharacter.eventsOf(brain);
        agent.think();
        agent.note("heard a noise");

        assertThat(actor.calls).containsExactly("start Work");
        assertThat(later).containsExactly("SWITCH Work (0.5) starts, as the best goal", "NOTE heard a noise");
    }

    @Test
    void eachRunOfAPerRunActionHasItsOwnState() {
        Brain<TestCharacter> counting = TestCharacter.brain("'tasks': [{'name': 'Count', 'score': {}}]");
        counting.actionPerRun("Count", () -> new Action<>() {
            private int steps;

            @Override
            public Outcome step(Run<TestCharacter> run) {
                run.self().calls.add(run.agent().id() + ++steps);
                return steps < 2 ? RUNNING : SUCCESS;
            }
        });
        counting.spawn("x", actor);
        counting.spawn("y", actor);
        Scheduler scheduler = Scheduler.byCount(counting, 2, 0);
        for (int i = 0; i < 3; i++) {
            scheduler.update(0.1);
        }

        assertThat(actor.calls).containsExactly("x1", "y1", "x2", "y2", "x1", "y1");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void aTimeStepThatWouldRuinTheClockIsRefused(double dt) {
        assertThatThrownBy(() -> agent.step(dt)).hasMessageContaining("dt must be 0 or more");
        assertThat(agent.time()).isZero();
    }
}
