package dev.ponder.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PausingTest {
    @Test
    void aSearchPausedAtRandomNodesFindsTheSamePlanWithTheSameWork() {
        int pauses = 0;
        for (int seed = 0; seed < 1000; seed++) {
            RandomDomain random = RandomDomain.of(seed);
            Domain whole = new Domain(Examples.design(random.design()));
            Domain paused = new Domain(Examples.design(random.design()));
            int goal = whole.compilation.design().tasks().size() - 1;
            whole.planner.solve(whole.problem(goal, random.situation()));
            PlanningProblem problem = paused.problem(goal, random.situation());
            paused.planner.start(problem);
            Random lengths = new Random(seed);
            for (Budget budget = new Budget(); !paused.planner.run(budget.allow(lengths.nextInt(60))); pauses++) {
                // The game goes on meanwhile.
                int value = lengths.nextInt(2);
                IntStream.range(0, problem.own().size())
                        .forEach(slot -> problem.own().set(slot, value));
            }
            assertThat(outcome(paused)).as("seed %s", seed).isEqualTo(outcome(whole));
        }
        assertThat(pauses).isGreaterThan(1000);
    }

    @Test
    void whatAPlannerDidBeforeChangesNoAnswer() {
        for (int seed = 0; seed < 300; seed++) {
            RandomDomain random = RandomDomain.of(seed);
            Domain used = new Domain(Examples.design(random.design()));
            PlanningProblem problem = used.problem(0, random.situation());
            for (int goal = 0; goal < used.compilation.design().tasks().size(); goal++) {
                problem.reset(goal, problem.own(), problem.target).inSameState();
                used.planner.start(problem);
                used.planner.run(new Budget().allow(100));
                Domain fresh = new Domain(used.compilation.design());
                assertThat(used.planner.solve(problem)).isEqualTo(fresh.planner.solve(problem));
                assertThat(used.tree()).as("seed %s, task %s", seed, goal).isEqualTo(fresh.tree());
            }
        }
    }

    @Test
    void aBudgetOfTimePausesWhenTheClockSaysSo() {
        Domain domain = Domain.of("Build 'pre': [<wood >= 200>]", "Chop 'effects': [<wood += 1>]");
        long[] now = {0};
        Budget budget = new Budget().allowUntil(() -> now[0]++, 5);
        domain.planner.start(domain.problem(""));
        assertThat(domain.planner.run(budget)).isFalse();
        assertThat(now[0]).isEqualTo(6);
        assertThat(domain.planner.run(budget.allowUntil(() -> 0, 5))).isTrue();
        assertThat(domain.planner.cost()).isEqualTo(201);
    }

    private static List<Object> outcome(Domain domain) {
        Planner planner = domain.planner;
        return List.of(planner.result(), domain.tree(), planner.isOptimal(), planner.work());
    }
}
