package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.former.plan.Plan;
import dev.ponder.situation.Pursuit;
import org.jspecify.annotations.Nullable;

/** The goal that an agent has in hand, from when it is taken up until it ends. */
final class Endeavour<C> {
    /** What a new design has done to the goal in hand, until the agent has dealt with that. */
    private enum Upheaval {
        NONE,
        PLAN_CHANGED,
        GOAL_GONE
    }

    private final Agent<C> agent;
    private final Audience<C> audience;
    private final History history;
    private final Course course;
    private final Execution<C> execution;
    private Upheaval upheaval = Upheaval.NONE;
    private boolean forced;

    Endeavour(Agent<C> agent, History history) {
        this.agent = agent;
        this.history = history;
        audience = agent.brain().audience();
        course = new Course(agent.brain());
        execution = new Execution<>(agent, history, course);
    }

    @Nullable
    Routine goal() {
        return execution.goal();
    }

    @Nullable
    Target target() {
        return execution.target();
    }

    Course course() {
        return course;
    }

    @Nullable
    Pursuit pursuit() {
        Routine goal = goal();
        Target target = target();
        return goal == null ? null : new Pursuit(goal.name(), target == null ? null : target.id());
    }

    void forget(Target removed) {
        execution.forget(removed);
    }

    boolean isForced() {
        return forced;
    }

    void setForced(boolean forced) {
        this.forced = forced;
    }

    boolean isBetweenSteps() {
        return goal() != null && !execution.isActing();
    }

    /** Drops the goal in hand for another and its plan, or for none. The event is null if nobody would hear it. */
    void switchTo(@Nullable Routine goal, @Nullable Target target, @Nullable Plan plan, @Nullable Event<C> event) {
        takeUp(goal, target, plan, event, false);
        if (goal != null) {
            execution.proceed();
            endIfDone();
        }
    }

    /** Switches, but leaves the first action to start with the next step. */
    void takeUp(
            @Nullable Routine goal,
            @Nullable Target target,
            @Nullable Plan plan,
            @Nullable Event<C> event,
            boolean byForce) {
        if (event != null) {
            audience.foretell(event);
        }
        end(Outcome.RUNNING);
        if (goal != null) {
            execution.aim(goal, target);
            execution.load(requireNonNull(plan));
            history.began(goal);
            forced = byForce;
        }
        if (event != null) {
            audience.tellListeners(event);
        }
    }

    /** Settles whether the goal is still in hand, before it is weighed against others. */
    void catchUp() {
        if (goal() != null) {
            execution.catchUp();
            endIfDone();
            dropIfMoot();
        }
    }

    void step(double seconds) {
        if (goal() != null) {
            execution.step(seconds);
            endIfDone();
        }
    }

    /** Ends the goal if its target or its agent is gone. An action that used its target up still gets the verdict on its post. */
    void dropIfMoot() {
        if (goal() != null && execution.isMoot() && (agent.isDespawned() || !execution.isVerifying())) {
            drop(agent.isDespawned() ? "the agent is gone" : "its target is gone");
        }
    }

    /** Moves over to the brain's new design. It calls nothing of the game's, which {@link #recoverFromSwap} is left to do. */
    void follow(Blueprint old, Chooser chooser) {
        Routine goal = goal();
        Target target = target();
        if (goal == null || upheaval == Upheaval.GOAL_GONE) {
            return;
        }
        Routine same = agent.brain().blueprint().routine(goal.name());
        if (same == null || !chooser.offers(same, target == null ? null : target.facts())) {
            upheaval = Upheaval.GOAL_GONE;
            return;
        }
        execution.aim(same, target);
        if (upheaval == Upheaval.NONE && !course.follow(old)) {
            upheaval = Upheaval.PLAN_CHANGED;
        }
    }

    void recoverFromSwap() {
        // Even storing the value that is there costs the collector's write barrier, in every step of every agent.
        if (upheaval == Upheaval.NONE) {
            return;
        }
        Upheaval met = upheaval;
        upheaval = Upheaval.NONE;
        if (met == Upheaval.GOAL_GONE) {
            drop("the new design does not have it for this agent");
        } else {
            planAgain(requireNonNull(goal()), target());
        }
    }

    private void planAgain(Routine goal, @Nullable Target target) {
        if (execution.abandon() == Outcome.FAILURE) {
            end(Outcome.FAILURE);
            return;
        }
        agent.senses().refresh();
        Plan plan = agent.planning().planFor(goal, target == null ? null : target.facts());
        if (plan == null) {
            drop("it has no plan in the new design");
        } else {
            execution.load(plan);
            agent.note(goal.label(target) + " starts over, as the new design changes its tasks");
        }
    }

    private void drop(String why) {
        Routine dropped = requireNonNull(goal());
        Target aim = target();
        end(Outcome.RUNNING);
        if (audience.isPresent()) {
            audience.tell(
                    new Event<>(agent, Event.Kind.SWITCH, null, dropped.label(aim) + " is dropped: " + why, null));
        }
    }

    private void endIfDone() {
        if (execution.outcome() != Outcome.RUNNING) {
            end(execution.outcome());
        }
    }

    private void end(Outcome reached) {
        Routine ended = goal();
        Target aim = target();
        if (ended == null) {
            return;
        }
        execution.aim(null, null);
        forced = false;
        Outcome outcome = execution.abandon() == Outcome.FAILURE ? Outcome.FAILURE : reached;
        history.ended(aim, outcome);
        if (outcome == Outcome.SUCCESS && audience.isPresent()) {
            audience.tell(new Event<>(agent, Event.Kind.SUCCESS, ended.name(), ended.label(aim) + " succeeded", null));
        } else if (outcome == Outcome.FAILURE && audience.isPresent()) {
            Setback setback = execution.setback();
            audience.tell(new Event<>(
                    agent, Event.Kind.FAILURE, ended.name(), setback.describe(ended, aim), setback.thrown()));
        }
    }
}
