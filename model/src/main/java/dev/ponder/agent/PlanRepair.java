package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Budget;
import dev.ponder.plan.Plan;
import dev.ponder.plan.PlanningProblem;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One agent's search for the rest of its plan, after a failure or to go back to an earlier option. */
final class PlanRepair {
    private final AgentCore agent;
    private @Nullable PlanSearch search;
    private int level;

    PlanRepair(AgentCore agent) {
        this.agent = agent;
    }

    /**
     * Plans on from the running task at that level, and returns whether the search has ended. Asked the same again, it goes on
     * from where it paused.
     */
    boolean run(int newLevel, BitSet ruledOut) {
        Budget budget = agent.budget();
        if (search == null && agent.pauseState() == PausedAgents.State.WAITING && budget.isSpent()) {
            return false;
        }
        if (search == null || level != newLevel || !search.problem().ruledOut().equals(ruledOut)) {
            search = search != null ? search : agent.brain().pool().takeSearch();
            level = newLevel;
            ActiveGoal active = agent.active();
            PlanningProblem problem =
                    search.begin(agent, requireNonNull(active.goal()).index(), TargetCore.boardOf(active.target()));
            active.cursor().addPath(level, problem.underway());
            problem.ruledOut().or(ruledOut);
        }
        boolean ended = search.finish(budget);
        if (!ended && !agent.brain().paused().admit(agent)) {
            release();
        }
        return ended;
    }

    /** Returns what the search that has just ended found, until {@link #release}. */
    @Nullable
    Plan plan() {
        return requireNonNull(search).result().isFound() ? search.plan() : null;
    }

    /** Works on a paused search. The next {@link #run} takes up its result. */
    void advance(Budget budget) {
        if (search != null) {
            search.advance(budget);
        }
    }

    boolean isOpen() {
        return search != null;
    }

    boolean isSearching() {
        return search != null && !search.hasEnded();
    }

    /** Gives up a search for a task that has ended. */
    void releaseFrom(int depth) {
        if (level >= depth) {
            release();
        }
    }

    void release() {
        if (search != null) {
            agent.brain().pool().give(search);
            search = null;
        }
    }
}
