package dev.ponder.program;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;

import dev.ponder.program.CompiledInput.Source;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a program, and checks all that the rest of the engine takes for granted. */
final class TableReader {

    private static final int MAX_ARGS_DEPTH = 200;

    private final FieldReader in;
    private final List<CompiledInput> inputs = new ArrayList<>();

    private final List<CompiledCondition> conditions = new ArrayList<>();

    private final List<Args> args = new ArrayList<>();
    private final List<CompiledTask> tasks = new ArrayList<>();
    private int ownSlots;
    private int targetSlots;
    private int goalOptions = Integer.MAX_VALUE;

    TableReader(FieldReader in) {
        this.in = in;
    }

    CompiledDesign design() {
        String name = in.text();
        requireUnique(in.list(inputs, this::input), CompiledInput::name, "an input");
        List<CompiledKind> kinds = in.list(() -> new CompiledKind(in.text(), in.natural(), defaults(true)));
        requireUnique(kinds, CompiledKind::name, "a kind");
        ExpressionReader expressions = new ExpressionReader(in, inputs, kinds.size());
        in.list(conditions, () -> condition(expressions.scalar()));
        GoalReader scoring = new GoalReader(in, expressions, kinds.size());
        in.list(args, () -> new Args(value(0)));
        requireUnique(in.list(tasks, () -> task(expressions)), CompiledTask::name, "a task");
        int[] heights = new int[tasks.size()];
        tasks.forEach(task -> height(task.index(), 1, heights));
        inputs.forEach(input ->
                in.require(input.source() != Source.TIME_SINCE || isGoal(input.task()), "an input times no goal"));
        CompiledGoal[] goals = scoring.goals(tasks);
        List<CompiledProfile> profiles = new ArrayList<>();
        in.list(profiles, () -> scoring.profile(profiles.size(), tasks, () -> defaults(false)));
        List<CompiledTrait> traits = in.list(() -> scoring.trait(tasks.size()));
        return new CompiledDesign(
                name,
                inputs.toArray(new CompiledInput[0]),
                kinds.toArray(new CompiledKind[0]),
                conditions.toArray(new CompiledCondition[0]),
                tasks.toArray(new CompiledTask[0]),
                goals,
                requireUnique(profiles, CompiledProfile::name, "a profile").toArray(new CompiledProfile[0]),
                requireUnique(traits, CompiledTrait::name, "a trait").toArray(new CompiledTrait[0]));
    }

    private CompiledInput input() {
        String name = in.text();
        InputType type = in.oneOf(InputType.values());
        boolean ofTarget = in.flag();
        CompiledInput input = new CompiledInput(
                inputs.size(),
                name,
                type,
                ofTarget,
                ofTarget ? targetSlots : ownSlots,
                in.numbers(),
                requireUnique(in.list(in::text), option -> option, "an option"),
                in.oneOf(Source.values()),
                in.integer());
        int width = input.width();
        in.require(type == InputType.VECTOR ? width == 2 || width == 3 : width == 1, "an input has the wrong width");
        in.require((type == InputType.CHOICE) != input.options().isEmpty(), "options do not suit their input");
        in.require(isWithin(input.defaults()[0], input.valueCount()), "a default does not suit its input");
        in.require(ofTarget == Names.key(name).startsWith("target."), "a name does not suit its input's owner");
        in.require(
                switch (input.source()) {
                    case GAME, NOBODY -> true;
                    case FORMULA -> type != InputType.CHOICE && type != InputType.PREDICATE;
                    case TARGET_KIND -> type == InputType.CHOICE && ofTarget;
                    case GOAL -> type == InputType.CHOICE && !ofTarget;
                    case GOAL_TIME, TIME_SINCE -> type == InputType.NUMBER && !ofTarget;
                },
                "a source does not suit its input");
        goalOptions = input.source() == Source.GOAL ? Math.min(goalOptions, input.valueCount()) : goalOptions;
        ownSlots += ofTarget ? 0 : width;
        targetSlots += ofTarget ? width : 0;
        return input;
    }

