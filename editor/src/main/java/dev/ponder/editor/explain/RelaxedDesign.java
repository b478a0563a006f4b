package dev.ponder.editor.explain;

import dev.ponder.compile.Contradiction;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledTask;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes a copy of a compiled design without some preconditions, to learn what could be planned without them. */
final class RelaxedDesign {
    private RelaxedDesign() {}

    static CompiledDesign without(CompiledDesign design, Set<UnmetCondition> ignored) {
        CompiledTask[] tasks = design.tasks().clone();
        ignored.stream()
                .map(UnmetCondition::task)
                .distinct()
                .forEach(task -> tasks[task.index()] = without(task, ignored));
        return new CompiledDesign(
                design.name(),
                design.inputs(),
                design.kinds(),
                design.conditions(),
                tasks,
                design.allGoals(),
                design.profiles(),
                design.traits(),
                design.lookups());
    }

    /** A task with errors has no conditions and never comes here, so only a contradiction can make this one unplannable. */
    private static CompiledTask without(CompiledTask task, Set<UnmetCondition> ignored) {
        Predicate<CompiledCondition> kept = condition -> !ignored.contains(new UnmetCondition(task, condition));
        CompiledTask.Rules rules = task.rules();
        List<CompiledCondition> needs =
                TaskCondition.needs(task).stream().filter(kept).toList();
        CompiledCondition[] pre = Stream.of(rules.pre()).filter(kept).toArray(CompiledCondition[]::new);
        CompiledCondition[] during = Stream.of(rules.during()).filter(kept).toArray(CompiledCondition[]::new);
        return new CompiledTask(
                task.index(),
                task.name(),
                task.kind(),
                task.goal(),
                task.goalOption(),
                task.helper(),
                Contradiction.among(needs).isEmpty(),
                task.body(),
                new CompiledTask.Rules(pre, during, rules.post(), rules.effects(), rules.promises()));
    }
}
