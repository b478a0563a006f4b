package dev.ponder.former.plan;

import dev.ponder.design.Condition;
import dev.ponder.former.score.Facts;
import dev.ponder.program.Comparison;
import dev.ponder.situation.Value;
import org.jspecify.annotations.Nullable;

/** One condition of one task, compiled. */
public final class Check {
    final Quantity quantity;
    final Allowed allowed;
    private final int task;
    private final String taskName;
    private final Condition condition;
    private final boolean predicate;

    Check(int task, String taskName, Condition condition, boolean predicate, Quantity quantity, Allowed allowed) {
        this.task = task;
        this.taskName = taskName;
        this.condition = condition;
        this.predicate = predicate;
        this.quantity = quantity;
        this.allowed = allowed;
    }

    /** Returns the position of the task that has this condition. */
    public int task() {
        return task;
    }

    public String taskName() {
        return taskName;
    }

    /** Returns the condition, with its input and value spelled as they were declared. */
    public Condition condition() {
        return condition;
    }

    /** Returns whether it holds in the real state. It allocates nothing. */
    public boolean holds(Facts own, @Nullable Facts target) {
        return allowed.contains(quantity.read(own, target));
    }

    /** Returns it in words: "hasTorch", "not hasTorch", "distance from position to desk &lt; 2". */
    public String label() {
        String subject = condition.reading().label();
        if (condition.value() instanceof Value.Flag flag) {
            return flag.on() == (condition.op() == Comparison.EQUAL) ? subject : "not " + subject;
        }
        return subject + " " + condition.op().word() + " " + condition.value().text();
    }

    boolean isPredicate() {
        return predicate;
    }

    @Override
    public String toString() {
        return label() + " (" + taskName + ")";
    }
}
