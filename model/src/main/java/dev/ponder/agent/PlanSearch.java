package dev.ponder.agent;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.plan.Budget;
import dev.ponder.plan.Obstacle;
import dev.ponder.plan.Plan;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.PlanShape;
import dev.ponder.plan.Planner;
import dev.ponder.plan.PlanningProblem;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.PickCandidates;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one plan, over as many frames as that takes. It does without every helper that has failed or else, from the latest
 * back, without each that can be spared. It is reused.
 */
final class PlanSearch {
    /** The work that a search may always do before it pauses, so that an ordinary plan never waits for another frame. */
    static final int MIN_WORK = 2000;

    /**
     * How often it starts again because the state has changed so that its plan fails, before it counts as having
     * reached a limit.
     */
    private static final int MAX_RESTARTS = 3;

    private static final int AVOIDING_ALL = -2;
    private static final int AVOIDING_NONE = -1;

    final PlanningProblem problem = new PlanningProblem();
    final Plan plan = new Plan();
    PlanResult result = PlanResult.LIMIT;
    boolean ended;
    private final LoadedDesign design;
    private final Planner planner;
    private final Budget allowance = new Budget();
    private final PickCandidates candidates = new PickCandidates();
    private @Nullable AgentCore agent;
    private int[] failedHelpers = {};
    /** From 0 up, the position of the failed helper that it is trying to spare. */
    private int stage;

    private boolean stageBegun;
    private boolean wasPaused;
    private int restarts;
    private long fingerprint;

    PlanSearch(LoadedDesign design) {
        this.design = design;
        planner = new Planner(design.tables);
    }

    /** Asks for a goal's plan. The caller may go on to say what is under way. */
    void begin(AgentCore agent, int goal, @Nullable Blackboard target) {
        failedHelpers = agent.timers.failedHelpers(goal);
        this.agent = agent;
        problem.reset(goal, agent.board(), target)
                .withProfile(agent.perception.context.profile().source());
        restarts = 0;
        restart();
    }

    void release() {
        design.idleSearches.push(this);
    }

    /** Finds a goal's whole plan without a pause, and returns whether there is one with a step. */
    boolean solve(AgentCore agent, int goal, @Nullable Blackboard target) {
        begin(agent, goal, target);
        return finish(agent.brain.unlimited) && result == PlanResult.PLAN;
    }

    /** Searches on, and returns whether it has a result that holds in the present state. */
    boolean finish(Budget budget) {
        while (advance(budget)) {
            if (!wasPaused || !result.isFound() || holds(plan)) {
                return true;
            }
            if (++restarts > MAX_RESTARTS) {
                result = PlanResult.LIMIT;
                return true;
            }
            restart();
        }
        return false;
    }

    /** Searches on, and returns whether it has ended. */
    boolean advance(Budget budget) {
        while (!ended) {
            if (runPlanner(budget)) {
                endStage();
            } else if (fingerprint == PlanCacheKey.NONE) {
                // This asks the game everything, so that the planner has this frame's answers and asks for no later
                // ones.
                fingerprint = fingerprint();
                planner.detach(design.cacheKey(problem.goal).pickers);
            }
            if (!ended && (stageBegun || budget.isSpent())) {
                wasPaused = true;
                return false;
            }
        }
        return true;
    }

    /** Returns whether a plan for the current problem can be carried out from the present state. */
    boolean holds(Plan found) {
        startPlanner();
        boolean open = true;
        for (int node = problem.underway.size(); open && node < found.size(); node++) {
            CompiledPick pick = design.tasks[found.task(node)].pick();
            Blackboard target = found.target(node) != null ? found.target(node) : problem.target;
            open = !problem.cooling.get(found.task(node))
                    && (pick == null || (target != null && PickCandidates.isOpenTo(pick, target)));
        }
        return open && planner.simulate(found, 0, 0) == null;
    }

    /** Returns the state in which it has just failed, or {@link PlanCacheKey#NONE} if the search may as well be repeated. */
    long fingerprintOfFailure() {
        if (restarts > MAX_RESTARTS || !planner.wasCostly()) {
            return PlanCacheKey.NONE;
        }
        return fingerprint != PlanCacheKey.NONE ? fingerprint : fingerprint();
    }

    /** Returns what says why it has found no plan with a step. */
    Supplier<String> whyNot() {
        if (result != PlanResult.NO_PLAN) {
            return result == PlanResult.LIMIT ? () -> "the planner gave up at its limit" : () -> "it needs no step";
        }
        List<Obstacle> unreachable = planner.unreachable(problem.goal);
        if (unreachable.isEmpty()) {
            unreachable.add(firstUnmet(problem.goal, problem.target, new BitSet()));
        }
        return () -> unreachable.stream()
                .filter(Objects::nonNull)
                .map(unmet -> ", as " + unmet.task().name() + " needs " + unmet.label())
                .distinct()
                .collect(joining("", "it has no plan", ""));
    }

