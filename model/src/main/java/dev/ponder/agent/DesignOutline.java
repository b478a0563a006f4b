package dev.ponder.agent;

import dev.ponder.plan.StateReader;
import dev.ponder.plan.StateWriter;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import java.util.ArrayList;
import java.util.List;

/**
 * What an agent's state depends on in its design. A save holds it, so that it can be loaded under another.
 *
 * @param layout a hash that is the same for two designs whose tasks and inputs lie and plan alike
 */
record DesignOutline(List<TaskOutline> tasks, List<InputOutline> inputs, long layout) {
    /** @param shape a hash of all that bears on how it runs: not its scoring, notes, args, cost, timeout or cooldown */
    record TaskOutline(String name, String action, long shape) {}

    record InputOutline(String name, InputType type, int width, List<String> options) {}

    static DesignOutline of(CompiledDesign design) {
        TaskShapes shapes = new TaskShapes(design);
        List<TaskOutline> tasks = new ArrayList<>();
        List<InputOutline> inputs = new ArrayList<>();
        long layout = 0;
        for (CompiledTask task : design.tasks()) {
            long shape = shapes.of(task);
            tasks.add(new TaskOutline(task.name(), task.body().action(), shape));
            layout = Hash.add(
                    Hash.add(Hash.addName(layout, task.name()), shape),
                    shapes.of(task.body().cost()));
            layout = Hash.add(Hash.add(layout, task.goal()), task.body().replan());
        }
        for (CompiledInput input : design.inputs()) {
            inputs.add(new InputOutline(input.name(), input.type(), input.width(), input.options()));
            layout = Hash.add(
                    Hash.add(Hash.addName(layout, input.name()), input.type().ordinal()), input.width());
            for (String option : input.options()) {
                layout = Hash.addName(layout, option);
            }
        }
        return new DesignOutline(tasks, inputs, layout);
    }

    static DesignOutline read(StateReader in) {
        return new DesignOutline(
                in.list(() -> new TaskOutline(in.text(), in.text(), in.wide())),
                in.list(() ->
                        new InputOutline(in.text(), in.oneOf(InputType.values()), in.below(4), in.list(in::text))),
                in.wide());
    }

    void save(StateWriter out) {
        out.integer(tasks.size());
        for (TaskOutline task : tasks) {
            out.text(task.name);
            out.text(task.action);
            out.wide(task.shape);
        }
        out.integer(inputs.size());
        for (InputOutline input : inputs) {
            out.text(input.name);
            out.integer(input.type.ordinal());
            out.integer(input.width);
            out.integer(input.options.size());
            input.options.forEach(out::text);
        }
        out.wide(layout);
    }
}
