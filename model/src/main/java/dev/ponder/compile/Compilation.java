package dev.ponder.compile;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.GoalPalette;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Task;
import dev.ponder.design.Tuning;
import dev.ponder.file.DesignJson;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledKind;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.CompiledTrait;
import dev.ponder.program.Expression;
import dev.ponder.program.Program;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * A design, checked and compiled. One with errors compiles too, so that the editor can go on showing it: its broken goals
 * never win, and its broken tasks are in no plan. Inputs, tasks and profiles keep their positions.
 *
 * @param expressions what compiled its formulas. Only {@link ExpressionCompiler#continued} may be called on it
 * @param values what reads each input: for a derived one, its formula
 * @param conditions what each compiled condition was written as: a whole condition, a part of a formula, or a cost
 */
public record Compilation(
        Catalog catalog,
        DesignCheck check,
        CompiledDesign compiled,
        ExpressionCompiler expressions,
        List<Expression> values,
        List<Condition> conditions) {
    public static Compilation of(Design design) {
        Catalog catalog = new Catalog(design);
        DesignCheck check = DesignCheck.of(catalog);
        CompiledInput[] inputs = InputCompiler.compile(catalog);
        ExpressionCompiler expressions = new ExpressionCompiler(catalog, inputs);
        List<Expression> values = design.inputs().stream()
                .map(input -> expressions.read(input.label()))
                .toList();
        GoalCompiler goals = new GoalCompiler(catalog, check, inputs, expressions, task -> null);
        RuleCompiler rules = new RuleCompiler(catalog, expressions);
        TaskCompiler compiler = new TaskCompiler(catalog, rules);
        CompiledTask[] tasks = new CompiledTask[design.tasks().size()];
        Arrays.setAll(
                tasks,
                i -> compiler.compile(i, goals.pick(i), check.brokenTasks().contains(i)));
        CompiledDesign compiled = new CompiledDesign(
                design.name(),
                inputs,
                catalog.kinds().stream()
                        .map(kind -> InputCompiler.kind(catalog, inputs, kind))
                        .toArray(CompiledKind[]::new),
                rules.conditions(),
                tasks,
                goals.all(),
                goals.profiles(),
                design.traits().stream().map(goals::trait).toArray(CompiledTrait[]::new));
        return new Compilation(catalog, check.with(compiler.warnings), compiled, expressions, values, rules.sources);
    }

    /** Compiles an edit of its design. If that is only {@link Tuning}, it compiles just the goals that it touches. */
    public Compilation edited(Design design) {
        BitSet tuned = Tuning.goals(design(), design);
        Catalog same = tuned == null ? catalog : catalog.edited(design);
        DesignCheck rechecked = tuned == null ? null : check.retuned(same, tuned);
        if (tuned == null || rechecked == null) {
            return of(design);
        }
        GoalCompiler goals = new GoalCompiler(
                same,
                rechecked,
                compiled.inputs(),
                expressions.continued(),
                task -> tuned.get(task) ? null : compiled.allGoals().goal(task));
        return new Compilation(
                same, rechecked, compiled.withGoals(goals.all(), goals.profiles()), expressions, values, conditions);
    }

    /** Compiles one more expression, in which {@link InputExpressionCheck} finds no mistake. */
    public Expression expression(InputExpression expression) {
        return expressions.continued().compile(expression);
    }

    public Design design() {
        return catalog.design();
    }

    /** Returns it as a game loads it. It must have no errors. */
    public Program program(boolean stripped) {
        List<String> warnings = Stream.concat(
                        check.problems().stream().map(warning -> warning.describe(design())),
                        InputCompiler.warnings(catalog))
                .toList();
        List<Task> tasks = design().tasks();
        int[] colors = GoalPalette.slots(tasks);
        Arrays.setAll(colors, i -> GoalPalette.rgb(tasks.get(i), colors[i]));
        return new Program(compiled, colors, warnings, stripped ? null : DesignJson.text(design()));
    }
}
