package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledDesign;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/** A copy of the real state, from which a plan starts. A predicate is asked of the real blackboard when it is first needed. */
final class InitialState {
    final Blackboard own;
    final Blackboard target;
    /** It changes whenever the values may have. */
    int version;

    @Nullable
    Blackboard realTarget;

    private final boolean needsAllTargets;
    private @Nullable Blackboard realOwn;

    InitialState(CompiledDesign design) {
        own = Blackboard.ofAgent(design);
        target = own.newTarget(design, "", "");
        needsAllTargets = design.lookups().conditionsReadAllTargets();
        own.answerWith(predicate -> requireNonNull(realOwn).ask(predicate));
        target.answerWith(predicate -> requireNonNull(realTarget).ask(predicate));
    }

    /** Overwrites an agent's blackboard and its target's with these. */
    void copyTo(Blackboard otherOwn, Blackboard otherTarget) {
        copy(own, target, otherOwn, otherTarget);
    }

    void take(PlanningProblem problem) {
        if (!problem.sameState || problem.own() != realOwn || problem.target != realTarget) {
            version++;
            realOwn = problem.own();
            realTarget = problem.target;
            copy(realOwn, realTarget == null ? target : realTarget, own, target);
        }
        problem.sameState = false;
    }

    /** Returns whether a value is the target's when there is none, so that nothing can make it known. */
    boolean lacks(Expression value) {
        return realTarget == null && value.readsTarget();
    }

    private void copy(Blackboard fromOwn, Blackboard fromTarget, Blackboard toOwn, Blackboard toTarget) {
        toOwn.copyValues(fromOwn);
        toTarget.copyValues(fromTarget);
        if (needsAllTargets) {
            toOwn.copyTargets(fromOwn, fromTarget, toTarget);
        }
    }
}
