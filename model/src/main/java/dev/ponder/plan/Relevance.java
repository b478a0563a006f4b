package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Which tasks matter to a goal. */
public final class Relevance {
    private final CompiledTask[] tasks;
    /** For each input, the helpers that change it. */
    private final List<List<CompiledTask>> helpersByInput = new ArrayList<>();

    public Relevance(CompiledDesign design) {
        tasks = design.tasks();
        for (int i = 0; i < design.inputs().length; i++) {
            helpersByInput.add(new ArrayList<>());
        }
        for (CompiledTask task : tasks) {
            for (CompiledEffect effect : task.rules().effects()) {
                if (task.helper()) {
                    helpersByInput.get(effect.input().index()).add(task);
                }
            }
        }
    }

    /** Returns every task that a plan for that goal could hold, in any state: its own tree, and the helpers' trees. */
    public BitSet tasksFor(int goal) {
        BitSet found = new BitSet();
        BitSet read = new BitSet();
        Deque<CompiledTask> waiting = new ArrayDeque<>();
        waiting.add(tasks[goal]);
        while (!waiting.isEmpty()) {
            CompiledTask task = waiting.poll();
            if (!found.get(task.index())) {
                found.set(task.index());
                for (int child : task.body().children()) {
                    waiting.add(tasks[child]);
                }
                addHelpers(task.rules().pre(), read, waiting);
                addHelpers(task.rules().during(), read, waiting);
            }
        }
        return found;
    }

    private void addHelpers(CompiledCondition[] conditions, BitSet read, Deque<CompiledTask> waiting) {
        for (CompiledCondition condition : conditions) {
            for (CompiledInput input : condition.value().reads()) {
                if (!read.get(input.index())) {
                    read.set(input.index());
                    waiting.addAll(helpersByInput.get(input.index()));
                }
            }
        }
    }
}
