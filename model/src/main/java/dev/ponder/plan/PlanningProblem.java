package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledProfile;
import dev.ponder.score.Blackboard;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What to plan. It is reused, and must not change while a {@link Planner} works on it. */
public final class PlanningProblem {
    private static final int[] NONE = {};

    /** The tasks that may not be added as helpers. */
    public final BitSet avoided = new BitSet();
    /** The tasks that are cooling down, which no plan may have. */
    public final BitSet cooling = new BitSet();

    /** * The running nodes, from the top of the plan down, each one deeper than the last. With any, only what is left of
     * that plan is asked for: the last starts its steps again or takes another option, and those above it go on from
     * where they are. None has its {@code pre} checked again, and the answer begins with these same nodes.
     */
    public final Plan underway = new Plan();
    /**
     * With any nodes, only the helpers are chosen afresh. It has the running nodes, and then all that is left of the goal's own tree,
     * whose options and targets stay. The last running node then goes on from where it is.
     */
    public final Plan kept = new Plan();

    /** The options that the last running node may not take. */
    public final BitSet ruledOut = new BitSet();

    public int goal;
    public @Nullable Blackboard target;
    CompiledProfile profile = CompiledProfile.NONE;
    int[] firstOptions = NONE;
    int @Nullable [] steps;
    boolean sameState;
    private @Nullable Blackboard own;

    /** Asks for the whole plan of the task at that position, and forgets all else that was asked before. */
    public PlanningProblem reset(int newGoal, Blackboard newOwn, @Nullable Blackboard newTarget) {
        goal = newGoal;
        own = newOwn;
        target = newTarget;
        avoided.clear();
        cooling.clear();
        profile = CompiledProfile.NONE;
        underway.truncate(0);
        kept.truncate(0);
        ruledOut.clear();
        firstOptions = NONE;
        steps = null;
        sameState = false;
        return this;
    }

    public Blackboard own() {
        return requireNonNull(own);
    }

    public CompiledProfile profile() {
        return profile;
    }

    /** Has picks score their candidates with a profile's overrides. */
    public PlanningProblem withProfile(CompiledProfile newProfile) {
        profile = newProfile;
        return this;
    }

    /**
     * Fixes the first choices of the goal's own tree, in the order in which they run, to learn what comes of them. The option of a pick
     * is the rank of its candidate.
     */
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
     * Lets the planner's next start use its copy of the blackboards, if they are the ones of its last problem. It then
     * keeps what it has learnt to be out of reach, so that trying many goals in turn costs no more than the size of the
     * design.
     */
    public PlanningProblem inSameState() {
        sameState = true;
        return this;
    }

    boolean allows(AgendaItem choice, int option) {
        return !choice.started || !ruledOut.get(option);
    }
}
