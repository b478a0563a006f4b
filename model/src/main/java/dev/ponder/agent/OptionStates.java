package dev.ponder.agent;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** How the options of a running abstract task stand, by their positions. */
final class OptionStates {
    final BitSet failed = new BitSet();
    /** Those that were last seen unable to start. */
    final BitSet closed = new BitSet();
    /** Those that have just turned able to. */
    final BitSet opened = new BitSet();

    private final BitSet unopened = new BitSet();

    /** Returns the first of a task's pre and while that does not hold, or null. */
    static @Nullable CompiledCondition unmetCondition(CompiledTask task, Blackboard own, @Nullable Blackboard target) {
        CompiledCondition unmet = ExpressionEvaluator.firstUnmet(task.rules().pre(), own, target);
        return unmet != null
                ? unmet
                : ExpressionEvaluator.firstUnmet(task.rules().during(), own, target);
    }

    /**
     * Returns whether the conditions of an option before the one taken have turned from false to true.
     *
     * @param free whether the task may go back now; if not, an opening is kept for when it may
     */
    boolean seesOpening(AgentCore agent, CompiledTask task, int taken, boolean free) {
        opened.clear();
        for (int option = 0; option < taken; option++) {
            if (!isOpen(agent, task.body().children()[option])) {
                closed.set(option);
            } else if (free && closed.get(option)) {
                closed.clear(option);
                opened.set(option);
            }
        }
        return !opened.isEmpty();
    }

    BitSet allButOpened(CompiledTask task) {
        unopened.set(0, task.body().children().length);
        unopened.andNot(opened);
        return unopened;
    }

    /**
     * Returns whether a task could start with no helper: it, and the task that it starts with, which for an abstract
     * one is any option.
     */
    private static boolean isOpen(AgentCore agent, int index) {
        CompiledTask task = agent.brain.design.tasks[index];
        if (unmetCondition(task, agent.board(), agent.runner.targetBoard()) != null) {
            return false;
        }
        int[] children = task.body().children();
        boolean open = children.length == 0;
        for (int i = 0; !open && i < (task.kind() == TaskKind.ABSTRACT ? children.length : 1); i++) {
            open = isOpen(agent, children[i]);
        }
        return open;
    }
}
