package dev.ponder.design;

import static dev.ponder.program.CompiledDesign.MAX_DEPTH;
import static java.util.Objects.requireNonNull;

import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks the keys that say how tasks are carried out. */
final class PlanningCheck {
    private final Catalog catalog;

    PlanningCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Returns the tasks that have errors, lead to a loop or nest too deep. */
    Set<Integer> brokenTasks(ProblemCollector all) {
        List<Task> tasks = catalog.design().tasks();
        List<List<Integer>> parts = new ArrayList<>();
        for (int i = 0; i < tasks.size(); i++) {
            checkMethod(tasks.get(i).body(), all.at(Section.TASK, i));
            parts.add(checkCalls(tasks.get(i).body().calls(), all.at(Section.TASK, i)));
            checkContract(tasks.get(i).rules(), all.at(Section.TASK, i));
        }
        Set<Integer> broken =
                new HashSet<>(IntStream.range(0, tasks.size()).boxed().toList());
        int[] depths = new int[tasks.size()];
        for (int task : NestingGraph.insideOut(parts, catalog, Section.TASK, all)) {
            parts.get(task).forEach(part -> depths[task] = Math.max(depths[task], depths[part]));
            if (++depths[task] <= MAX_DEPTH) {
                broken.remove(task);
            } else if (depths[task] == MAX_DEPTH + 1) {
                all.at(Section.TASK, task).error("tasks are nested too deep: the limit is " + MAX_DEPTH);
            }
        }
        for (Problem problem : all.problems()) {
            if (problem.isError()
                    && problem.place()
                            .equals(new Place(Section.TASK, problem.place().index()))) {
                broken.add(problem.place().index());
            }
        }
        return broken;
    }

    private static void checkMethod(TaskBody method, ProblemCollector here) {
        TaskKind kind = method.kind();
        boolean chooses = kind == TaskKind.ABSTRACT;
        String but = ", but this one is " + kind.word();
        here.require(method.cost() > 0, "cost must be above 0");
        here.require(method.attempts() >= 0, "attempts must be 0 or more");
        here.require(
                kind.hasSteps() || method.steps().isEmpty(),
                "only a task of kind compound or recursive has steps" + but);
        here.require(chooses || method.options().isEmpty(), "only a task of kind abstract has options" + but);
        here.require(!chooses || !method.options().isEmpty(), "an abstract task needs options");
        boolean noAction =
                method.action().isEmpty() && method.args().isEmpty() && method.cost() == TaskBody.DEFAULT.cost();
        boolean noAttempts = method.attempts() == TaskBody.DEFAULT.attempts();
        here.warnUnless(kind == TaskKind.SIMPLE || noAction, "only a simple task uses action, args and cost" + but);
        here.warnUnless(kind == TaskKind.RECURSIVE || noAttempts, "only a recursive task uses attempts" + but);
        here.warnUnless(chooses || !method.preempt(), "only an abstract task uses preempt" + but);
    }

    /** Returns the positions of the tasks that are called. */
    private List<Integer> checkCalls(List<Subtask> calls, ProblemCollector here) {
        List<Integer> positions = new ArrayList<>();
        for (Subtask call : calls) {
            Task called = catalog.task(call.task());
            if (called == null) {
                here.error(catalog.unknown(Section.TASK, call.task()));
            } else {
                positions.add(catalog.indexOf(Section.TASK, call.task()));
                here.require(
                        call.args().isEmpty() || called.body().kind() == TaskKind.SIMPLE,
                        "only a simple task takes args, and " + Names.quoted(called.name()) + " is not one");
            }
        }
        return positions;
    }

    private void checkContract(TaskRules rules, ProblemCollector here) {
        here.require(rules.timeout() == null || rules.timeout() > 0, "timeout must be above 0");
        rules.pre().forEach(condition -> here.error("pre", mistake(condition)));
        rules.during().forEach(condition -> here.error("while", mistake(condition)));
        rules.post().forEach(condition -> here.error("post", mistake(condition)));
        rules.effects().forEach(effect -> here.error("effects", mistake(effect)));
    }

    private @Nullable String mistake(Condition condition) {
        InputExpression expression = condition.expression();
        String misread = InputExpressionCheck.mistake(catalog, expression);
        if (misread != null) {
            return misread;
        }
        Input compared = expression.asInput(requireNonNull(catalog.input(expression.input())));
        return condition.op().needsOrder() && compared.type() != InputType.NUMBER
                ? compared.describe() + ", which takes only == and !=, not "
                        + condition.op().word()
                : valueMistake(compared, condition.value());
    }

    private @Nullable String mistake(Effect effect) {
        Input input = catalog.input(effect.input());
        if (input == null) {
            return catalog.unknown(Section.INPUT, effect.input());
        }
        if (input.type() == InputType.PREDICATE) {
            return input.describe() + ", which no task can change";
        }
        if (effect.adds() && input.type() != InputType.NUMBER) {
            return "add needs a number, but " + input.describe();
        }
        boolean infinite = input.interpret(effect.value()).value() instanceof Value.Scalar amount
                && Double.isInfinite(amount.number());
        return effect.adds() && infinite ? "add needs a finite number" : valueMistake(input, effect.value());
    }

    private static @Nullable String valueMistake(Input input, Value value) {
        ParsedValue meaning = input.interpret(value);
        if (meaning.complaint() != null) {
            return meaning.complaint().message();
        }
        boolean noNumber = input.type() == InputType.NUMBER && value instanceof Value.Flag;
        return noNumber || meaning.value() instanceof Value.Unknown
                ? input.describe() + ", and needs a value of that type"
                : null;
    }
}
