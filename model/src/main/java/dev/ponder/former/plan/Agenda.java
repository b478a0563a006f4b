package dev.ponder.former.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is left to plan, from the latest thing back to the present. Each is made once and remembered by the one that it came
 * from, so two nodes of a search are at the same point of the plan exactly when they have the same agenda.
 */
final class Agenda {
    enum Kind {
        /** Nothing is left: the needs must hold now. */
        PRESENT,
        /** Any number of helpers may go here. */
        GAP,
        TASK,
        START
    }

    /**
     * One use of a task.
     *
     * @param position as {@link PlanNode#position}
     * @param underway for a task that has started, the running nodes from it down; else empty
     */
    record Slot(
            Operator operator,
            String args,
            boolean helper,
            int position,
            @Nullable Slot parent,
            List<PlanNode> underway) {
        boolean isInside(Operator task) {
            return parent != null && (parent.operator == task || parent.isInside(task));
        }

        /** Returns what must hold as it starts: its own conditions, and the while of every task around it. */
        List<Check> needs() {
            List<Check> needs = new ArrayList<>(operator.needs);
            for (Slot around = parent; around != null; around = around.parent) {
                needs.addAll(around.operator.during());
            }
            return needs;
        }

        /** Returns whether it is of the goal's own tree, where the order of options counts before cost. */
        boolean isOwn() {
            return !(helper && underway.isEmpty()) && (parent == null || parent.isOwn());
        }
    }

    final Kind kind;
    /** For a gap, the task that follows it. */
    final Slot slot;

    final double leastCost;
    final double leastSteps;
    /** The inputs that the tasks still on it may change. */
    final BitSet touched;
    /** What a start needs. */
    final List<Check> checks;

    private final @Nullable Agenda rest;
    private final Map<Object, Agenda> made = new HashMap<>();

    private Agenda(Kind kind, Slot slot, @Nullable Agenda rest) {
        this.kind = kind;
        this.slot = slot;
        this.rest = rest;
        // What is left of a task that is under way may be nothing at all.
        boolean whole = kind == Kind.TASK && slot.underway.isEmpty();
        leastCost = (rest == null ? 0 : rest.leastCost) + (whole ? slot.operator.leastCost : 0);
        leastSteps = (rest == null ? 0 : rest.leastSteps) + (whole ? slot.operator.leastSteps : 0);
        BitSet earlier = rest == null ? new BitSet() : rest.touched;
        touched = kind == Kind.TASK ? (BitSet) earlier.clone() : earlier;
        if (kind == Kind.TASK) {
            touched.or(slot.operator.touched);
        }
        checks = kind == Kind.START && slot.underway.isEmpty() ? slot.needs() : List.of();
    }

    /** Returns the agenda of a goal, or of what is left of it below a path of running nodes. */
    static Agenda of(Operator goal, List<PlanNode> path, List<Operator> operators) {
        Slot whole = new Slot(goal, "", false, 0, null, List.of());
        return fill(
                new Agenda(Kind.PRESENT, whole, null), null, List.of(new Operator.Part(goal, "")), 0, path, operators);
    }

    Agenda rest() {
        return requireNonNull(rest);
    }

    /** Returns the options open to a task; one that is not abstract has the one way, 0. */
    List<Integer> options() {
        if (slot.operator.kind() != TaskKind.ABSTRACT) {
            return List.of(0);
        }
        return slot.underway.size() > 1
                ? List.of(slot.underway.get(1).position())
                : IntStream.range(0, slot.operator.parts.size()).boxed().toList();
    }

    /** Returns the agenda with this task replaced by its start and what is in it. */
    Agenda opened(int option, List<Operator> operators) {
        return made.computeIfAbsent(option, unused -> {
            List<Operator.Part> parts = slot.operator.parts;
            List<PlanNode> below = slot.underway.isEmpty() ? List.of() : slot.underway.subList(1, slot.underway.size());
            return fill(
                    new Agenda(Kind.START, slot, rest),
                    slot,
                    slot.operator.kind() == TaskKind.ABSTRACT ? parts.subList(0, option + 1) : parts,
                    option,
                    below,
                    operators);
        });
    }

    /** Returns the agenda with a helper as the last thing in this gap. */
    Agenda helpedBy(Operator helper) {
        return made.computeIfAbsent(
                helper,
                unused ->
                        new Agenda(Kind.TASK, new Slot(helper, "", true, slot.position, slot.parent, List.of()), this));
    }

    private static Agenda fill(
            Agenda start,
            @Nullable Slot parent,
            List<Operator.Part> parts,
            int first,
            List<PlanNode> path,
            List<Operator> operators) {
        Agenda agenda = start;
        int next = first;
        if (!path.isEmpty()) {
            PlanNode running = path.get(0);
            agenda = new Agenda(
                    Kind.TASK,
                    new Slot(
                            operators.get(running.task()),
                            running.args(),
                            running.helper(),
                            running.position(),
                            parent,
                            path),
                    agenda);
            // A helper further down is no part of this task's tree, but its end is still to come.

            for (PlanNode node : path) {
                agenda.touched.or(operators.get(node.task()).touched);
            }
            next = running.position() + (running.helper() ? 0 : 1);
        }
        for (int i = next; i < parts.size(); i++) {
            Slot slot = new Slot(parts.get(i).operator(), parts.get(i).args(), false, i, parent, List.of());
            agenda = new Agenda(Kind.TASK, slot, new Agenda(Kind.GAP, slot, agenda));
        }
        return agenda;
    }
}
