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
        List<CompiledCondition> needs = Stream.of(rules.needs()).filter(kept).toList();
        CompiledCondition[] pre = Stream.of(rules.pre()).filter(kept).toArray(CompiledCondition[]::new);
        CompiledCondition[] invariants =
                Stream.of(rules.invariants()).filter(kept).toArray(CompiledCondition[]::new);
        return new CompiledTask(
                task.index(),
                task.name(),
                task.kind(),
                task.goal(),
                task.goalOption(),
                task.helper(),
                Contradiction.among(needs).isEmpty(),
                task.pick(),
                task.body(),
                new CompiledTask.Rules(
                        pre,
                        invariants,
                        rules.post(),
                        rules.finiteCost(),
                        rules.effects(),
                        rules.promises(),
                        needs.toArray(CompiledCondition[]::new)));
    }
}
