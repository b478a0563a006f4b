package dev.ponder.agent;

import dev.ponder.program.CompiledInput;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares what one design has with what the next has under the same name. */
final class DesignChanges {
    final DesignOutline before;
    final LoadedDesign after;

    private final int[] positions;
    private final @Nullable CompiledInput[] inputs;

    DesignChanges(DesignOutline before, LoadedDesign after) {
        this.before = before;
        this.after = after;
        positions = before.tasks().stream()
                .map(task -> after.tables.task(task.name()))
                .mapToInt(same -> same == null ? ScoringContext.NO_TASK : same.index())
                .toArray();
        inputs = new CompiledInput[before.inputs().size()];
        for (int i = 0; i < inputs.length; i++) {
            DesignOutline.InputOutline was = before.inputs().get(i);
            CompiledInput same = after.tables.input(was.name());
            boolean alike = same != null
                    && same.type() == was.type()
                    && same.width() == was.width()
                    && same.source() == CompiledInput.Source.GAME;
            inputs[i] = alike ? same : null;
        }
    }

    /** Returns whether every task and input is where it was, and plans as it did. */
    boolean keepsLayout() {
        return before.layout() == after.outline().layout();
    }

    /** Returns the new position of a task, or {@link ScoringContext#NO_TASK} if it is gone. */
    int position(int task) {
        return task == ScoringContext.NO_TASK ? task : positions[task];
    }

    /** Returns whether a task is still there, and differs in nothing but scoring, notes, args, cost, timeout and cooldown. */
    boolean runsAlike(int task) {
        return positions[task] >= 0
                && before.tasks().get(task).shape()
                        == after.outline().tasks().get(positions[task]).shape();
    }

    /** Returns the input that takes over an old one's value, or null. */
    @Nullable
    CompiledInput input(int old) {
        return inputs[old];
    }

    /** Returns an old input's number as its successor holds it. A choice goes by the name of its option. */
    double convert(int old, CompiledInput successor, double number) {
        if (successor.valueCount() == 0 || Double.isNaN(number)) {
            return number;
        } else if (successor.type().isTrueOrFalse()) {
            return number == 0 ? 0 : 1;
        }
        List<String> options = before.inputs().get(old).options();
        int option =
                number >= 0 && number < options.size() ? successor.options().indexOf(options.get((int) number)) : -1;
        if (option < 0 && number >= 0 && number < options.size()) {
            option = Names.indexOf(successor.options(), options.get((int) number));
        }
        return option < 0 ? Double.NaN : option;
    }
}
