package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Budget;
import dev.ponder.plan.Plan;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One agent's search for the rest of its plan: after a failure, to go back to an earlier option, or to choose the helpers afresh. */
final class PlanRepair {
    private static final BitSet NO_OPTIONS = new BitSet();

    @Nullable
    PlanSearch search;

    /** That of the running task which it plans on from. */
    int level;

    /** Returns whether the search has ended. Asked the same again, it goes on from where it paused. */
    boolean run(AgentCore agent, int newLevel, @Nullable BitSet ruledOut) {
        return run(agent, newLevel, ruledOut != null ? ruledOut : NO_OPTIONS, false);
    }

    /** Does the same for new helpers, with all that is left of the goal's own tree kept. */
    boolean replan(AgentCore agent) {
        return run(agent, agent.runner.cursor.depth - 1, NO_OPTIONS, true);
    }

    /**
     * Returns what the search that has just ended found, until {@link #release}, with its claims taken. It is null if there is no
     * plan, or a claim is refused.
     */
    @Nullable
    Plan take(AgentCore agent) {
        PlanSearch ended = requireNonNull(search);
        return ended.result.isFound() && agent.claims.take(ended.problem.goal, ended.problem.target, ended.plan)
                ? ended.plan
                : null;
    }

    /** Works on a paused search. The next {@link #run} takes up its result. */
    void advance(Budget budget) {
        if (search != null) {
            search.advance(budget);
        }
    }

    void release() {
        if (search != null) {
            search.release();
            search = null;
        }
    }

    private boolean run(AgentCore agent, int newLevel, BitSet ruledOut, boolean keeping) {
        Budget budget = agent.budget();
        if (search == null && agent.pauseState == PausedAgents.State.WAITING && budget.isSpent()) {
            return false;
        }
        agent.perception.markTaken();
        if (search == null
                || level != newLevel
                || !search.problem.ruledOut.equals(ruledOut)
                || keeping != (search.problem.kept.size() > 0)) {
            search = search != null ? search : agent.brain.design.takeSearch();
            level = newLevel;
            search.begin(agent, requireNonNull(agent.active.goal).index(), agent.runner.targetBoard());
            agent.runner.cursor.addPath(level, search.problem.underway);
            search.problem.ruledOut.or(ruledOut);
            if (keeping) {
                agent.runner.cursor.addPending(search.problem.kept, false);
            }
        }
        boolean ended = search.finish(budget);
        if (!ended && !agent.brain.paused.admit(agent)) {
            release();
        }
        return ended;
    }
}
