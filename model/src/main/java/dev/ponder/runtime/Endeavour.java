package dev.ponder.runtime;

import dev.ponder.situation.Pursuit;
import org.jspecify.annotations.Nullable;

/** The goal that an agent has in hand, from when it is taken up until it ends. */
final class Endeavour<C> {
    private final Agent<C> agent;
    private final Audience<C> audience;
    private final History history;
    private final Performance<C> performance;
    private @Nullable Routine goal;
    private @Nullable Target target;

    Endeavour(Agent<C> agent, History history) {
        this.agent = agent;
        this.history = history;
        audience = agent.brain().audience();
        performance = new Performance<>(agent);
    }

    @Nullable
    Routine goal() {
        return goal;
    }

    @Nullable
    Target target() {
        return target;
    }

    @Nullable
    Pursuit pursuit() {
        return goal == null ? null : new Pursuit(goal.name(), target == null ? null : target.id());
    }

    boolean isInterruptible() {
        return goal == null || goal.task().contract().interruptible();
    }

    /** Drops the goal in hand for another, or for none. The event is null if nobody would hear it. */
    void switchTo(@Nullable Routine newGoal, @Nullable Target newTarget, @Nullable Event<C> event) {
        if (event != null) {
            audience.foretell(event);
        }
        end(Outcome.RUNNING);
        goal = newGoal;
        target = newTarget;
        if (newGoal != null) {
            history.began(newGoal);
        }
        if (event != null) {
            audience.tellListeners(event);
        }
        // The old action's stop, or a listener, may have taken the agent or the target away.
        if (newGoal != null && !isMoot() && performance.start(newGoal, newTarget) == Outcome.FAILURE) {
            end(Outcome.FAILURE);
        }
    }

    void step(double seconds) {
        Outcome outcome = goal == null ? Outcome.RUNNING : performance.step(seconds);
        if (outcome != Outcome.RUNNING) {
            end(outcome);
        }
    }

    /** Ends the goal if its target or its agent is gone. */
    void dropIfMoot() {
        if (goal == null || !isMoot()) {
            return;
        }
        Routine dropped = goal;
        Target aim = target;
        end(Outcome.RUNNING);
        if (audience.isPresent()) {
            String why = agent.isDespawned() ? "the agent is gone" : "its target is gone";
            audience.tell(
                    new Event<>(agent, Event.Kind.SWITCH, null, dropped.label(aim) + " is dropped: " + why, null));
        }
    }

    private boolean isMoot() {
        return agent.isDespawned() || (target != null && target.isRemoved());
    }

    private void end(Outcome reached) {
        Routine ended = goal;
        Target aim = target;
        if (ended == null) {
            return;
        }
        goal = null;
        target = null;
        Outcome outcome = performance.stop(reached);
        history.ended(ended, aim, outcome);
        if (outcome == Outcome.SUCCESS && audience.isPresent()) {
            audience.tell(new Event<>(agent, Event.Kind.SUCCESS, ended.name(), ended.label(aim) + " succeeded", null));
        } else if (outcome == Outcome.FAILURE && audience.isPresent()) {
            audience.tell(new Event<>(
                    agent,
                    Event.Kind.FAILURE,
                    ended.name(),
                    ended.label(aim) + " failed: " + performance.whyItFailed(),
                    performance.thrown()));
        }
    }
}
