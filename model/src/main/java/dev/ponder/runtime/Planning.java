package dev.ponder.runtime;

import static java.util.stream.Collectors.joining;

import dev.ponder.former.plan.Plan;
import dev.ponder.former.plan.PlanNode;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.plan.Request;
import dev.ponder.former.plan.Result;
import dev.ponder.former.score.Facts;
import dev.ponder.situation.Pursuit;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One agent's use of the planner: it steers clear of helpers that have failed, and does not ask again what it knows has no plan. */
final class Planning {
    /** A row that had no plan, the readings that it had none in, and the time before which it is not tried whatever they are. */
    private static final class Impasse {
        final double[] readings;
        final double until;

        Impasse(double[] readings, double until) {
            this.readings = readings;
            this.until = until;
        }
    }

    private final Agent<?> agent;
    private final Blueprint blueprint;
    private final History history;
    private final Facts own;
    private final IdentityHashMap<Routine, Map<@Nullable Facts, Impasse>> impasses = new IdentityHashMap<>();
    private final Queue<String> remarks = new ArrayDeque<>();

    Planning(Agent<?> agent, History history) {
        this.agent = agent;
        this.history = history;
        blueprint = agent.brain().blueprint();
        own = agent.facts();
    }

    /** Returns a plan with at least one step, or null. */
    @Nullable
    Plan planFor(Routine goal, @Nullable Facts target) {
        Premises premises = blueprint.premises(goal);
        Map<@Nullable Facts, Impasse> known = impasses.get(goal);
        Impasse impasse = known == null ? null : known.get(target);
        if (impasse != null && (history.isAhead(impasse.until) || premises.areStill(impasse.readings, own, target))) {
            return null;
        }
        Plan plan = premises.onlyPlan();
        if (plan == null) {
            plan = planAfresh(goal, target);
        }
        if (plan.result() == Result.PLAN) {
            if (known != null) {
                known.remove(target);
            }
            return plan;
        }
        // A search that ran to its limit is too dear to repeat for every small change.
        double wait = plan.result() == Result.LIMIT ? goal.task().appeal().retry() : 0;
        impasses.computeIfAbsent(goal, unused -> new HashMap<>())
                .put(target, new Impasse(premises.read(own, target), history.now() + wait));
        if (impasse == null && agent.brain().audience().isPresent()) {
            remarks.add(new Pursuit(goal.name(), target == null ? null : target.id()).label() + " is passed over: "
                    + whyNot(goal, target, plan.result()));
        }
        return null;
    }

    /** Asks the planner, whatever it last answered. */
    Plan planAfresh(Routine goal, @Nullable Facts target) {
        return search(goal, new Request(goal.index(), own, target));
    }

    /** Returns what is left of a plan, as {@link Request#resuming} describes, or null if there is no way on. */
    @Nullable
    Plan resume(Routine goal, @Nullable Facts target, List<PlanNode> path, Set<Integer> ruledOut) {
        Plan plan = search(goal, new Request(goal.index(), own, target).resuming(path, ruledOut));
        return isFound(plan) ? plan : null;
    }

    /** Says why goals were passed over. That waits until the choice is made, since a listener may change what there is to choose from. */
    void report() {
        for (String remark = remarks.poll(); remark != null; remark = remarks.poll()) {
            agent.note(remark);
        }
    }

    void forget(Facts target) {
        impasses.values().forEach(known -> known.remove(target));
    }

    /** Does without every helper that has failed or else, from the latest back, without each that can be spared. */
    private Plan search(Routine goal, Request request) {
        Planner planner = blueprint.planner();
        List<Integer> failed = history.failedHelpers(goal).stream()
                .map(blueprint::routine)
                .filter(Objects::nonNull)
                .map(Routine::index)
                .toList();
        Plan plan = planner.plan(request.avoiding(Set.copyOf(failed)));
        if (isFound(plan) || failed.isEmpty()) {
            return plan;
        }
        plan = planner.plan(request);
        Set<Integer> spared = new HashSet<>();
        for (int i = 0; failed.size() > 1 && i < failed.size() && isFound(plan); i++) {
            spared.add(failed.get(i));
            Plan without = planner.plan(request.avoiding(Set.copyOf(spared)));
            if (isFound(without)) {
                plan = without;
            } else {
                spared.remove(failed.get(i));
            }
        }
        return plan;
    }

    String whyNot(Routine goal, @Nullable Facts target, Result result) {
        if (result != Result.NO_PLAN) {
            return result == Result.LIMIT ? "the planner gave up at its limit" : "it needs no step";
        }
        return blueprint.planner().plan(new Request(goal.index(), own, target).explained()).blocked().stream()
                .map(blocker -> ", as " + blocker.check().taskName() + " needs "
                        + blocker.check().label())
                .distinct()
                .collect(joining("", "it has no plan", ""));
    }

    private static boolean isFound(Plan plan) {
        return plan.result() == Result.PLAN || plan.result() == Result.SATISFIED;
    }
}
