package dev.ponder.agent;

import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/** Lets a simulated game bring about what a task of any kind has done, before its {@code post} is checked. */
@FunctionalInterface
public interface TaskEndCallback {
    void apply(CompiledTask task, @Nullable Blackboard target, @Nullable Blackboard goalTarget);
}
