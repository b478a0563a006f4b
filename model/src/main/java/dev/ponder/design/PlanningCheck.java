package dev.ponder.design;

import static dev.ponder.program.CompiledDesign.MAX_DEPTH;
import static java.util.Objects.requireNonNull;

import dev.ponder.formula.FormulaException;
import dev.ponder.program.CompiledPick;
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

/** Checks the planning keys of tasks: subtasks, picks, conditions, effects and nesting. */
final class PlanningCheck {
    private final Catalog catalog;

    PlanningCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Returns the tasks that have errors, lead to a loop or nest too deep. */
    Set<Integer> brokenTasks(ProblemCollector collector) {
        List<Task> tasks = catalog.design().tasks();
        List<List<Integer>> children = new ArrayList<>();
        for (int i = 0; i < tasks.size(); i++) {
            checkBody(tasks.get(i).body(), collector.at(Section.TASK, i));
            children.add(checkSubtasks(tasks.get(i).body().subtasks(), collector.at(Section.TASK, i)));
            checkRules(tasks.get(i).rules(), collector.at(Section.TASK, i));
            checkFormulas(tasks.get(i), collector.at(Section.TASK, i));
            checkPick(tasks.get(i), collector.at(Section.TASK, i));
            checkDuring(tasks.get(i).body().during(), collector.at(Section.TASK, i));
        }
        Set<Integer> broken =
                new HashSet<>(IntStream.range(0, tasks.size()).boxed().toList());
        int[] depths = new int[tasks.size()];
        for (int task : NestingGraph.childrenFirst(children, catalog, Section.TASK, "it contains itself", collector)) {
            children.get(task).forEach(child -> depths[task] = Math.max(depths[task], depths[child]));
            if (++depths[task] <= MAX_DEPTH) {
                broken.remove(task);
            } else if (depths[task] == MAX_DEPTH + 1) {
                collector.at(Section.TASK, task).error("tasks are nested too deep: the limit is " + MAX_DEPTH);
            }
        }
        for (Problem problem : collector.problems()) {
            if (problem.isError()
                    && problem.place()
                            .equals(new Place(Section.TASK, problem.place().index()))) {
                broken.add(problem.place().index());
            }
        }
        return broken;
    }

    private static void checkBody(TaskBody body, ProblemCollector here) {
        TaskKind kind = body.kind();
        boolean chooses = kind == TaskKind.ABSTRACT;
        String actualKind = ", but this one is " + kind.word();
        here.require(body.cost() > 0, "cost must be above 0");
        here.require(body.attempts() >= 0, "attempts must be 0 or more");
        here.require(
                kind.hasSteps() || body.steps().isEmpty(),
                "only a task of kind compound or recursive has steps" + actualKind);
        here.require(chooses || body.options().isEmpty(), "only a task of kind abstract has options" + actualKind);
        here.require(!chooses || !body.options().isEmpty(), "an abstract task needs options");
        boolean noAction = body.action().isEmpty()
                && body.args().isEmpty()
                && body.cost() == TaskBody.DEFAULT.cost()
                && body.costFormula() == null;
        boolean noAttempts = body.attempts() == TaskBody.DEFAULT.attempts();
        here.warnUnless(
                kind == TaskKind.SIMPLE || noAction, "only a simple task uses action, args and cost" + actualKind);
        here.warnUnless(kind == TaskKind.RECURSIVE || noAttempts, "only a recursive task uses attempts" + actualKind);
        here.warnUnless(chooses || !body.preempt(), "only an abstract task uses preempt" + actualKind);
    }

    /** Returns the indices of the subtasks that exist. */
    private List<Integer> checkSubtasks(List<Subtask> subtasks, ProblemCollector here) {
        List<Integer> positions = new ArrayList<>();
        for (Subtask subtask : subtasks) {
            Task called = catalog.task(subtask.task());
            if (called == null) {
                here.error(catalog.unknown(Section.TASK, subtask.task()));
            } else {
                positions.add(catalog.indexOf(Section.TASK, subtask.task()));
                here.require(
                        subtask.args().isEmpty() || called.body().kind() == TaskKind.SIMPLE,
                        "only a simple task takes args, and " + Names.quoted(called.name()) + " is not one");
            }
        }
        return positions;
    }

