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

    private @Nullable Blackboard realOwn;

    InitialState(CompiledDesign design) {
        own = Blackboard.ofAgent(design);
        target = Blackboard.ofTarget(design, "", "");
        own.answerWith(predicate -> requireNonNull(realOwn).ask(predicate));
        target.answerWith(predicate -> requireNonNull(realTarget).ask(predicate));
    }

    static void copy(Blackboard from, Blackboard to) {
        System.arraycopy(from.numbers(), 0, to.numbers(), 0, to.numbers().length);
    }

    void take(PlanningProblem problem) {
        if (!problem.sameState || problem.own() != realOwn || problem.target != realTarget) {
            version++;
            realOwn = problem.own();
            realTarget = problem.target;
            copy(realOwn, own);
            copy(realTarget == null ? target : realTarget, target);
        }
        problem.sameState = false;
    }

    /** Returns whether a value is the target's when there is none, so that nothing can make it known. */
    boolean lacks(Expression value) {
        return realTarget == null && value.readsTarget();
    }
}
