package dev.ponder.program;

import static dev.ponder.program.TableReader.isWithin;
import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a program that plan: conditions, args and tasks. */
final class TaskReader {
    private static final int MAX_ARGS_DEPTH = 200;

    private final FieldReader in;
    private final List<CompiledInput> inputs;
    private final ExpressionReader expressions;
    private final List<CompiledCondition> conditions = new ArrayList<>();
    private final List<Args> args = new ArrayList<>();
    private final List<CompiledTask> tasks = new ArrayList<>();

    /** Reads the table of conditions. */
    TaskReader(FieldReader in, List<CompiledInput> inputs, ExpressionReader expressions) {
        this.in = in;
        this.inputs = inputs;
        this.expressions = expressions;
        in.list(conditions, this::condition);
    }

    CompiledCondition[] conditions() {
        return conditions.toArray(new CompiledCondition[0]);
    }

    /** Reads the args and the tasks. It takes how many options {@code agent.goal} has. */
    List<CompiledTask> tasks(GoalReader scoring, int goalOptions) {
        in.list(args, () -> new Args(value(0)));
        in.list(tasks, () -> task(scoring, goalOptions));
        int[] heights = new int[tasks.size()];
        for (CompiledTask task : tasks) {
            height(task.index(), 1, heights);
            for (int beside : task.body().during()) {
                in.require(
                        beside < tasks.size() && tasks.get(beside).kind() == TaskKind.SIMPLE,
                        "what runs during a task is no simple task");
            }
        }
        return tasks;
    }

    private CompiledCondition condition() {
        Expression value = expressions.scalar();
        boolean ofGoalTarget = in.flag();
        Comparison op = in.oneOf(Comparison.values());
        double constant = in.number(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "a constant");
        in.require(
                isWithin(constant, value.valueCount()) && !(op.needsOrder() && value.valueCount() > 0),
                "a comparison does not suit its value");
        return new CompiledCondition(conditions.size(), value, ofGoalTarget, op, constant, in.text());
    }

    private @Nullable Object value(int depth) {
        in.require(depth <= MAX_ARGS_DEPTH, "args are nested too deep");
        return switch (in.below(6)) {
            case 0 -> null;
            case 1 -> in.flag();
            case 2 -> in.number();
            case 3 -> in.text();
            case 4 -> in.<@Nullable Object>list(() -> value(depth + 1));
            default -> {
                Map<String, @Nullable Object> entries = new LinkedHashMap<>();
                for (int left = in.count(8); left > 0; left--) {
                    entries.put(in.text(), value(depth + 1));
                }
                yield Collections.unmodifiableMap(entries);
            }
        };
    }

    private CompiledTask task(GoalReader scoring, int goalOptions) {
        CompiledTask task = new CompiledTask(
                tasks.size(),
                in.text(),
                in.oneOf(TaskKind.values()),
                in.flag(),
                in.below(goalOptions),
                in.flag(),
                in.flag(),
                in.flag() ? scoring.pick() : null,
                body(),
                rules());
        int children = task.body().children().length;
        in.require(
                task.kind() == TaskKind.ABSTRACT
                        ? children > 0
                        : !task.body().preempt()
                                && (children == 0 || task.kind().hasSteps()),
                "steps or options do not suit their task");
        in.require(
                !task.goal() || (task.pick() == null && task.body().cooldown() == 0),
                "a goal has a step's pick or cooldown");
        Expression cost = task.body().cost();
        boolean constant = cost.op() == Op.CONSTANT;
        in.require(constant == (task.rules().finiteCost() == null), "a cost lacks its condition");
        in.require(!constant || (cost.constant()[0] > 0 && cost.constant()[0] <= MAX_VALUE), "a cost is out of range");
        return task;
    }

    private CompiledTask.Body body() {
        int[] children = new int[in.count(8)];
        Args[] childArgs = subtasks(children);
        int[] during = new int[in.count(8)];
        Args[] duringArgs = subtasks(during);
        return new CompiledTask.Body(
                in.text(),
                in.oneOf(args),
                expressions.scalar(),
                children,
                childArgs,
                during,
                duringArgs,
                in.natural(),
                in.flag(),
                in.flag(),
                in.number(MIN_VALUE, Double.POSITIVE_INFINITY, "a timeout"),
                in.flag(),
                in.number(0, MAX_VALUE, "a cooldown"));
    }

    /** Fills in the positions of some tasks, and returns their args. */
    private Args[] subtasks(int[] positions) {
        Args[] theirs = new Args[positions.length];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = in.natural();
            theirs[i] = in.oneOf(args);
        }
        return theirs;
    }

    private CompiledTask.Rules rules() {
        return new CompiledTask.Rules(
                someConditions(),
                someConditions(),
                someConditions(),
                in.flag() ? in.oneOf(conditions) : null,
                in.list(this::effect).toArray(new CompiledEffect[0]),
                in.list(this::promise).toArray(new Postcondition[0]));
    }

    private CompiledCondition[] someConditions() {
        return in.list(() -> in.oneOf(conditions)).toArray(new CompiledCondition[0]);
    }

    private CompiledEffect effect() {
        CompiledEffect effect = new CompiledEffect(in.oneOf(inputs), in.flag(), in.flag(), expressions.value());
        CompiledInput input = effect.input();
        in.require(
                input.type() != InputType.PREDICATE
                        && effect.value().width() == input.width()
                        && (!effect.isConstant() || isWithin(effect.value().constant()[0], input.valueCount()))
                        && (!effect.adds() || input.type() == InputType.NUMBER),
                "an effect does not suit its input");
        return effect;
    }

    private Postcondition promise() {
        CompiledCondition[] said = someConditions();
        in.require(
                said.length > 0
                        && !said[0].value().readsPredicate()
                        && !said[0].isFormula()
                        && Arrays.stream(said).allMatch(condition -> condition.value() == said[0].value()),
                "a promise is not about one value that can change");
        return new Postcondition(said[0].value(), said);
    }

    private int height(int task, int depth, int[] heights) {
        in.require(task < heights.length, "a step or an option is no task");
        in.require(depth + Math.max(0, heights[task] - 1) <= CompiledDesign.MAX_DEPTH, "tasks loop or nest too deep");
        if (heights[task] == 0) {
            int below = 0;
            for (int child : tasks.get(task).body().children()) {
                below = Math.max(below, height(child, depth + 1, heights));
            }
            heights[task] = below + 1;
        }
        return heights[task];
    }
}
