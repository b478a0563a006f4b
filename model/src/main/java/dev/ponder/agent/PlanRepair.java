package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Budget;
import dev.ponder.plan.Plan;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One agent's search for the rest of its plan, after a failure or to go back to an earlier option. */
final class PlanRepair {
    @Nullable
    PlanSearch search;
    /** That of the running task which it plans on from. */
    int level;

    /** Returns whether the search has ended. Asked the same again, it goes on from where it paused. */
    boolean run(AgentCore agent, int newLevel, BitSet ruledOut) {
        Budget budget = agent.budget();
        if (search == null && agent.pauseState == PausedAgents.State.WAITING && budget.isSpent()) {
            return false;
        }
        if (search == null || level != newLevel || !search.problem.ruledOut.equals(ruledOut)) {
            search = search != null ? search : agent.brain.design.takeSearch();
            level = newLevel;
            search.begin(agent, requireNonNull(agent.active.goal).index(), agent.runner.targetBoard());
            agent.runner.cursor.addPath(level, search.problem.underway);
            search.problem.ruledOut.or(ruledOut);
        }
        boolean ended = search.finish(budget);
        if (!ended && !agent.brain.paused.admit(agent)) {
            release();
        }
        return ended;
    }

    /** Returns what the search that has just ended found, until {@link #release}. */
    @Nullable
    Plan plan() {
        return requireNonNull(search).result.isFound() ? search.plan : null;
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
}
