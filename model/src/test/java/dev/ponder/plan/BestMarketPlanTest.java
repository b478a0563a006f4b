package dev.ponder.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.compile.Compilation;
import dev.ponder.plan.MarketRules.Rule;
import dev.ponder.plan.MarketRules.View;
import dev.ponder.plan.RandomMarket.Job;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The planner against an exhaustive search, on designs with formulas, picks and costs. {@code -Ddomains=20000} makes a long run of it. */
class BestMarketPlanTest {
    private static final int DOMAINS = Integer.getInteger("domains", 400);

    private enum Finding {
        PLAN,
        PLAN_WITH_HELPERS,
        PLAN_WITH_HELPERS_AND_PICKS,
        NO_PLAN,
        GAVE_UP_WHERE_THERE_IS_NONE,
        GAVE_UP_ON_A_PLAN
    }

    /** Far less than the planner may spend, so that designs whose counters grow without end do not take most of the run. */
    private static final long MAX_WORK = 1_000_000;

    @Test
    void everyPlanIsValidAndTheBestAndNoPlanMeansThatThereIsNone() {
        Map<Finding, Integer> counts = new EnumMap<>(Finding.class);
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < DOMAINS; seed++) {
            RandomMarket market = new RandomMarket(seed);
            try {
                counts.merge(compare(market), 1, Integer::sum);
            } catch (AssertionError | RuntimeException e) {
                faults.add("seed %s: %s%n%s%n%s %s, cooling %s%n"
                        .formatted(seed, e, market, market.kinds, new TreeMap<>(market.values), market.cooling));
            }
        }
        System.out.println(counts);
        assertThat(faults.stream().sorted(Comparator.comparing(String::length)).limit(3))
                .as("the shortest of %s faults", faults.size())
                .isEmpty();
        assertThat(counts.get(Finding.PLAN_WITH_HELPERS_AND_PICKS)).isGreaterThan(DOMAINS / 20);
        assertThat(counts.get(Finding.NO_PLAN)).isGreaterThan(DOMAINS / 10);
        assertThat(counts.getOrDefault(Finding.GAVE_UP_ON_A_PLAN, 0)).isLessThan(DOMAINS / 100);
    }

    @Test
    void aSearchPausedAtRandomNodesFindsTheSamePlanWhileTheGameGoesOn() {
        int pauses = 0;
        for (int seed = 0; seed < 300; seed++) {
            RandomMarket market = new RandomMarket(seed);
            CompiledDesign design = Compilation.of(market.design()).compiled();
            Planner whole = new Planner(design);
            whole.start(market.problem(design));
            if (!whole.run(new Budget().allow(MAX_WORK / 10))) {
                continue;
            }
            Planner paused = new Planner(design);
            PlanningProblem problem = market.problem(design);
            paused.start(problem);
            Random lengths = new Random(seed);
            for (int turn = 0; !paused.run(new Budget().allow(lengths.nextInt(60))); turn++, pauses++) {
                if (turn == 0) {
                    paused.detach(Stream.of(design.tasks())
                            .filter(task -> task.pick() != null)
                            .toArray(CompiledTask[]::new));
                }
                problem.own().targets().forEach(target -> target.set(design.input("target.price"), lengths.nextInt(4)));
            }
            assertThat(describe(paused)).as("seed %s", seed).isEqualTo(describe(whole));
        }
        assertThat(pauses).isGreaterThan(1000);
    }

    private static String describe(Planner planner) {
        Plan plan = planner.plan();
        return planner.result()
                + IntStream.range(0, plan.size())
                        .mapToObj(node -> " " + ">".repeat(plan.depth(node)) + (plan.isHelper(node) ? "+T" : "T")
                                + plan.task(node)
                                + (plan.target(node) == null
                                        ? ""
                                        : "@" + plan.target(node).id()))
                        .collect(joining());
    }

    private static Finding compare(RandomMarket market) {
        Compilation compilation = Compilation.of(market.design());
        assertThat(compilation.check().errors()).isEmpty();
        Planner planner = new Planner(compilation.compiled());
        planner.start(market.problem(compilation.compiled()));
        planner.run(new Budget().allow(MAX_WORK));
        MarketSearch.Outcome strict = MarketSearch.of(market, false);
        if (planner.result() == PlanResult.LIMIT) {
            return strict.best() == null ? Finding.GAVE_UP_WHERE_THERE_IS_NONE : Finding.GAVE_UP_ON_A_PLAN;
        }
        if (planner.result() == PlanResult.NO_PLAN) {
            assertThat(strict.best()).as("a plan that was missed").isNull();
            return Finding.NO_PLAN;
        }
        Replay replay = new Replay(market, planner.plan());
        replay.runAll(0, planner.plan().size(), List.of(market.goal()), market.goalTarget, true);
        String plan = describe(planner);
        assertThat(planner.cost()).as(plan).isCloseTo(replay.merit.cost(), within(1e-6));
        if (strict.best() != null && replay.merit.compareTo(strict.best()) > 0 && !planner.isOptimal()) {
            return Finding.GAVE_UP_ON_A_PLAN;
        }
        if (strict.best() != null) {
            assertThat(replay.merit).as(plan).isLessThanOrEqualTo(strict.best());
        }
        MarketSearch.Outcome lenient = replay.merit.equals(strict.best()) ? strict : MarketSearch.of(market, true);
        if (lenient.complete()) {
            assertThat(lenient.best()).as(plan).isNotNull().isLessThanOrEqualTo(replay.merit);
        }
        return !plan.contains("+")
                ? Finding.PLAN
                : plan.contains("@") ? Finding.PLAN_WITH_HELPERS_AND_PICKS : Finding.PLAN_WITH_HELPERS;
    }

    /** Plays a plan forward, and fails unless every task has a target that it may have and all that it needs. */
    private static final class Replay {
        private final RandomMarket market;
        private final Plan plan;
        private final Deque<Map.Entry<Job, Integer>> open = new ArrayDeque<>();
        private Map<String, Double> values;
        private Merit merit = Merit.NOTHING;

        Replay(RandomMarket market, Plan plan) {
            this.market = market;
            this.plan = plan;
            values = market.values;
        }

        void runAll(int from, int to, List<Job> expected, int around, boolean own) {
            List<Job> ran = new ArrayList<>();
            for (int node = from; node < to; node = plan.end(node)) {
                Job job = market.jobs.get(plan.task(node));
                int target = targetOf(node);
                if (job.pick() != null) {
                    assertThat(market.candidates(job.pick())).contains(target);
                    merit = own && !plan.isHelper(node)
                            ? merit.taking(market.candidates(job.pick()).indexOf(target))
                            : merit;
                } else if (plan.isHelper(node)) {
                    assertThat(IntStream.range(plan.end(node), plan.size()).map(this::targetOf))
                            .as("the target of a task that it serves")
                            .contains(target);
                } else {
                    assertThat(target).isEqualTo(around);
                }
                assertThat(job.helper() || !plan.isHelper(node)).isTrue();
                if (!plan.isHelper(node)) {
                    ran.add(job);
                }
                run(node, job, target, own && !plan.isHelper(node));
            }
            assertThat(ran).isEqualTo(expected);
        }

        private void run(int node, Job job, int target, boolean own) {
            assertThat(job.index()).isNotEqualTo(market.cooling);
            open.push(Map.entry(job, target));
            assertHold(job.pre(), target);
            open.forEach(around -> assertHold(around.getKey().invariants(), around.getValue()));
            if (job.kind() == TaskKind.SIMPLE) {
                double cost = job.cost().value().applyAsDouble(view(target));
                assertThat(cost).isFinite();
                merit = merit.running(Math.max(0.001, cost));
            }
            boolean chooses = job.kind() == TaskKind.ABSTRACT;
            merit = chooses && own ? merit.taking(plan.position(node + 1)) : merit;
            runAll(
                    node + 1,
                    plan.end(node),
                    chooses ? List.of(job.children().get(plan.position(node + 1))) : job.children(),
                    target,
                    own);
            open.pop();
            values = MarketSearch.after(job, view(target));
        }

        private void assertHold(List<Rule> conditions, int target) {
            conditions.forEach(condition -> assertThat(condition.value().applyAsDouble(view(target)))
                    .as(condition.text())
                    .isOne());
        }

        private int targetOf(int node) {
            return plan.target(node) == null
                    ? market.goalTarget
                    : Integer.parseInt(plan.target(node).id());
        }

        private View view(int target) {
            return new View(values, target, market.goalTarget);
        }
    }
}
