package dev.ponder.agent;

import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import java.util.BitSet;
import java.util.List;

/** How the options of a running abstract task stand, by their positions. */
final class OptionStates {
    final BitSet failed = new BitSet();

    /** Those in whose tree a condition has just turned true. */
    final BitSet opened = new BitSet();

    /** The positions of the {@link PreemptTriggers} that were last seen false. */
    private final BitSet unmet = new BitSet();

    private final BitSet unopened = new BitSet();

    boolean isBlank() {
        return failed.isEmpty() && unmet.isEmpty();
    }

    void save(SaveWriter out) {
        out.bits(failed);
        out.bits(unmet);
    }

    void restore(SaveReader in) {
        in.bits(failed, CompiledDesign.MAX_CONSIDERATIONS);
        in.bits(unmet, CompiledDesign.MAX_CONSIDERATIONS);
    }

    /** Forgets how the conditions stood. */
    void reset() {
        unmet.clear();
    }

    /**
     * Returns whether a condition of an option before the one taken has turned from false to true.
     *
     * @param free whether the task may go back now; if not, an opening is kept for when it may
     */
    boolean seesOpening(AgentCore agent, TaskFrame choice, int taken, boolean free) {
        List<PreemptTriggers.Trigger> triggers = agent.brain.design.triggers(choice.task).all;
        Blackboard target = agent.runner.boardOf(choice.node);
        opened.clear();
        if (taken > 0 && agent.brain.design.tables.lookups().picks()) {
            agent.perception.lookAround();
        }
        for (int i = 0; i < triggers.size() && triggers.get(i).option() < taken; i++) {
            if (!triggers.get(i).holds(agent.board(), target, agent.runner.targetBoard())) {
                unmet.set(i);
            } else if (free && unmet.get(i)) {
                unmet.clear(i);
                opened.set(triggers.get(i).option());
            }
        }
        return !opened.isEmpty();
    }

    /** Has the options that have just opened be seen to open again, for as long as any of their conditions holds. */
    void keepOpenings(List<PreemptTriggers.Trigger> triggers) {
        for (int i = 0; i < triggers.size(); i++) {
            unmet.set(i, unmet.get(i) || opened.get(triggers.get(i).option()));
        }
    }

    BitSet allButOpened(CompiledTask task) {
        unopened.set(0, task.body().children().length);
        unopened.andNot(opened);
        return unopened;
    }
}
