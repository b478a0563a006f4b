package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.former.plan.Check;
import dev.ponder.former.plan.Plan;
import dev.ponder.former.plan.PlanNode;
import dev.ponder.former.score.Facts;
import dev.ponder.program.TaskKind;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries out a plan: starts its tasks in turn, holds them to their conditions, and lets a failure rise to a task that handles it.
 *
 * <p>A game sets its inputs between frames, so as an action ends they may not yet show what it did. Whatever depends on them waits for the
 * next frame: the next task's start, a new plan, and the verdict on a {@code post} that looks false.
 */
final class Execution<C> {
    private enum Phase {
        /** The next task may start. */
        READY,
        ACTING,
        /** The innermost task is done, but for its post. */
        VERIFYING,
        /** The innermost task has a failure to handle. */
        RECOVERING,
        SUCCEEDED,
        FAILED
    }

    private final Agent<C> agent;
    private final Audience<C> audience;
    private final History history;
    private final Course course;
    private final Performance<C> performance;
    private final Setback setback = new Setback();
    private Phase phase = Phase.READY;
    private @Nullable Routine goal;
    private @Nullable Target target;
    private long frame;
    private boolean guarded;
    private boolean targetGone;

    Execution(Agent<C> agent, History history, Course course) {
        this.agent = agent;
        this.history = history;
        this.course = course;
        audience = agent.brain().audience();
        performance = new Performance<>(agent);
    }

    /** Says what the course is a plan for; null for nothing. */
    void aim(@Nullable Routine newGoal, @Nullable Target newTarget) {
        goal = newGoal;
        target = newTarget;
        targetGone = newTarget != null && newTarget.isRemoved();
    }

    void forget(Target removed) {
        targetGone |= removed == target;
    }

    @Nullable
    Routine goal() {
        return goal;
    }

    @Nullable
    Target target() {
        return target;
    }

    void load(Plan plan) {
        course.clear();
        course.adopt(plan.nodes());
        phase = Phase.READY;
    }

    /** Returns where the whole plan stands. */
    Outcome outcome() {
        return phase == Phase.SUCCEEDED ? Outcome.SUCCESS : phase == Phase.FAILED ? Outcome.FAILURE : Outcome.RUNNING;
    }

    Setback setback() {
        return setback;
    }

    boolean isActing() {
        return phase == Phase.ACTING;
    }

    boolean isVerifying() {
        return phase == Phase.VERIFYING;
    }

    /** Returns whether the agent or the target is gone, as any action or listener may bring about. */
    boolean isMoot() {
        return agent.isDespawned() || targetGone;
    }

    /** Settles what the last frame left open, and starts nothing. */
    void catchUp() {
        if (phase == Phase.VERIFYING) {
            finishTasks(false);
        }
        while (phase == Phase.RECOVERING && !isMoot() && !mustWait(course.innermost())) {
            recover();
        }
    }

    /** Goes on until an action has been started, the plan has ended or a frame must pass. */
    void proceed() {
        for (catchUp(); phase == Phase.READY && !isMoot(); catchUp()) {
            if (!course.hasNext()) {
                finishTasks(false);
            } else if (startNext()) {
                return;
            }
        }
    }

    void step(double seconds) {
        // Most steps have nothing to watch. In a crowd, each object that they leave alone is a cache miss saved.
        if (phase != Phase.ACTING || guarded) {
            agent.senses().refresh(aim());
            catchUp();
            if (phase == Phase.READY || phase == Phase.ACTING) {
                watch();
            }
            proceed();
            course.age(seconds);
        }
        if (phase == Phase.ACTING && !isMoot()) {
            Outcome outcome = performance.step(seconds);
            if (outcome != Outcome.RUNNING) {
                endAction(outcome);
            } else if (guarded) {
                failIfOverdue();
            }
        }
        frame++;
    }

    /** Gives up the plan, and returns how it ended: cut short, unless stopping its action throws. */
    Outcome abandon() {
        boolean unreported = phase == Phase.RECOVERING;
        phase = Phase.READY;
        course.clear();
        if (unreported && audience.isPresent()) {
            tell(Event.Kind.FAILURE, setback.origin(), setback.describe(setback.origin(), null), setback.thrown());
        }
        Outcome outcome = performance.stop(Outcome.RUNNING);
        if (outcome == Outcome.FAILURE) {
            setback.record(performance.routine(), Setback.Cause.ACTION, null);
            setback.hear(performance);
        }
        return outcome;
    }

    /** Returns whether that called on an action. */
    private boolean startNext() {
        Stage stage = course.enterNext();
        stage.begin(frame);
        Check unmet = stage.routine().obstacle(agent.facts(), aim());
        if (unmet != null) {
            fail(course.depth() - 1, Setback.Cause.PRE, unmet);
            return false;
        }
        if (stage.routine().kind() != TaskKind.SIMPLE) {
            stage.watchEarlierOptions(agent.facts(), aim());
            return false;
        }
        phase = Phase.ACTING;
        guarded = course.isGuarded();
        if (performance.start(stage.routine(), stage.node().args(), target) == Outcome.FAILURE) {
            endAction(Outcome.FAILURE);
        }
        return true;
    }