    long fingerprint(AgentCore of, int goal, @Nullable Blackboard target) {
        return design.cacheKey(goal).fingerprint(of, target, candidates);
    }

    /** Writes one that has paused, but not its problem's goal, target and running nodes. */
    void save(SaveWriter out) {
        out.integers(failedHelpers);
        out.integer(stage - AVOIDING_ALL);
        out.integer(restarts);
        out.flag(ended);
        out.flag(wasPaused);
        out.flag(stageBegun);
        out.bits(problem.avoided);
        boolean hasResult = ended || stage > AVOIDING_ALL;
        out.integer(hasResult ? result.ordinal() : PlanResult.LIMIT.ordinal());
        if (hasResult && result.isFound()) {
            plan.save(out);
        }
        if (stageBegun) {
            out.wide(fingerprint);
            out.bits(problem.cooling);
            planner.save(out);
        }
    }

    /** Reads one whose problem has been set up as it was. */
    void restore(SaveReader in) {
        int tasks = design.tasks.length;
        failedHelpers = in.indices(tasks);
        stage = in.below(failedHelpers.length - AVOIDING_ALL) + AVOIDING_ALL;
        in.require(stage == AVOIDING_ALL || failedHelpers.length > 0, "a search has no such stage");
        restarts = in.below(MAX_RESTARTS + 1);
        ended = in.flag();
        wasPaused = in.flag();
        stageBegun = in.flag();
        in.bits(problem.avoided, tasks);
        result = in.oneOf(PlanResult.values());
        if (result.isFound()) {
            plan.restore(in, tasks);
            in.require(
                    PlanShape.isSound(plan, design.tasks, problem.goal, problem.underway.size())
                            && PlanShape.beginsWith(plan, problem.underway),
                    "a plan does not fit its tasks");
        }
        in.require(
                !ended || (!stageBegun && problem.underway.size() + problem.kept.size() > 0),
                "a search has no such stage");
        if (stageBegun) {
            fingerprint = in.wide() | 1;
            in.bits(problem.cooling, tasks);
            int work = planner.restore(in, problem);
            in.afterwards.add(() -> planner.redo(work));
        }
    }

    private @Nullable UnmetCondition firstUnmet(int index, @Nullable Blackboard around, BitSet seen) {
        if (seen.get(index)) {
            return null;
        }
        seen.set(index);
        CompiledTask task = design.tasks[index];
        Blackboard target = task.pick() == null
                ? around
                : planner.candidates(task).stream().findFirst().orElse(null);
        CompiledCondition condition =
                ExpressionEvaluator.firstUnmet(task.rules().needs(), problem.own(), target, problem.target);
        UnmetCondition unmet = condition == null ? null : new UnmetCondition(task, condition);
        for (int i = 0; unmet == null && i < task.body().children().length; i++) {
            unmet = firstUnmet(task.body().children()[i], target, seen);
        }
        return unmet;
    }

    private void restart() {
        for (int helper : failedHelpers) {
            problem.avoided.set(helper);
        }
        stage = AVOIDING_ALL;
        stageBegun = false;
        ended = false;
        wasPaused = false;
    }

    private boolean runPlanner(Budget budget) {
        long before = stageBegun ? planner.work() : 0;
        if (!stageBegun) {
            stageBegun = true;
            fingerprint = PlanCacheKey.NONE;
            startPlanner();
        }
        boolean done = planner.run(allowance.allow(MIN_WORK));
        budget.spend(planner.work() - before);
        return done || (!budget.isSpent() && planner.run(budget));
    }

    private void startPlanner() {
        GoalTimers timers = requireNonNull(agent).timers;
        for (int task : design.coolingTasks) {
            problem.cooling.set(
                    task, timers.isCooling(task, null) && !(problem.kept.size() > 0 && timers.cooledInThisRun(task)));
        }
        planner.start(problem);
    }

    private long fingerprint() {
        return fingerprint(requireNonNull(agent), problem.goal, problem.target);
    }

    private void endStage() {
        boolean found = planner.result().isFound();
        if (found || stage < 0) {
            result = planner.result();
            plan.copy(planner.plan());
        }
        if (stage == AVOIDING_ALL) {
            ended = found || failedHelpers.length == 0;
            problem.avoided.clear();
        } else if (stage == AVOIDING_NONE) {
            ended = !found || failedHelpers.length == 1;
        } else {
            problem.avoided.set(failedHelpers[stage], found);
            ended = stage == failedHelpers.length - 1;
        }
        stageBegun = false;
        if (!ended && ++stage >= 0) {
            problem.avoided.set(failedHelpers[stage]);
        }
    }
}
