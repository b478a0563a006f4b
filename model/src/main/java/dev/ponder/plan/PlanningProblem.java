package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.score.Blackboard;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What to plan. It is reused, and must not change while a {@link Planner} works on it. */
public final class PlanningProblem {
    private static final int[] NONE = {};

    private final BitSet avoided = new BitSet();
    private final Plan underway = new Plan();
    private final BitSet ruledOut = new BitSet();
    private int goal;
    private @Nullable Blackboard own;
    private @Nullable Blackboard target;
    private int[] firstOptions = NONE;
    private int @Nullable [] steps;
    private boolean sameState;

    /** Asks for the whole plan of the task at that position, and forgets all else that was asked before. */
    public PlanningProblem reset(int newGoal, Blackboard newOwn, @Nullable Blackboard newTarget) {
        goal = newGoal;
        own = newOwn;
        target = newTarget;
        avoided.clear();
        underway.truncate(0);
        ruledOut.clear();
        firstOptions = NONE;
        steps = null;
        sameState = false;
        return this;
    }

    /** Returns the tasks that may not be added as helpers, for the caller to fill. */
    public BitSet avoided() {
        return avoided;
    }

    /**
     * Returns the running nodes, for the caller to fill from the top of the plan down, each one deeper than the last. With any,
     * only what is left of that plan is asked for: the last starts its steps again or takes another option, and those above it go
     * on from where they are. None has its {@code pre} checked again, and the answer begins with these same nodes.
     */
    public Plan underway() {
        return underway;
    }

    /** Returns the options that the last running node may not take, for the caller to fill. */
    public BitSet ruledOut() {
        return ruledOut;
    }

    /** Fixes the first choices of the goal's own tree, in the order in which they run, to learn what comes of them. */
    public PlanningProblem withFirstOptions(int... options) {
        firstOptions = options;
        return this;
    }

    /** Admits only plans whose simple tasks are these, in this order. */
    public PlanningProblem withSteps(int... tasks) {
        steps = tasks;
        return this;
    }

    /**
     * Lets the planner start from its copy of the blackboards, if they are the ones of its last problem. It then keeps what it has
     * learnt to be out of reach, so that trying many goals in turn costs no more than the size of the design.
     */
    public PlanningProblem inSameState() {
        sameState = true;
        return this;
    }

    boolean isSameState() {
        return sameState;
    }

    boolean allows(AgendaItem choice, int option) {
        return !choice.started || !ruledOut.get(option);
    }

    int goal() {
        return goal;
    }

    Blackboard own() {
        return requireNonNull(own);
    }

    @Nullable
    Blackboard target() {
        return target;
    }

    int[] firstOptions() {
        return firstOptions;
    }

    int @Nullable [] steps() {
        return steps;
    }
}