    private void endAction(Outcome reached) {
        if (performance.stop(reached) == Outcome.SUCCESS) {
            agent.senses().refresh(aim());
            finishTasks(true);
        } else {
            setback.record(performance.routine(), Setback.Cause.ACTION, null);
            setback.hear(performance);
            rise();
        }
    }

    /** Leaves each task that has nothing more to do. */
    private void finishTasks(boolean inputsMayLag) {
        while (!course.hasNext() && course.depth() > 0) {
            Routine task = course.innermost().routine();
            Check unmet = Routine.firstUnmet(task.operator().post(), agent.facts(), aim());
            if (unmet == null) {
                course.leave();
                continue;
            }
            setback.record(task, Setback.Cause.POST, unmet);
            if (inputsMayLag) {
                phase = Phase.VERIFYING;
            } else if (task.kind() == TaskKind.RECURSIVE) {
                phase = Phase.RECOVERING;
            } else {
                rise();
            }
            return;
        }
        phase = course.hasNext() ? Phase.READY : Phase.SUCCEEDED;
    }

    /** Looks at the running tasks from the outside in, since what ends an outer one makes those inside it beside the point. */
    private void watch() {
        boolean free = course.isInterruptible();
        for (int level = 0; level < course.depth(); level++) {
            Stage stage = course.stage(level);
            Check unmet = Routine.firstUnmet(stage.routine().operator().during(), agent.facts(), aim());
            if (unmet != null || stage.isOverdue()) {
                fail(level, unmet != null ? Setback.Cause.WHILE : Setback.Cause.TIMEOUT, unmet);
                return;
            }
            if (stage.seesOpening(agent.facts(), aim(), free)) {
                goBack(level);
            }
        }
    }

    private void failIfOverdue() {
        for (int level = 0; level < course.depth(); level++) {
            if (course.stage(level).isOverdue()) {
                fail(level, Setback.Cause.TIMEOUT, null);
                return;
            }
        }
    }

    private void fail(int level, Setback.Cause cause, @Nullable Check unmet) {
        setback.record(course.stage(level).routine(), cause, unmet);
        if (phase == Phase.ACTING) {
            performance.stop(level == course.depth() - 1 ? Outcome.FAILURE : Outcome.RUNNING);
            setback.hear(performance);
        }
        course.leaveAllInside(level);
        rise();
    }

    /** Leaves the innermost task, which has failed, and each around it that has no other way to go on. */
    private void rise() {
        phase = Phase.FAILED;
        while (phase == Phase.FAILED && course.depth() > 0) {
            PlanNode failed = course.leave().node();
            if (failed.helper()) {
                history.helperFailed(requireNonNull(goal), failed.name());
            }
            if (course.depth() > 0 && course.innermost().routine().kind() != TaskKind.COMPOUND) {
                phase = Phase.RECOVERING;
            }
        }
    }

    private boolean mustWait(Stage handler) {
        return handler.routine().kind() == TaskKind.RECURSIVE
                && handler.hasAttemptsLeft()
                && handler.beganAttemptIn(frame);
    }

    private void recover() {
        Stage handler = course.innermost();
        boolean hasOptions = handler.routine().kind() == TaskKind.ABSTRACT;
        Routine failed = hasOptions ? handler.option() : setback.origin();
        Plan plan = hasOptions
                ? resume(course.depth() - 1, handler.ruleOutOption(agent.facts(), aim()))
                : handler.hasAttemptsLeft() ? resume(course.depth() - 1, Set.of()) : null;
        if (plan == null) {
            setback.passedBy(handler);
            rise();
            return;
        }
        if (!hasOptions) {
            handler.beginAttempt(frame);
        }
        adopt(plan);
        if (audience.isPresent()) {
            Routine tried = hasOptions ? handler.option() : handler.routine();
            int attempts = tried.task().method().attempts();
            String again = hasOptions
                    ? ""
                    : " again (attempt " + handler.attempt() + (attempts == 0 ? "" : " of " + attempts) + ")";
            tell(
                    Event.Kind.FALLBACK,
                    tried,
                    setback.describe(failed, null) + "; trying " + tried.name() + again,
                    setback.thrown());
        }
    }

    private void goBack(int level) {
        Stage stage = course.stage(level);
        Routine left = stage.option();
        Plan plan = resume(level, stage.allButOpenings());
        if (plan == null) {
            return;
        }
        Exception thrown = performance.stop(Outcome.RUNNING) == Outcome.FAILURE ? performance.thrown() : null;
        course.leaveAllInside(level);
        stage.forgetFailures();
        adopt(plan);
        if (audience.isPresent()) {
            tell(
                    Event.Kind.FALLBACK,
                    stage.option(),
                    "the conditions of " + stage.option().name() + " have become true; going back to it from "
                            + left.name(),
                    thrown);
        }
    }

    private @Nullable Plan resume(int level, Set<Integer> ruledOut) {
        return agent.planning().resume(requireNonNull(goal), aim(), course.pathTo(level), ruledOut);
    }

    private void adopt(Plan plan) {
        course.adopt(plan.nodes());
        course.innermost().watchEarlierOptions(agent.facts(), aim());
        phase = Phase.READY;
    }

    private void tell(Event.Kind kind, Routine task, String text, @Nullable Exception thrown) {
        audience.tell(new Event<>(agent, kind, task.name(), text, thrown));
    }

    private @Nullable Facts aim() {
        return target == null ? null : target.facts();
    }
}
