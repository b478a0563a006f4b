package dev.ponder.design;

import dev.ponder.program.TaskKind;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a task is carried out.
 *
 * @param action empty for the task's own name
 * @param args JSON text; empty for none
 */
public record Method(
        TaskKind kind,
        String action,
        String args,
        double cost,
        List<Call> steps,
        int attempts,
        List<Call> options,
        boolean preempt) {
    public static final Method DEFAULT = new Method(TaskKind.SIMPLE, "", "", 1, List.of(), 3, List.of(), false);

    public Method {
        steps = List.copyOf(steps);
        options = List.copyOf(options);
    }

    /** Returns its steps and its options; a sound task has only one of the two. */
    public List<Call> calls() {
        return Stream.concat(steps.stream(), options.stream()).toList();
    }

    public Method withAction(String action) {
        return new Method(kind, action, args, cost, steps, attempts, options, preempt);
    }

    public Method withSteps(List<Call> steps) {
        return new Method(kind, action, args, cost, steps, attempts, options, preempt);
    }

    public Method withOptions(List<Call> options) {
        return new Method(kind, action, args, cost, steps, attempts, options, preempt);
    }

    public Method withArgs(String args) {
        return new Method(kind, action, args, cost, steps, attempts, options, preempt);
    }

    public Method withCost(double cost) {
        return new Method(kind, action, args, cost, steps, attempts, options, preempt);
    }

    public Method withAttempts(int attempts) {
        return new Method(kind, action, args, cost, steps, attempts, options, preempt);
    }

    public Method withPreempt(boolean preempt) {
        return new Method(kind, action, args, cost, steps, attempts, options, preempt);
    }
}
