package dev.ponder.runtime;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Task;
import dev.ponder.former.plan.Check;
import dev.ponder.former.plan.Operator;
import dev.ponder.former.score.Facts;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.Pursuit;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A task, ready to run.
 *
 * @param parts its steps or its options
 * @param actionKey its action's name, in the form that names are matched in
 */
record Routine(Operator operator, List<Routine> parts, String actionKey, double timeout) {
    Routine(Operator operator, List<Routine> parts) {
        this(
                operator,
                parts,
                Names.key(operator.task().action()),
                requireNonNullElse(operator.task().contract().timeout(), Double.POSITIVE_INFINITY));
    }

    /** Returns the first of some conditions that does not hold, or null if all do. */
    static @Nullable Check firstUnmet(List<Check> checks, Facts own, @Nullable Facts target) {
        for (int i = 0; i < checks.size(); i++) {
            if (!checks.get(i).holds(own, target)) {
                return checks.get(i);
            }
        }
        return null;
    }

    int index() {
        return operator.index();
    }

    Task task() {
        return operator.task();
    }

    String name() {
        return operator.name();
    }

    TaskKind kind() {
        return operator.kind();
    }

    boolean preempts() {
        return kind() == TaskKind.ABSTRACT && task().method().preempt();
    }

    boolean isGuarded() {
        return !operator.during().isEmpty() || timeout < Double.POSITIVE_INFINITY || preempts();
    }

    String label(@Nullable Target target) {
        return new Pursuit(name(), target == null ? null : target.id()).label();
    }

    /** Returns the first of its pre and while that does not hold, or null. */
    @Nullable
    Check obstacle(Facts own, @Nullable Facts target) {
        Check unmet = firstUnmet(operator.pre(), own, target);
        return unmet != null ? unmet : firstUnmet(operator.during(), own, target);
    }

    /** Returns whether it could start with no helper: it, and the task that it starts with, which for an abstract one is any option. */
    boolean isOpen(Facts own, @Nullable Facts target) {
        if (obstacle(own, target) != null) {
            return false;
        }
        int openings = kind() == TaskKind.ABSTRACT ? parts.size() : 1;
        boolean open = parts.isEmpty();
        for (int i = 0; i < openings && !open; i++) {
            open = parts.get(i).isOpen(own, target);
        }
        return open;
    }

    /** Returns whether the two differ in nothing but scoring and notes. */
    boolean runsLike(Routine other) {
        return task().method().equals(other.task().method())
                && task().contract().equals(other.task().contract());
    }
}
