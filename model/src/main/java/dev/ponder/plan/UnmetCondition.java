package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;

/** A condition that stands in the way, and the task that has it. */
public record UnmetCondition(CompiledTask task, CompiledCondition condition) implements Obstacle {
    @Override
    public String label() {
        return condition.label();
    }
}
