package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares what one design has with what the next has under the same name. */
final class DesignChanges {
    private final CompiledDesign before;
    private final CompiledDesign after;

    DesignChanges(CompiledDesign before, CompiledDesign after) {
        this.before = before;
        this.after = after;
    }

    /** Returns the number that stands for the same value in a new design, whose options may be in another order. */
    static double translate(double number, @Nullable CompiledInput was, @Nullable CompiledInput now) {
        if (was == null
                || now == null
                || !(number >= 0 && number < was.options().size())) {
            return number;
        }
        int option = Names.indexOf(now.options(), was.options().get((int) number));
        return option < 0 ? Double.NaN : option;
    }

    int taskCount() {
        return after.tasks().length;
    }

    /** Returns the new position of a task, or {@link ScoringContext#NO_TASK} if it is gone. */
    int position(int task) {
        CompiledTask same = after.task(before.tasks()[task].name());
        return same == null ? ScoringContext.NO_TASK : same.index();
    }

    /** Returns whether a task is still there, and differs in nothing but scoring and notes. */
    boolean runsAlike(int task) {
        CompiledTask was = before.tasks()[task];
        CompiledTask now = after.task(was.name());
        return now != null
                && was.kind() == now.kind()
                && was.helper() == now.helper()
                && same(was.body(), now.body())
                && same(was.rules(), now.rules());
    }

    private boolean same(CompiledTask.Body was, CompiledTask.Body now) {
        boolean same = Names.same(was.action(), now.action())
                && was.args().equals(now.args())
                && was.cost() == now.cost()
                && was.attempts() == now.attempts()
                && was.preempt() == now.preempt()
                && was.timeout() == now.timeout()
                && was.interruptible() == now.interruptible()
                && was.children().length == now.children().length;
        for (int i = 0; same && i < was.children().length; i++) {
            // A change to a child's own args counts only if the child is in the plan.
            same = position(was.children()[i]) == now.children()[i]
                    && (was.childArgs()[i].equals(now.childArgs()[i])
                            || (keepsOwnArgs(before, was, i) && keepsOwnArgs(after, now, i)));
        }
        return same;
    }

    private static boolean keepsOwnArgs(CompiledDesign design, CompiledTask.Body parent, int child) {
        return parent.childArgs()[child].equals(
                design.tasks()[parent.children()[child]].body().args());
    }

    private static boolean same(CompiledTask.Rules was, CompiledTask.Rules now) {
        return pairwise(was.pre(), now.pre(), DesignChanges::same)
                && pairwise(was.during(), now.during(), DesignChanges::same)
                && pairwise(was.post(), now.post(), DesignChanges::same)
                && pairwise(was.effects(), now.effects(), DesignChanges::same);
    }

    private static boolean same(CompiledCondition was, CompiledCondition now) {
        return was.op() == now.op()
                && same(was.value(), now.value())
                && translate(was.constant(), was.value().input(), now.value().input()) == now.constant();
    }

    private static boolean same(CompiledEffect was, CompiledEffect now) {
        double[] value = Arrays.stream(was.value().constant())
                .map(number -> translate(number, was.input(), now.input()))
                .toArray();
        return was.adds() == now.adds()
                && Names.same(was.input().name(), now.input().name())
                && Arrays.equals(value, now.value().constant());
    }

    private static boolean same(Expression was, Expression now) {
        CompiledInput read = was.input();
        return was.op() == now.op()
                && (read == null
                        || Names.same(read.name(), requireNonNull(now.input()).name()))
                && Arrays.equals(was.constant(), now.constant())
                && pairwise(was.operands(), now.operands(), DesignChanges::same);
    }

    private static <T> boolean pairwise(T[] was, T[] now, BiPredicate<T, T> same) {
        return was.length == now.length && IntStream.range(0, was.length).allMatch(i -> same.test(was[i], now[i]));
    }
}
