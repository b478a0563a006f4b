package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.ExpressionEvaluator;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Relaxed reachability: what could become true from the initial state if no task undid another's effects. It explores
 * only what it is asked about, and keeps its answers from one goal to the next while they hold.
 *
 * <p>Its graph has a node for each condition, which needs any task that achieves it; one for each task, which needs all
 * its conditions and steps; and one for the options of each task, which needs any of them. A condition on a picked target counts
 * as met if it is for any candidate.
 */
final class RelaxedReachability {
    private final TaskIndex index;
    private final InitialState initial;
    private final Budget work;
    private final int firstTask;
    private final int firstOptions;
    /** A node's other entries count only while this is the current round. */
    private final int[] rounds;
    /** How many more of the nodes that it needs must be reached. */
    private final int[] missing;

    private final int[] firstWatcher;
    /** Pairs of a node that waits, and where the next pair for the same need is. */
    private final IntStack watchers = new IntStack();

    private final IntStack unexplored = new IntStack();
    private final IntStack reached = new IntStack();
    private final BitSet ownTree = new BitSet();
    private final BitSet running = new BitSet();
    private @Nullable PlanningProblem problem;
    private boolean prepared;
    private boolean shared;
    private int version;
    private int round;

    RelaxedReachability(TaskIndex index, InitialState initial, Budget work) {
        this.index = index;
        this.initial = initial;
        this.work = work;
        firstTask = index.design.conditions().length;
        firstOptions = firstTask + index.tasks.length;
        rounds = new int[firstOptions + index.tasks.length];
        missing = new int[rounds.length];
        firstWatcher = new int[rounds.length];
    }

    void start(PlanningProblem newProblem) {
        problem = newProblem;
        prepared = false;
    }

    boolean canMeet(CompiledCondition condition) {
        return isReached(condition.index());
    }

    boolean canUse(int task) {
        return isReached(firstTask + task);
    }

    /** Returns what in a task's tree cannot be got round, and keeps it from being planned. */
    Set<Obstacle> unreachable(int task, Map<Integer, Set<Obstacle>> known) {
        Set<Obstacle> found = known.get(task);
        if (found == null) {
            found = new LinkedHashSet<>();
            boolean everyOption = true;
            CompiledTask asked = index.tasks[task];
            if (isCooling(asked) || lacksCandidate(asked)) {
                found.add(isCooling(asked) ? new Obstacle.Cooling(asked) : new Obstacle.NoCandidate(asked));
                known.put(task, found);
                return found;
            }
            for (CompiledCondition condition : asked.rules().needs()) {
                if (!canMeet(condition)) {
                    found.add(new UnmetCondition(asked, condition));
                }
            }
            Set<Obstacle> inside = new LinkedHashSet<>();
            for (int child : index.tasks[task].body().children()) {
                inside.addAll(unreachable(child, known));
                everyOption &= !unreachable(child, known).isEmpty();
            }
            if (everyOption || index.tasks[task].kind() != TaskKind.ABSTRACT) {
                found.addAll(inside);
            }
            known.put(task, found);
        }
        return found;
    }

    private boolean isReached(int node) {
        if (!prepared) {
            prepare(requireNonNull(problem));
        }
        discover(node);
        while (!unexplored.isEmpty()) {
            explore(unexplored.pop());
            while (!reached.isEmpty()) {
                for (int at = firstWatcher[reached.pop()]; at >= 0; at = watchers.get(at + 1)) {
                    supply(watchers.get(at));
                }
            }
        }
        return missing[node] <= 0;
    }

    private void prepare(PlanningProblem asked) {
        prepared = true;
        Plan underway = asked.underway;
        boolean helpersOnly = !index.changesInside[asked.goal]
                && underway.size() == 0
                && asked.kept.size() == 0
                && asked.avoided.isEmpty();
        if (shared && helpersOnly && version == initial.version) {
            return;
        }
        shared = helpersOnly;
        version = initial.version;
        round++;
        watchers.clear();
        ownTree.clear();
        running.clear();
        markInside(asked.goal);
        for (int node = 0; node < underway.size(); node++) {
            running.set(underway.task(node));
            ownTree.set(underway.task(node));
            markInside(underway.task(node));
        }
    }

