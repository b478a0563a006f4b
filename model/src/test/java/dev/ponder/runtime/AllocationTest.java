package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private enum Mood {
        CALM
    }

    private final Brain<TestCharacter> brain = TestCharacter.brain("""
            'inputs': [
              {'name': 'fear', 'type': 'number'}, {'name': 'fit', 'type': 'boolean'}, {'name': 'dark', 'type': 'predicate'},
              {'name': 'mood', 'type': 'choice', 'options': ['calm']}, {'name': 'at', 'type': 'vector', 'size': 2},
              {'name': 'target.at', 'type': 'vector', 'size': 2}, {'name': 'target.ripe', 'type': 'predicate'},
              {'name': 'agent.goal', 'type': 'choice', 'options': ['Eat']}, {'name': 'agent.goalTime', 'type': 'number'},
              {'name': 'agent.since.Hide', 'type': 'number'},
              {'name': 'target.way', 'type': 'vector', 'size': 2, 'formula': '(target.at - at) * (1 + fear)'},
              {'name': 'target.reachable', 'type': 'boolean', 'formula': 'known(target.way) and dark'}],
            'tasks': [
              {'name': 'Hide', 'score': {'of': [{'input': 'fear'}, {'input': 'dark'}, {'input': 'fit'}, {'input': 'agent.since.Hide'}]}},
              {'name': 'Eat', 'targets': ['apple'], 'retry': 0, 'timeout': 1e9, 'args': {'speed': 2}, 'score': {'of': [
                {'input': 'target.ripe'}, {'input': 'target.reachable'},
                {'input': 'at', 'measure': 'distance', 'to': 'target.at', 'curve': {'type': 'decay', 'halfLife': 5}}]}}],
            'profiles': [{'name': 'Fickle', 'variety': 0.9}]
            """, "Hide");
    private Outcome outcome = Outcome.RUNNING;
    private double eaten;

    @BeforeEach
    void spawn() {
        brain.action("Eat", run -> {
            eaten += run.arg("Speed", 0) * run.dt() * run.target(String.class).length();
            return outcome;
        });
        brain.predicate("dark", actor -> true).predicate("target.ripe", String.class, (actor, apple) -> true);
        for (int i = 0; i < 8; i++) {
            Agent<TestCharacter> agent = brain.spawn("n" + i, new TestCharacter(), i == 0 ? null : "Fickle");
            for (int j = 0; j < 4; j++) {
                agent.addTarget("a" + j, "apple", "Cox").set(brain.vector("target.at"), j, 0);
            }
        }
    }

    /** Returns the least of a few tries, since the first loads classes and the JVM itself allocates now and then. */
    private static long bytesAllocatedBy(Runnable frame) {
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 5; attempt++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 50; i++) {
                frame.run();
            }
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Test
    void aFrameInWhichGoalsAreKeptAllocatesNothing() throws IOException {
        List<String> events = TestCharacter.eventsOf(brain);
        Handle<Double> fear = brain.number("fear");
        Handle<Boolean> fit = brain.flag("fit");
        Handle<Mood> mood = brain.choice("mood", Mood.class);
        Handle<double[]> at = brain.vector("at");
        Scheduler scheduler = Scheduler.byTime(brain, Duration.ofDays(1));
        try (LiveServer live = LiveServer.start(brain, 0)) {
            assertThat(bytesAllocatedBy(() -> {
                        Agent<TestCharacter> agent = brain.agent("n0");
                        agent.set(fear, 0.01);
                        agent.set(fit, true);
                        agent.setUnknown(mood);
                        agent.set(mood, Mood.CALM);
                        agent.set(at, 0, 0.5);
                        scheduler.update(0.01);
                        live.update();
                    }))
                    .isZero();
        }
        assertThat(events).hasSize(8);
        assertThat(eaten).isCloseTo(8 * 250 * 0.06, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0.5"})
    void goingFromStepToStepBelowAGoalWithNoPlanAllocatesNothing(String variety) {
        String fifty = String.join(", ", Collections.nCopies(50, "'Pace'"));
        Brain<TestCharacter> planning = TestCharacter.brain("""
                'inputs': [{'name': 'fear', 'type': 'number'}, {'name': 'dark', 'type': 'predicate'}],
                'tasks': [{'name': 'Hide', 'pre': [{'input': 'fear', 'op': '>', 'value': 1e6}], 'score': {}},
                  {'name': 'Guard', 'kind': 'abstract', 'preempt': true, 'options': ['Look', 'Patrol'], 'weight': 0.1, 'timeout': 1e9, 'score': {}},
                  {'name': 'Look', 'pre': [{'input': 'dark', 'value': false}]},
                  {'name': 'Patrol', 'kind': 'compound', 'while': [{'input': 'dark'}], 'steps': [%s]},
                  {'name': 'Pace', 'pre': [{'input': 'dark'}], 'post': [{'input': 'dark'}], 'args': {'for': 5}}],
                'profiles': [{'name': 'Guard', 'variety': %s}]
                """.formatted(fifty, variety), "Hide", "Look");
        planning.predicate("dark", actor -> true)
                .action("Pace", run -> run.elapsed() < run.arg("for", 0) ? Outcome.RUNNING : Outcome.SUCCESS);
        List<String> events = TestCharacter.eventsOf(planning);
        Handle<Double> fear = planning.number("fear");
        Agent<TestCharacter> agent = planning.spawn("a", new TestCharacter(), "Guard");

        assertThat(bytesAllocatedBy(() -> {
                    agent.set(fear, agent.time());
                    agent.think();
                    agent.step(1);
                }))
                .isZero();
        assertThat(events).hasSize(3).endsWith("SUCCESS Guard succeeded");
    }

    @Test
    void takingUpAPlannedGoalAndDroppingItAllocateNothing() {
        Brain<TestCharacter> planning = Brain.parse("""
                {"format": 1, "inputs": [{"name": "keen", "type": "boolean"}, {"name": "key", "type": "boolean"}, {"name": "depth", "type": "number"}],
                 "tasks": [{"name": "Enter", "kind": "abstract", "options": ["Unlock", "Burrow"], "score": {"of": [{"input": "keen"}]}},
                   {"name": "Unlock", "action": "Dig", "pre": [{"input": "key"}]}, {"name": "Burrow", "kind": "compound", "steps": ["Dig", "Crawl"]},
                   {"name": "Crawl", "action": "Dig", "pre": [{"input": "depth", "op": ">=", "value": 2}]},
                   {"name": "Dig", "effects": [{"input": "depth", "add": 2}]}]}""");
        planning.action("Dig", run -> {
            eaten++;
            return Outcome.RUNNING;
        });
        Handle<Boolean> keen = planning.flag("keen");
        Agent<TestCharacter> agent = planning.spawn("a", new TestCharacter());

        assertThat(bytesAllocatedBy(() -> {
                    agent.set(keen, true);
                    agent.think();
                    agent.step(1);
                    agent.set(keen, false);
                    agent.think();
                }))
                .isZero();
        assertThat(eaten).isEqualTo(250);
        assertThat(agent.currentGoal()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"SUCCESS", "FAILURE"})
    void goalsThatEndAndRestartAllocateOnlyForAListener(Outcome ending) {
        outcome = ending;
        Agent<TestCharacter> agent = brain.agent("n0");
        Runnable frame = () -> {
            agent.think();
            agent.step(0.01);
        };

        assertThat(bytesAllocatedBy(frame)).isZero();
        TestCharacter.eventsOf(brain);
        assertThat(bytesAllocatedBy(frame)).isPositive();
    }
}
