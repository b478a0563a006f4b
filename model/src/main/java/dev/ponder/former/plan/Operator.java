package dev.ponder.former.plan;

import dev.ponder.design.Task;
import dev.ponder.program.TaskKind;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A task, compiled for planning and running. */
public final class Operator {
    /** A step or an option; its args are JSON text, or empty for the task's own. */
    record Part(Operator operator, String args) {}

    /** The conditions of a task, and what it is predicted to do. */
    record Terms(
            List<Check> pre,
            List<Check> during,
            List<Check> post,
            Map<Integer, Change> changes,
            Map<Quantity, Allowed> promises) {
        static final Terms NONE = new Terms(List.of(), List.of(), List.of(), Map.of(), Map.of());
    }

    final List<Part> parts;
    final Map<Integer, Change> changes;
    final Map<Quantity, Allowed> promises;
    /** What must hold as it starts: its pre and its while. */
    final List<Check> needs;
    /** Whether it has errors, so that no plan can hold it. */
    final boolean broken;
    /** The inputs that its own end changes. */
    final BitSet changed = new BitSet();
    /** The inputs that it or anything in it may change. */
    final BitSet touched = new BitSet();

    final double leastCost;
    final double leastSteps;
    final boolean hasChoice;
    private final int index;
    private final Task task;
    private final Terms terms;

    Operator(int index, Task task, Terms terms, List<Part> parts, boolean broken) {
        this.index = index;
        this.task = task;
        this.terms = terms;
        this.parts = parts;
        this.broken = broken;
        changes = terms.changes();
        promises = terms.promises();
        needs = Stream.concat(terms.pre().stream(), terms.during().stream()).toList();
        changes.keySet().forEach(changed::set);
        touched.or(changed);
        parts.forEach(part -> touched.or(part.operator().touched));
        leastCost = kind() == TaskKind.SIMPLE ? task.method().cost() : least(part -> part.operator().leastCost);
        leastSteps = kind() == TaskKind.SIMPLE ? 1 : least(part -> part.operator().leastSteps);
        hasChoice = kind() == TaskKind.ABSTRACT || parts.stream().anyMatch(part -> part.operator().hasChoice);
    }

    /** Returns its position among the design's tasks. */
    public int index() {
        return index;
    }

    public Task task() {
        return task;
    }

    public String name() {
        return task.name();
    }

    public TaskKind kind() {
        return task.method().kind();
    }

    public List<Check> pre() {
        return terms.pre();
    }

    public List<Check> during() {
        return terms.during();
    }

    public List<Check> post() {
        return terms.post();
    }

    /** Returns its steps or its options. */
    public List<Operator> children() {
        return parts.stream().map(Part::operator).toList();
    }

    /** Returns it and every task within it, each once. */
    Set<Operator> tree() {
        Set<Operator> tree = new LinkedHashSet<>();
        collect(tree);
        return tree;
    }

    private void collect(Set<Operator> tree) {
        if (tree.add(this)) {
            parts.forEach(part -> part.operator().collect(tree));
        }
    }

    private double least(ToDoubleFunction<Part> measure) {
        DoubleStream each = parts.stream().mapToDouble(measure);
        return kind() == TaskKind.ABSTRACT ? each.min().orElse(0) : each.sum();
    }
}