    private void markInside(int task) {
        for (int child : index.tasks[task].body().children()) {
            work.spend(1);
            if (!ownTree.get(child)) {
                ownTree.set(child);
                markInside(child);
            }
        }
    }

    private void discover(int node) {
        if (rounds[node] != round) {
            rounds[node] = round;
            missing[node] = 1;
            firstWatcher[node] = -1;
            unexplored.push(node);
        }
    }

    private void explore(int node) {
        work.spend(4);
        if (node < firstTask) {
            exploreCondition(index.design.conditions()[node]);
        } else if (node < firstOptions) {
            exploreTask(index.tasks[node - firstTask]);
        } else {
            for (int option : index.tasks[node - firstOptions].body().children()) {
                watch(node, firstTask + option);
            }
        }
    }

    private void exploreCondition(CompiledCondition condition) {
        boolean picked = index.picksAbove[condition.index()].length > 0;
        if (initial.holds(condition, 0)
                || index.ofServedTarget.get(condition.index())
                || (picked && holdsForACandidate(condition))) {
            supply(condition.index());
        } else if (picked || condition.isFormula() || !initial.lacks(condition.value(), 0)) {
            for (int task : index.contributors(condition)) {
                boolean usable = index.inHelperTree[task] || ownTree.get(task);
                if (usable && (!index.isOnCounter(condition) || mayLeadTo(index.tasks[task], condition, picked))) {
                    watch(condition.index(), firstTask + task);
                }
            }
        }
    }

    private boolean holdsForACandidate(CompiledCondition condition) {
        boolean holds = false;
        for (int slot = 1; !holds && slot < initial.seeded; slot++) {
            holds = initial.holds(condition, slot);
        }
        for (int task : index.picksAbove[condition.index()]) {
            for (int rank = 0;
                    !holds && rank < initial.candidates(index.tasks[task]).size();
                    rank++) {
                holds = initial.holds(
                        condition, initial.candidates(index.tasks[task]).get(rank));
            }
        }
        return holds;
    }

    /** A counter can come to equal a constant only if some task sets it, or moves it towards that from where it starts. */
    private boolean mayLeadTo(CompiledTask task, CompiledCondition condition, boolean picked) {
        CompiledInput number = condition.value().input();
        if (condition.op() != Comparison.EQUAL || !TaskIndex.hasEffect(task, number, effect -> true)) {
            return TaskIndex.achieves(task, condition);
        }
        boolean below = ExpressionEvaluator.value(condition.value(), initial.boards.own, initial.boards.target(0))
                < condition.constant();
        return picked
                || TaskIndex.hasEffect(
                        task,
                        number,
                        effect -> !effect.adds()
                                || !effect.isConstant()
                                || (effect.value().constant()[0] > 0) == below);
    }

    private boolean isCooling(CompiledTask task) {
        return task.body().cooldown() > 0 && requireNonNull(problem).cooling.get(task.index());
    }

    /** A pick that is kept needs none. */
    private boolean lacksCandidate(CompiledTask task) {
        return task.pick() != null
                && requireNonNull(problem).kept.size() == 0
                && initial.candidates(task).isEmpty();
    }

    private void exploreTask(CompiledTask task) {
        int node = firstTask + task.index();
        if (running.get(task.index())) {
            supply(node);
        } else if (task.plannable() && !isCooling(task) && !lacksCandidate(task)) {
            boolean choice = task.kind() == TaskKind.ABSTRACT;
            missing[node] +=
                    task.rules().needs().length + (choice ? 1 : task.body().children().length);
            for (CompiledCondition condition : task.rules().needs()) {
                watch(node, condition.index());
            }
            if (choice) {
                watch(node, firstOptions + task.index());
            } else {
                for (int step : task.body().children()) {
                    watch(node, firstTask + step);
                }
            }
            supply(node);
        }
    }

    private void watch(int node, int needed) {
        work.spend(2);
        discover(needed);
        if (missing[needed] <= 0) {
            supply(node);
        } else {
            watchers.push(node);
            watchers.push(firstWatcher[needed]);
            firstWatcher[needed] = watchers.size() - 2;
        }
    }

    private void supply(int node) {
        if (--missing[node] == 0) {
            reached.push(node);
        }
    }
}
