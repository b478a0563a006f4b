package dev.ponder.program;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;

import dev.ponder.program.CompiledInput.Source;
import dev.ponder.program.Expression.Op;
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
    private static final int MAX_EXPRESSION_SIZE = 32;
    private static final int MAX_ARGS_DEPTH = 200;

    /** A row, with its depth and its size once every shared row within it is counted out. */
    private record Sized<T>(T row, int depth, long size) {}

    private final FieldReader in;
    private final List<CompiledInput> inputs = new ArrayList<>();
    private final List<Sized<Expression>> expressions = new ArrayList<>();
    private final List<CompiledCondition> conditions = new ArrayList<>();
    private final List<Sized<Term>> terms = new ArrayList<>();
    private final List<Args> args = new ArrayList<>();
    private final List<CompiledTask> tasks = new ArrayList<>();
    private int ownSlots;
    private int targetSlots;
    private int goalOptions = Integer.MAX_VALUE;
    private long considerations;

    TableReader(FieldReader in) {
        this.in = in;
    }

    CompiledDesign design() {
        String name = in.text();
        List<String> kinds = names();
        requireUnique(in.list(inputs, this::input), CompiledInput::name, "an input");
        in.list(expressions, this::expression);
        in.list(conditions, this::condition);
        in.list(terms, () -> in.flag() ? branch() : leaf());
        in.list(args, () -> new Args(value(0)));
        requireUnique(in.list(tasks, this::task), CompiledTask::name, "a task");
        int[] heights = new int[tasks.size()];
        tasks.forEach(task -> height(task.index(), 1, heights));
        inputs.forEach(input ->
                in.require(input.source() != Source.TIME_SINCE || isGoal(input.task()), "an input times no goal"));
        CompiledProfile all = profile("", 0, in.list(() -> goal(kinds.size())));
        List<CompiledProfile> profiles = in.list(() -> profile(
                in.text(),
                in.number(0, 1, "a variety"),
                in.list(() -> in.oneOf(all.goals()).withMultiplier(in.number(0, MAX_VALUE, "a multiplier")))));
        requireUnique(profiles, CompiledProfile::name, "a profile");
        return new CompiledDesign(
                name,
                inputs.toArray(new CompiledInput[0]),
                kinds,
                conditions.toArray(new CompiledCondition[0]),
                tasks.toArray(new CompiledTask[0]),
                all,
                profiles.toArray(new CompiledProfile[0]));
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
                names(),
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

    private Sized<Expression> expression() {
        Op op = in.oneOf(Op.values());
        Expression[] operands = new Expression[op.compareTo(Op.X) < 0 ? 0 : op.compareTo(Op.DISTANCE) < 0 ? 1 : 2];
        long size = 1;
        for (int i = 0; i < operands.length; i++) {
            Sized<Expression> operand = in.oneOf(expressions);
            operands[i] = operand.row();
            size += operand.size();
            in.require(operands[i].width() == operands[0].width(), "operands differ in width");
        }
        in.require(size <= MAX_EXPRESSION_SIZE, "an expression is too large");
        Expression made = op == Op.CONSTANT
                ? Expression.of(in.numbers())
                : operands.length == 0 ? Expression.of(in.oneOf(inputs)) : Expression.of(op, operands);
        in.require(
                switch (op) {
                    case CONSTANT -> made.constant().length >= 1 && made.width() <= 3;
                    case INPUT, PREDICATE -> made.op() == op;
                    case MODULO -> operands[0].width() == 1 && operands[0].valueCount() == 0;
                    case SAME ->
                        operands[0].width() > 1 && operands[0].op() == Op.INPUT && operands[1].op() == Op.CONSTANT;
                    case Z -> operands[0].width() == 3;
                    case X, Y, LENGTH, DISTANCE, ANGLE, SUBTRACT -> operands[0].width() > 1;
                },
                "operands do not suit their expression");
        return new Sized<>(made, 0, size);
    }

    private Expression scalar() {
        Expression value = in.oneOf(expressions).row();
        in.require(value.width() == 1 && value.reads().length > 0, "a vector or a constant is scored or compared");
        return value;
    }

    private CompiledCondition condition() {
        Expression value = scalar();
        Comparison op = in.oneOf(Comparison.values());
        double constant = in.number(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "a constant");
        in.require(
                isWithin(constant, value.valueCount()) && !(op.needsOrder() && value.valueCount() > 0),
                "a comparison does not suit its value");
        return new CompiledCondition(conditions.size(), value, op, constant, in.text());
    }

    private Sized<Term> leaf() {
        Expression value = scalar();
        CompiledCurve curve = new CompiledCurve(
                in.oneOf(CurveType.values()), in.number(0, 1, "a score"), in.number(0, 1, "a score"), in.numbers());
        double[] p = curve.parameters();
        in.require(
                switch (curve.type()) {
                            case STEP -> p.length == 1;
                            case LINEAR -> p.length == 2;
                            case POWER -> p.length == 3 && p[2] > 0;
                            case LOGISTIC -> p.length == 2 && p[1] != 0;
                            case GAUSSIAN, DECAY -> p.length == 2 && p[1] > 0;
                            case POINTS -> p.length >= 3 && p.length % 2 == 1;
                            case TABLE -> p.length == value.valueCount();
                            case IAUS -> p.length == 7 && isWithin(p[6], 6);
                        }
                        && Arrays.stream(p).allMatch(Double::isFinite),
                "parameters do not suit their curve");
        return new Sized<>(new Term.Leaf(value, curve), 0, 1);
    }

    private Sized<Term> branch() {
        Combiner combiner = in.oneOf(Combiner.values());
        CompiledMember[] members = new CompiledMember[in.count(16)];
        int depth = 0;
        long size = 0;
        for (int i = 0; i < members.length; i++) {
            Sized<Term> member = in.oneOf(terms);
            members[i] = CompiledMember.of(member.row(), in.number(MIN_VALUE, MAX_VALUE, "a weight"), in.natural());
            depth = Math.max(depth, member.depth());
            size += Math.max(1, member.size());
        }
        in.require(depth < CompiledDesign.MAX_DEPTH, "groups are nested too deep");
        in.require(size <= CompiledDesign.MAX_CONSIDERATIONS, "a group has too many considerations");
        return new Sized<>(new Term.Branch(combiner, members), depth + 1, size);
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

    private CompiledTask task() {
        CompiledTask task = new CompiledTask(
                tasks.size(),
                in.text(),
                in.oneOf(TaskKind.values()),
                in.flag(),
                in.below(goalOptions),
                in.flag(),
                in.flag(),
                body(),
                rules());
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

    private CompiledTask.Rules rules() {
        Set<CompiledInput> changed = Collections.newSetFromMap(new IdentityHashMap<>());
        return new CompiledTask.Rules(
                someConditions(),
                someConditions(),
                someConditions(),
                in.list(() -> effect(changed)).toArray(new CompiledEffect[0]),
                in.list(this::promise).toArray(new Postcondition[0]));
    }

    private CompiledCondition[] someConditions() {
        return in.list(() -> in.oneOf(conditions)).toArray(new CompiledCondition[0]);
    }

    private CompiledEffect effect(Set<CompiledInput> changed) {
        CompiledInput input = in.oneOf(inputs);
        in.require(changed.add(input), "an effect is there twice");
        boolean adds = in.flag();
        Expression value = in.oneOf(expressions).row();
        in.require(
                input.type() != InputType.PREDICATE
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

    private CompiledGoal goal(int kinds) {
        int task = in.integer();
        Sized<Term> score = in.oneOf(terms);
        in.require(isGoal(task) && score.row() instanceof Term.Branch, "a goal lacks its task or its group");
        considerations += score.size();
        in.require(considerations <= CompiledDesign.MAX_CONSIDERATIONS, "there are too many considerations");
        boolean targeted = in.flag();
        return new CompiledGoal(
                task,
                (Term.Branch) score.row(),
                targeted,
                in.list(() -> in.below(targeted ? kinds : 0)).stream()
                        .mapToInt(kind -> kind)
                        .toArray(),
                in.number(0, MAX_VALUE, "a weight"),
                1,
                in.integer(),
                in.number(-MAX_VALUE, MAX_VALUE, "a minScore"),
                in.number(0, MAX_VALUE, "a momentum"),
                in.number(0, MAX_VALUE, "a cooldown"),
                in.number(0, MAX_VALUE, "a retry"));
    }

    private CompiledProfile profile(String name, double variety, List<CompiledGoal> goals) {
        for (int i = 1; i < goals.size(); i++) {
            in.require(goals.get(i - 1).task() < goals.get(i).task(), "goals are out of order");
        }
        return new CompiledProfile(name, variety, goals.toArray(new CompiledGoal[0]));
    }

    private boolean isGoal(int task) {
        return task >= 0 && task < tasks.size() && tasks.get(task).goal();
    }

    private List<String> names() {
        return requireUnique(in.list(in::text), name -> name, "a kind or an option");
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
