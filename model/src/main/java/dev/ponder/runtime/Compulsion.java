package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.former.plan.Plan;
import dev.ponder.former.plan.Result;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Scene;
import dev.ponder.situation.Pursuit;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An editor's order that one agent take up a goal, whatever its score or cooldown, and keep it until it ends. */
final class Compulsion<C> {
    private record Choice(Routine goal, @Nullable Target target, Plan plan) {
        String label() {
            return goal.label(target);
        }
    }

    private final Agent<C> agent;
    private final Endeavour<C> endeavour;
    /** An order that waits for a task which may not be interrupted. It is kept by name, as the design may change meanwhile. */
    private @Nullable Pursuit waiting;

    Compulsion(Agent<C> agent, Endeavour<C> endeavour) {
        this.agent = agent;
        this.endeavour = endeavour;
    }

    boolean isWaiting() {
        return waiting != null;
    }

    /** A refusal changes nothing. */
    void impose(Pursuit order) throws RefusalException {
        Choice choice = choose(order);
        waiting = null;
        if (choice.goal() == endeavour.goal() && choice.target() == endeavour.target()) {
            endeavour.setForced(true);
            agent.note(choice.label() + " is forced by the editor, and carries on");
        } else if (endeavour.course().isInterruptible()) {
            switchTo(choice);
        } else {
            waiting = order;
            agent.note(choice.label() + " is forced by the editor, and waits for a task that cannot be interrupted");
        }
    }

    /** Carries out an order that had to wait, if it still can be. */
    void catchUp() {
        Pursuit order = waiting;
        if (order != null) {
            waiting = null;
            try {
                impose(order);
            } catch (RefusalException e) {
                agent.note(requireNonNull(e.getMessage()));
            }
        }
    }

    void lift() {
        Pursuit lifted = waiting != null ? waiting : endeavour.isForced() ? endeavour.pursuit() : null;
        waiting = null;
        endeavour.setForced(false);
        if (lifted != null) {
            agent.note("the editor lets go of " + lifted.label());
        }
    }

    private void switchTo(Choice choice) {
        Pursuit old = endeavour.pursuit();
        String reason =
                choice.label() + " is forced by the editor" + (old == null ? "" : ", in place of " + old.label());
        endeavour.takeUp(
                choice.goal(),
                choice.target(),
                choice.plan(),
                new Event<>(agent, Event.Kind.SWITCH, choice.goal().name(), reason, null),
                true);
    }

    private Choice choose(Pursuit order) throws RefusalException {
        Goal goal = goalNamed(order.task());
        Routine routine = agent.brain().blueprint().routine(goal.task());
        agent.senses().refresh();
        String firstObstacle = null;
        for (Target target : candidates(goal, order.target())) {
            Plan plan = agent.planning().planAfresh(routine, target == null ? null : target.facts());
            if (plan.result() == Result.PLAN) {
                return new Choice(routine, target, plan);
            }
            if (firstObstacle == null) {
                firstObstacle = routine.label(target) + " cannot be forced: "
                        + agent.planning().whyNot(routine, target == null ? null : target.facts(), plan.result());
            }
        }
        throw new RefusalException(requireNonNullElse(
                firstObstacle, goal.name() + " cannot be forced: " + agent.name() + " knows of no target for it"));
    }

    private Goal goalNamed(String name) throws RefusalException {
        Blueprint blueprint = agent.brain().blueprint();
        Catalog catalog = blueprint.scorer().catalog();
        String notAGoal = catalog.whyNotAGoal(name);
        if (notAGoal != null) {
            throw new RefusalException(notAGoal);
        }
        Routine routine = requireNonNull(blueprint.routine(name));
        return blueprint.goals(agent.profile()).stream()
                .filter(goal -> goal.task() == routine.index())
                .findFirst()
                .orElseThrow(() -> new RefusalException(routine.name() + " cannot be forced: "
                        + (routine.task().appeal().muted()
                                ? "it is muted"
                                : "the profile " + agent.profile() + " does not have it")));
    }

    /** Returns the targets to try, best first. Null stands for none. */
    private List<@Nullable Target> candidates(Goal goal, @Nullable String id) throws RefusalException {
        List<@Nullable Target> candidates = new ArrayList<>();
        if (id != null) {
            candidates.add(targetNamed(goal, id));
        } else if (goal.isTargeted()) {
            Scene scene = agent.senses().scene();
            Map<Target, Double> bids = new LinkedHashMap<>();
            for (Target target : agent.targets()) {
                if (goal.takes(target.facts())) {
                    double bid = goal.bid(scene, target.facts());
                    bids.put(target, Double.isNaN(bid) ? Double.NEGATIVE_INFINITY : bid);
                }
            }
            bids.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                    .forEachOrdered(bid -> candidates.add(bid.getKey()));
        } else {
            candidates.add(null);
        }
        return candidates;
    }

    private Target targetNamed(Goal goal, String id) throws RefusalException {
        Target target = agent.target(id);
        if (!goal.isTargeted()) {
            throw new RefusalException(goal.name() + " takes no target");
        }
        if (target == null) {
            throw new RefusalException(agent.name() + " knows of no target " + Names.quoted(id));
        }
        if (!goal.takes(target.facts())) {
            throw new RefusalException(goal.name() + " takes no target of the kind " + Names.quoted(target.kind()));
        }
        return target;
    }
}
