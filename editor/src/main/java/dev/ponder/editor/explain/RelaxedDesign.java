package dev.ponder.editor.explain;

import dev.ponder.compile.Contradiction;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledTask;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes a design whose tasks lack some of their conditions, to learn what could be planned without them. */
final class RelaxedDesign {
    private RelaxedDesign() {}

    static CompiledDesign without(CompiledDesign design, Set<UnmetCondition> waived) {
        CompiledTask[] tasks = design.tasks().clone();
        waived.stream()
                .map(UnmetCondition::task)
                .distinct()
                .forEach(task -> tasks[task.index()] = without(task, waived));
        return new CompiledDesign(
                design.name(),
                design.inputs(),
                design.kinds(),
                design.conditions(),
                tasks,
                design.allGoals(),
                design.profiles());
    }

    /** A task with errors has no conditions and never comes here, so only a contradiction can keep this one from being planned. */
    private static CompiledTask without(CompiledTask task, Set<UnmetCondition> waived) {
        Predicate<CompiledCondition> kept = condition -> !waived.contains(new UnmetCondition(task, condition));
        CompiledTask.Rules rules = task.rules();
        return new CompiledTask(
                task.index(),
                task.name(),
                task.kind(),
                task.goal(),
                task.goalOption(),
                task.helper(),
                Contradiction.among(
                                TaskCondition.needs(task).stream().filter(kept).toList())
                        .isEmpty(),
                task.body(),
                new CompiledTask.Rules(
                        Stream.of(rules.pre()).filter(kept).toArray(CompiledCondition[]::new),
                        Stream.of(rules.during()).filter(kept).toArray(CompiledCondition[]::new),
                        rules.post(),
                        rules.effects(),
                        rules.promises()));
    }
}
