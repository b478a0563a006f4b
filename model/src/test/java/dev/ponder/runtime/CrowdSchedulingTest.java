package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Thinking out of turn, and on several threads. */
class CrowdSchedulingTest {
    private static final String WORK = "'tasks': [{'name': 'Work', 'score': {}}]";

    private static double idleShare(UnaryOperator<Scheduler> option) {
        Brain<Object> brain = Brain.parse("{\"format\": 1, " + WORK.replace('\'', '"') + "}");
        int[] steps = {0};
        brain.action("Work", run -> ++steps[0] > 0 && run.elapsed() < 0.499 ? Outcome.RUNNING : Outcome.SUCCESS);
        IntStream.range(0, 1000).forEach(i -> brain.spawn("a" + i, i));
        Scheduler scheduler = option.apply(Scheduler.byCount(brain, 17, 1));
        for (int frame = -60; frame < 240; frame++) {
            steps[0] = frame == 0 ? 0 : steps[0];
            scheduler.update(1 / 60.0);
        }
        return 1 - steps[0] / 240_000.0;
    }

    @Test
    void agentsWhoseGoalHasEndedThinkFirst() {
        assertThat(idleShare(scheduler -> scheduler)).isCloseTo(0.49, within(0.01));
        assertThat(idleShare(Scheduler::idleFirst)).isZero();
    }

    @Test
    void thoseThatKeepAskingToThinkSoonStarveNobody() {
        Brain<TestCharacter> brain = TestCharacter.brain(WORK, "Work");
        List<Agent<TestCharacter>> agents = IntStream.range(0, 20)
                .mapToObj(i -> brain.spawn("a" + i, new TestCharacter()))
                .toList();
        Scheduler scheduler = Scheduler.byWork(brain, 1, 1);

        agents.get(19).thinkSoon();
        scheduler.think();
        assertThat(agents)
                .filteredOn(agent -> agent.currentGoal() != null)
                .map(Agent::id)
                .containsExactly("a0", "a19");

        for (int frame = 0; frame < 20; frame++) {
            agents.subList(15, 20).forEach(Agent::thinkSoon);
            scheduler.think();
        }
        assertThat(agents).allMatch(agent -> agent.currentGoal() != null);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theResultIsTheSameOnAnyNumberOfThreads(boolean byWork) {
        List<String> alone = colony(1, byWork);

        assertThat(alone)
                .anyMatch(line -> line.contains("drawn for variety"))
                .anyMatch(line -> line.contains("is unknown"))
                .anyMatch(line -> line.contains("Sell"));
        assertThat(colony(2, byWork)).isEqualTo(alone);
        assertThat(colony(7, byWork)).isEqualTo(alone);
    }

    /** Returns what the actions and the listener were told, all of which must be on this thread. */
    private static List<String> colony(int threads, boolean byWork) {
        Brain<Integer> brain = Brain.parse("""
        {"format": 2, "inputs": [{"name": "wood", "type": "number"}, {"name": "target.far", "type": "number"}],
         "kinds": [{"name": "tree", "capacity": 2}],
         "tasks": [
          {"name": "Sell", "pre": ["wood >= 2"], "score": {}},
          {"name": "Nap", "weight": 0.8, "score": {}},
          {"name": "Chop", "effects": ["wood += 1"], "pick": {"targets": "tree", "claim": true, "score": {"of": [{"input": "target.far"}]}}}],
         "profiles": [{"name": "Worker", "variety": 0.3}]}
        """);
        List<String> log = new ArrayList<>();
        Thread game = Thread.currentThread();
        Consumer<Object> write =
                line -> log.add(Thread.currentThread() == game ? line.toString() : "on " + Thread.currentThread());
        Handle<Double> wood = brain.number("wood");
        Action<Integer> action = run -> {
            write.accept(run.agent() + " " + run.task() + " " + run.target());
            run.agent().set(wood, run.task().equals("Chop") ? 2 : 0);
            if (run.target() != null && run.self() % 9 == 0) {
                run.target().remove();
            }
            return Outcome.SUCCESS;
        };
        brain.action("Sell", action)
                .action("Nap", action)
                .action("Chop", action)
                .listen(write)
                .onError(write);
        brain.sensor("target.far", Integer.class, 1, (self, tree) -> {
            int distance = (31 * self + 17 * tree) % 97;
            if (distance == 0) {
                throw new IllegalStateException("there is no path");
            }
            return 1 / (1 + 60.0 / distance);
        });
        IntStream.range(0, 150).forEach(i -> brain.spawn("a" + i, i, "Worker"));
        IntStream.range(0, 100).forEach(i -> brain.addTarget("t" + i, "tree", i));
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            Scheduler scheduler = (byWork ? Scheduler.byWork(brain, 40_000, 1) : Scheduler.byCount(brain, 90, 1))
                    .idleFirst()
                    .onThreads(pool, threads);
            for (int frame = 0; frame < 20; frame++) {
                scheduler.update(0.25);
            }
        } finally {
            pool.shutdown();
        }
        return log;
    }
}
