package dev.ponder.editor.explain;

import dev.ponder.design.Condition;
import dev.ponder.plan.Obstacle;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import dev.ponder.text.Keyword;
import org.jspecify.annotations.Nullable;

/**
 * Something that a task needs before it can start.
 *
 * @param task its task index
 * @param label what it needs, in words
 * @param condition for a condition, that part of a {@code pre} or {@code while}; for a cost, its formula
 * @param input for a plain part of a formula, the input that it is about
 */
public record TaskCondition(
        int task,
        String taskName,
        Kind kind,
        String label,
        @Nullable Condition condition,
        @Nullable String input) {
    /** What is needed. */
    public enum Kind implements Keyword {
        CONDITION,
        COST,
        PICK,
        COOLDOWN
    }

    static TaskCondition of(Scorer scorer, Obstacle obstacle) {
        CompiledTask task = obstacle.task();
        if (!(obstacle instanceof UnmetCondition unmet)) {
            Kind kind = obstacle instanceof Obstacle.Cooling ? Kind.COOLDOWN : Kind.PICK;
            return new TaskCondition(task.index(), task.name(), kind, obstacle.label(), null, null);
        }
        CompiledCondition condition = unmet.condition();
        Expression subject = condition.value();
        while (subject.operands().length > 0) {
            subject = subject.operands()[subject.operands()[0].op() == Op.CONSTANT ? subject.operands().length - 1 : 0];
        }
        return new TaskCondition(
                task.index(),
                task.name(),
                condition == task.rules().finiteCost() ? Kind.COST : Kind.CONDITION,
                condition.label(),
                scorer.compilation().conditions().get(condition.index()),
                condition.isFormula() || subject.input() == null
                        ? null
                        : subject.input().name());
    }

    /** Returns it as what a helper is for: "wood >= 1 (Sell)". */
    public String asPurpose() {
        return kind == Kind.COST ? "the cost of " + taskName : toString();
    }

    @Override
    public String toString() {
        return label + " (" + taskName + ")";
    }
}
