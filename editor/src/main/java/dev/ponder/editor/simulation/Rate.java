package dev.ponder.editor.simulation;

import dev.ponder.design.Input;
import dev.ponder.design.InputReference;
import dev.ponder.design.PlacedFormula;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.InputType;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An input's change in a second: its drift, or one of a task's rates.
 *
 * @param ofGoalTarget whether the input is that of the goal's target, whatever the task has picked
 */
record Rate(CompiledInput input, boolean ofGoalTarget, Expression perSecond) {
    /** Returns it, or nothing if it has a mistake. */
    static Stream<Rate> of(Scorer scorer, SimulationFormulas formulas, String name, @Nullable String text) {
        Input input = InputReference.inputNamed(scorer.catalog(), name);
        Expression perSecond = formulas.value(PlacedFormula.Role.RATE, text);
        return input == null || input.type() != InputType.NUMBER || input.isDerived() || perSecond == null
                ? Stream.empty()
                : Stream.of(new Rate(scorer.input(input), scorer.catalog().input(name) == null, perSecond));
    }
}
