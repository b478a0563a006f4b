package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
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
            for (CompiledCondition condition : needs(task)) {
                for (CompiledInput input : condition.value().reads()) {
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

    /** Returns what must hold as a task starts: its pre and its while. */
    public static CompiledCondition[] needs(CompiledTask task) {
        return Stream.of(task.rules().pre(), task.rules().during())
                .flatMap(Arrays::stream)
                .toArray(CompiledCondition[]::new);
    }
}
