package dev.ponder.plan;

import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/**
 * Moves each helper of a plan to just before the task that needs it, where its failure lets an abstract task take another
 * option, and out from between the steps of another helper that have no use for it. The plan weighs the same afterwards. A helper
 * that reads no target gets that of the task which needs it.
 */
final class HelperPlacement {
    private final TaskIndex index;
    private final PlanSimulator simulator;
    private final HelperUse helperUse;
    private final Plan plan;
    private final int underway;
    private final double cost;
    private final Plan moved = new Plan();
    /** The helpers are taken from the last to the first, so that a chain of them follows its last. */
    private int helper;

    private int place;
    private int needing;

    HelperPlacement(TaskIndex index, PlanSimulator simulator, HelperUse helperUse, Plan plan, int underway) {
        this.index = index;
        this.simulator = simulator;
        this.helperUse = helperUse;
        this.plan = plan;
        this.underway = underway;
        helper = plan.size();
        simulator.runUpTo(plan, underway, plan.size());
        cost = simulator.cost;
    }

    /** Does at most two simulations, and returns whether every helper is in its place. */
    boolean step() {
        if (needing == 0) {
            return !takeNextHelper();
        }
        boolean here = place >= helper && place < plan.end(helper);
        if (place < underway || (isBeside(place) && isGoodPlace(helper))) {
            needing = 0;
        } else if (!here && isGoodPlace(place) && (moveTo(firstHelperBefore(place)) || moveTo(place))) {
            needing = 0;
        }
        place--;
        return false;
    }

    private boolean takeNextHelper() {
        do {
            helper--;
        } while (helper >= underway && !plan.isHelper(helper));
        if (helper < underway) {
            return false;
        }
        int failing = simulator.run(plan, underway, helper, plan.end(helper), null);
        needing = failing == PlanSimulator.HOLDS ? 0 : failing;
        place = needing;
        if (plan.written(helper) == Plan.UNASSIGNED) {
            assign(plan.written(needing > 0 ? needing : plan.end(helper)));
        }
        return true;
    }

    private void assign(@Nullable Blackboard target) {
        for (int node = plan.end(helper) - 1; node >= helper; node--) {
            if (plan.written(node) == Plan.UNASSIGNED) {
                plan.setTarget(node, target);
            }
        }
    }

    /** Returns whether a node is the helper, or follows it with only other helpers between them. */
    private boolean isBeside(int node) {
        int at = helper;
        while (at < node && plan.isHelper(at)) {
            at = plan.end(at);
        }
        return at == node;
    }

    /** Returns whether the place before a node is in the goal's own tree, or before a step that asks for something. */
    private boolean isGoodPlace(int node) {
        int step = node;
        while (plan.isHelper(step)) {
            step = plan.end(step);
        }
        int depth = plan.depth(node);
        for (int around = node - 1;
                around >= underway && index.tasks[plan.task(step)].rules().needs().length == 0;
                around--) {
            if (plan.depth(around) < depth && plan.isHelper(around)) {
                return false;
            }
            depth = Math.min(depth, plan.depth(around));
        }
        return true;
    }

    private int firstHelperBefore(int node) {
        int first = node;
        for (int at = node - 1; at >= underway && plan.depth(at) >= plan.depth(node); at--) {
            if (plan.depth(at) == plan.depth(node)) {
                if (!plan.isHelper(at) || at == helper) {
                    break;
                }
                first = at;
            }
        }
        return first;
    }

    /** Moves the helper to just before a node, if the plan still holds then and costs no more. */
    private boolean moveTo(int before) {
        int end = plan.end(helper);
        moved.truncate(0);
        for (int node = 0; node < plan.size(); node++) {
            for (int at = helper; node == before && at < end; at++) {
                moved.add(plan, at, plan.depth(at) - plan.depth(helper) + plan.depth(before));
                moved.setPosition(moved.size() - 1, plan.position(at == helper ? before : at));
            }
            if (node < helper || node >= end) {
                moved.add(plan, node, plan.depth(node));
            }
        }
        if (simulator.run(moved, underway, 0, 0, helperUse) != PlanSimulator.HOLDS
                || simulator.cost > cost * (1 + 1e-12)) {
            return false;
        }
        plan.copy(moved);
        helper = before < helper ? end : helper;
        return true;
    }
}
