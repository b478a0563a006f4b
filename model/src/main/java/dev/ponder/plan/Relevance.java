package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;

/** Finds the tasks that could be part of a goal's plan. */
public final class Relevance {
    private final CompiledTask[] tasks;
    /** For each input, the tasks that change it. */
    private final int[][] changers;

    public Relevance(CompiledDesign design) {
        tasks = design.tasks();
        changers = TaskIndex.changers(design);
    }

    /** Returns every task that a plan for those goals could hold, in any state: their own trees, and the helpers' trees. */
    public BitSet tasksFor(int... goals) {
        BitSet found = new BitSet();
        BitSet read = new BitSet();
        IntStack waiting = new IntStack();
        Arrays.stream(goals).forEach(waiting::push);
        while (!waiting.isEmpty()) {
            CompiledTask task = tasks[waiting.pop()];
            if (found.get(task.index())) {
                continue;
            }
            found.set(task.index());
            Arrays.stream(task.body().children()).forEach(waiting::push);
            for (Expression value : valuesOf(task)) {
                for (CompiledInput input : value.reads()) {
                    if (!read.get(input.index())) {
                        read.set(input.index());
                        Arrays.stream(changers[input.index()])
                                .filter(other -> tasks[other].helper())
                                .forEach(waiting::push);
                    }
                }
            }
        }
        return found;
    }

    /** Returns what the planner works out for a task: its conditions, its cost and its effects. */
    public static Expression[] valuesOf(CompiledTask task) {
        return Stream.concat(
                        Arrays.stream(task.rules().needs()).map(CompiledCondition::value),
                        Arrays.stream(task.rules().effects()).map(CompiledEffect::value))
                .toArray(Expression[]::new);
    }
}
