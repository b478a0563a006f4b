package dev.ponder.compile;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledInput.Source;
import dev.ponder.program.CompiledKind;
import dev.ponder.program.Defaults;
import dev.ponder.program.InputType;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each input its slots and its source, and turns values into numbers and back. */
public final class InputCompiler {
    private static final String GOAL = "agent.goal";
    private static final String GOAL_TIME = "agent.goaltime";
    private static final String SINCE = "agent.since.";

    private InputCompiler() {}

    /** Returns the numbers of a value in any spelling. Null takes the default, and one that does not suit is unknown. */
    public static double[] encode(Input input, @Nullable Value given) {
        Value value = input.interpret(given).value();
        if (value instanceof Value.Vector vector) {
            return numbers(vector);
        }
        double number = value instanceof Value.Scalar scalar
                ? scalar.number()
                : input.tableOptions().indexOf(value.text());
        return value instanceof Value.Unknown ? unknown(input.width()) : new double[] {number};
    }

    static double[] numbers(Value.Vector vector) {
        return vector.components().stream().mapToDouble(Double::doubleValue).toArray();
    }

    static double[] unknown(int width) {
        return DoubleStream.generate(() -> Double.NaN).limit(width).toArray();
    }

    /** Returns what one number stands for; a vector's is a measure of it. */
    public static Value decode(CompiledInput input, double number) {
        if (Double.isNaN(number)) {
            return Value.UNKNOWN;
        }
        return switch (input.type()) {
            case NUMBER, VECTOR -> new Value.Scalar(number);
            case BOOLEAN, PREDICATE -> new Value.Flag(number != 0);
            case CHOICE -> new Value.Word(input.options().get((int) number));
        };
    }

    /** Returns the value in a blackboard of an input that is not derived. It asks a predicate if need be. */
    public static Value decode(CompiledInput input, Blackboard board) {
        return decode(input, board.get(input));
    }

    /** Takes as many numbers as the input is wide. */
    public static Value decode(CompiledInput input, double[] numbers) {
        if (input.type() != InputType.VECTOR) {
            return decode(input, numbers[0]);
        }
        Value.Vector vector = Value.Vector.of(numbers);
        return vector.components().contains(Double.NaN) ? Value.UNKNOWN : vector;
    }

    static CompiledInput[] compile(Catalog catalog) {
        List<Input> inputs = catalog.design().inputs();
        CompiledInput[] compiled = new CompiledInput[inputs.size()];
        int[] used = new int[2];
        for (int i = 0; i < compiled.length; i++) {
            Input input = inputs.get(i);
            int owner = input.belongsToTarget() ? 1 : 0;
            Source source = whyUnfilled(input, catalog) == null ? source(input) : Source.NOBODY;
            compiled[i] = new CompiledInput(
                    i,
                    input.name(),
                    input.type(),
                    input.belongsToTarget(),
                    used[owner],
                    encode(input, null),
                    input.options(),
                    source,
                    source == Source.TIME_SINCE ? catalog.indexOf(Section.TASK, goalIn(input)) : 0);
            used[owner] += input.width();
        }
        return compiled;
    }

    static CompiledKind kind(Catalog catalog, CompiledInput[] inputs, String name) {
        TargetKind kind = requireNonNullElse(catalog.kind(name), new TargetKind(name));
        return new CompiledKind(Names.key(name), kind.capacity(), defaults(catalog, inputs, kind.state(), true));
    }

    /** Skips whatever {@link SituationCheck} would warn of. */
    static Defaults defaults(Catalog catalog, CompiledInput[] inputs, State state, boolean ofTarget) {
        Map<CompiledInput, double[]> given = new LinkedHashMap<>();
        state.values().forEach((key, value) -> {
            Input input = catalog.stateInput(key, ofTarget);
            if (input != null && !input.isDerived()) {
                given.put(inputs[catalog.indexOf(Section.INPUT, input.name())], encode(input, value));
            }
        });
        return new Defaults(
                given.keySet().toArray(CompiledInput[]::new), given.values().toArray(double[][]::new));
    }

    /** Returns the option of {@code agent.goal} that stands for a task. */
    static int goalOption(Catalog catalog, Task task) {
        Input goal = catalog.input(GOAL);
        return goal == null || !task.isGoal() ? 0 : Math.max(0, Names.indexOf(goal.options(), task.name()));
    }

    static Stream<String> warnings(Catalog catalog) {
        return catalog.design().inputs().stream()
                .flatMap(input -> Stream.ofNullable(whyUnfilled(input, catalog))
                        .map(why -> "input " + Names.quoted(input.name()) + ": it is never filled: " + why));
    }

    private static Source source(Input input) {
        if (input.isDerived()) {
            return Source.FORMULA;
        }
        String key = Names.key(input.name());
        if (key.startsWith(SINCE)) {
            return Source.TIME_SINCE;
        }
        return switch (key) {
            case GOAL -> Source.GOAL;
            case GOAL_TIME -> Source.GOAL_TIME;
            default -> input.isTargetKind() && input.belongsToTarget() ? Source.TARGET_KIND : Source.GAME;
        };
    }

    private static @Nullable String whyUnfilled(Input input, Catalog catalog) {
        Source source = source(input);
        if (source == Source.GAME || source == Source.TARGET_KIND || source == Source.FORMULA) {
            return null;
        }
        InputType type = source == Source.GOAL ? InputType.CHOICE : InputType.NUMBER;
        if (input.type() != type) {
            return "it must be a " + type.word();
        }
        return source == Source.TIME_SINCE ? catalog.whyNotAGoal(goalIn(input)) : null;
    }

    private static String goalIn(Input since) {
        return since.name().strip().substring(SINCE.length());
    }
}