    private static void checkPick(Task task, ProblemCollector here) {
        Pick pick = task.pick();
        if (pick != null) {
            here.require(
                    !task.isGoal(), "a goal cannot pick; give it \"targets\", or put the pick on one of its steps");
            here.require(!pick.targets().isEmpty(), "pick: it needs \"targets\", the kinds to choose among");
            here.require(pick.targets().stream().noneMatch(String::isBlank), "pick: a kind of target needs a name");
            here.require(
                    pick.most() >= 1 && pick.most() <= CompiledPick.MAX_CANDIDATES,
                    "pick: most must be from 1 to " + CompiledPick.MAX_CANDIDATES);
        }
    }

    private void checkDuring(List<Subtask> during, ProblemCollector here) {
        for (Subtask subtask : during) {
            Task called = catalog.task(subtask.task());
            String name = Names.quoted(subtask.task());
            if (called == null) {
                here.error("during", catalog.unknown(Section.TASK, subtask.task()));
            } else if (here.require(
                    called.body().kind() == TaskKind.SIMPLE,
                    "during: only a simple task can run beside another, and " + name + " is "
                            + called.body().kind().word())) {
                here.warnUnless(
                        called.pick() == null,
                        "during: " + name
                                + " does not pick here, but has this task's target; put the \"pick\" on this task");
            }
        }
    }

    private void checkFormulas(Task task, ProblemCollector here) {
        PlacedFormula.in(task).forEach(formula -> {
            try {
                catalog.formula(formula.role(), formula.text());
            } catch (FormulaException e) {
                here.error(formula.key(), e.describe(formula.text()));
            }
        });
    }

    private void checkRules(TaskRules rules, ProblemCollector here) {
        here.require(rules.timeout() == null || rules.timeout() > 0, "timeout must be above 0");
        checkConditions("pre", rules.pre(), here);
        checkConditions("while", rules.invariants(), here);
        checkConditions("post", rules.post(), here);
        for (Effect effect : rules.effects()) {
            here.error("effects", effect instanceof InputEffect constant ? mistake(constant) : null);
        }
    }

    private void checkConditions(String key, List<Condition> conditions, ProblemCollector here) {
        for (Condition condition : conditions) {
            here.error(key, condition instanceof InputCondition compared ? mistake(catalog, compared) : null);
        }
    }

    static @Nullable String mistake(Catalog catalog, InputCondition condition) {
        InputExpression expression = condition.expression();
        String error = InputExpressionCheck.mistake(catalog, expression);
        if (error != null) {
            return error;
        }
        Input compared = expression.asInput(requireNonNull(catalog.input(expression.input())));
        return condition.op().needsOrder() && compared.type() != InputType.NUMBER
                ? compared.describe() + ", which takes only == and !=, not "
                        + condition.op().word()
                : valueMistake(compared, condition.value());
    }

    private @Nullable String mistake(InputEffect effect) {
        Input input = catalog.input(effect.input());
        if (input == null) {
            return catalog.unknown(Section.INPUT, effect.input());
        }
        if (input.whyUnchangeable() != null) {
            return input.whyUnchangeable();
        }
        if (effect.adds() && input.type() != InputType.NUMBER) {
            return "add needs a number, but " + input.describe();
        }
        boolean infinite = input.interpret(effect.value()).value() instanceof Value.Scalar amount
                && Double.isInfinite(amount.number());
        return effect.adds() && infinite ? "add needs a finite number" : valueMistake(input, effect.value());
    }

    private static @Nullable String valueMistake(Input input, Value value) {
        ParsedValue parsed = input.interpret(value);
        if (parsed.problem() != null) {
            return parsed.problem().message();
        }
        boolean noNumber = input.type() == InputType.NUMBER && value instanceof Value.Flag;
        return noNumber || parsed.value() instanceof Value.Unknown
                ? input.describe() + ", and needs a value of that type"
                : null;
    }
}