    private Defaults defaults(boolean ofTarget) {
        CompiledInput[] changed = new CompiledInput[in.count(16)];
        double[][] values = new double[changed.length][];
        for (int i = 0; i < changed.length; i++) {
            CompiledInput input = in.oneOf(inputs);
            changed[i] = input;
            values[i] = in.numbers();
            in.require(
                    input.ofTarget() == ofTarget
                            && values[i].length == input.width()
                            && isWithin(values[i][0], input.valueCount()),
                    "a default does not suit its input");
        }
        return new Defaults(changed, values);
    }

    private CompiledCondition condition(Expression value) {
        Comparison op = in.oneOf(Comparison.values());
        double constant = in.number(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "a constant");
        in.require(
                isWithin(constant, value.valueCount()) && !(op.needsOrder() && value.valueCount() > 0),
                "a comparison does not suit its value");
        return new CompiledCondition(conditions.size(), value, op, constant, in.text());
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

    private CompiledTask task(ExpressionReader expressions) {
        CompiledTask task = new CompiledTask(
                tasks.size(),
                in.text(),
                in.oneOf(TaskKind.values()),
                in.flag(),
                in.below(goalOptions),
                in.flag(),
                in.flag(),
                body(),
                rules(expressions));
        int children = task.body().children().length;
        in.require(
                task.kind() == TaskKind.ABSTRACT
                        ? children > 0
                        : !task.body().preempt()
                                && (children == 0 || task.kind().hasSteps()),
                "steps or options do not suit their task");
        return task;
    }

    private CompiledTask.Body body() {
        int[] children = new int[in.count(8)];
        Args[] childArgs = new Args[children.length];
        for (int i = 0; i < children.length; i++) {
            children[i] = in.natural();
            childArgs[i] = in.oneOf(args);
        }
        return new CompiledTask.Body(
                in.text(),
                in.oneOf(args),
                in.number(MIN_VALUE, MAX_VALUE, "a cost"),
                children,
                childArgs,
                in.natural(),
                in.flag(),
                in.number(MIN_VALUE, Double.POSITIVE_INFINITY, "a timeout"),
                in.flag());
    }

    private CompiledTask.Rules rules(ExpressionReader expressions) {
        Set<CompiledInput> changed = Collections.newSetFromMap(new IdentityHashMap<>());
        return new CompiledTask.Rules(
                someConditions(),
                someConditions(),
                someConditions(),
                in.list(() -> effect(changed, expressions)).toArray(new CompiledEffect[0]),
                in.list(this::promise).toArray(new Postcondition[0]));
    }

    private CompiledCondition[] someConditions() {
        return in.list(() -> in.oneOf(conditions)).toArray(new CompiledCondition[0]);
    }

    private CompiledEffect effect(Set<CompiledInput> changed, ExpressionReader expressions) {
        CompiledInput input = in.oneOf(inputs);
        in.require(changed.add(input), "an effect is there twice");
        boolean adds = in.flag();
        Expression value = expressions.any();
        in.require(
                input.type() != InputType.PREDICATE
                        && value.op() == Op.CONSTANT
                        && value.constant().length == input.width()
                        && isWithin(value.constant()[0], input.valueCount())
                        && !(adds && (input.type() != InputType.NUMBER || Double.isNaN(value.constant()[0]))),
                "an effect does not suit its input");
        return new CompiledEffect(input, adds, value);
    }

    private Postcondition promise() {
        CompiledCondition[] said = someConditions();
        in.require(
                said.length > 0
                        && said[0].value().op() != Op.PREDICATE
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

    private boolean isGoal(int task) {
        return task >= 0 && task < tasks.size() && tasks.get(task).goal();
    }

    private <T> List<T> requireUnique(List<T> rows, Function<T, String> name, String what) {
        in.require(rows.stream().map(name).map(Names::key).distinct().count() == rows.size(), what + " is there twice");
        return rows;
    }

    /** Returns whether a number is unknown or one of that many values, where 0 values stands for any number. */
    private static boolean isWithin(double number, int values) {
        return values == 0 || Double.isNaN(number) || (number >= 0 && number < values && number == (int) number);
    }
}
