package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Budget;
import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.TaskKind;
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
        agent.perception.lookAround();
        if (search == null
                || level != newLevel
                || !search.problem.ruledOut.equals(ruledOut)
                || keeping != (search.problem.kept.size() > 0)) {
            search = search != null ? search : agent.brain.design.takeSearch();
            level = newLevel;
            begin(agent, search, keeping);
            search.problem.ruledOut.or(ruledOut);
        }
        boolean ended = search.finish(budget);
        if (!ended && !agent.brain.paused.admit(agent)) {
            release();
        }
        return ended;
    }

    void save(SaveWriter out) {
        out.flag(search != null);
        if (search != null) {
            out.integer(level);
            out.flag(search.problem.kept.size() > 0);
            out.bits(search.problem.ruledOut);
            search.save(out);
        }
    }

    void restore(SaveReader in, AgentCore agent) {
        if (in.flag()) {
            PlanCursor cursor = agent.runner.cursor;
            level = in.belowOrNone(cursor.depth);
            boolean keeping = in.flag();
            in.require(
                    agent.active.goal != null
                            && (keeping
                                    ? level == cursor.depth - 1
                                            && agent.runner.phase == PlanRunner.Phase.READY
                                            && cursor.hasNext()
                                            && !cursor.isInHelper()
                                    : level >= 0 && cursor.frames[level].task.kind() != TaskKind.SIMPLE),
                    "a search does not suit its plan");
            search = agent.brain.design.takeSearch();
            begin(agent, search, keeping);
            in.bits(search.problem.ruledOut, CompiledDesign.MAX_CONSIDERATIONS);
            search.restore(in);
        }
    }

    private void begin(AgentCore agent, PlanSearch started, boolean keeping) {
        started.begin(agent, requireNonNull(agent.active.goal).index(), agent.runner.targetBoard());
        agent.runner.cursor.addPath(level, started.problem.underway);
        if (keeping) {
            agent.runner.cursor.addPending(started.problem.kept, false);
        }
    }
}
