package dev.ponder.editor.simulation;

import dev.ponder.compile.ConditionPart;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.Task;
import dev.ponder.design.TaskRules;
import dev.ponder.design.TaskSimulation;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.Expression;
import dev.ponder.program.TaskKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a task does in a simulation, compiled.
 *
 * @param posts the plain parts of its postconditions
 */
record SimulatedTask(
        @Nullable Expression duration,
        @Nullable Expression until,
        List<Rate> rates,
        double fails,
        List<CompiledEffect> effects,
        List<ConditionPart> posts) {
    static SimulatedTask of(Scorer scorer, SimulationFormulas formulas, int index) {
        Task task = scorer.design().tasks().get(index);
        TaskRules rules = scorer.check().brokenTasks().contains(index) ? TaskRules.NONE : task.rules();
        TaskSimulation written = task.body().kind() == TaskKind.SIMPLE ? task.simulation() : TaskSimulation.NONE;
        return new SimulatedTask(
                formulas.value(PlacedFormula.Role.DURATION, written.duration()),
                formulas.value(PlacedFormula.Role.CONDITION, written.until()),
                written.rates().entrySet().stream()
                        .flatMap(rate -> Rate.of(scorer, formulas, rate.getKey(), rate.getValue()))
                        .toList(),
                written.fails(),
                formulas.effects(PlacedFormula.Role.EFFECT, rules.effects()),
                formulas.plainParts(rules.post()));
    }
}
