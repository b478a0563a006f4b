package dev.ponder.plan;

/**
 * Moves each helper of a plan to just before the task that needs it, where its failure lets an abstract task take another
 * option, and out from between the steps of another helper that have no use for it. The plan weighs the same afterwards.
 */
final class HelperPlacement {
    private final TaskIndex index;
    private final PlanSimulator simulator;
    private final HelperUse helperUse;
    private final Plan plan;
    private final int underway;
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
        return true;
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
        for (int around = node - 1; around >= underway && index.needs[plan.task(step)].length == 0; around--) {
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

    /** Moves the helper to just before a node, if the plan still holds then. */
    private boolean moveTo(int before) {
        int end = plan.end(helper);
        moved.truncate(0);
        for (int node = 0; node < plan.size(); node++) {
            for (int at = helper; node == before && at < end; at++) {
                moved.add(
                        plan.task(at),
                        plan.position(at == helper ? before : at),
                        plan.isHelper(at),
                        plan.depth(at) - plan.depth(helper) + plan.depth(before));
            }
            if (node < helper || node >= end) {
                moved.add(plan.task(node), plan.position(node), plan.isHelper(node), plan.depth(node));
            }
        }
        if (simulator.run(moved, underway, 0, 0, helperUse) != PlanSimulator.HOLDS) {
            return false;
        }
        plan.copy(moved);
        helper = before < helper ? end : helper;
        return true;
    }
}
