package dev.ponder.design;

import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.situation.Withers;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The declaration of one blackboard value. Keys that its type does not have are held at their defaults.
 *
 * @param defaultValue the file's {@code default}; null if it has none
 * @param formula what works out a derived input, as it was typed; null for one that is set
 * @param drift in a simulation, a number's change in a second, as a formula; null for none
 * @param wrap whether a simulation takes it modulo its range
 */
@Withers
public record Input(
        String name,
        String note,
        String folder,
        InputType type,
        double min,
        double max,
        String unit,
        int size,
        List<String> options,
        @Nullable Value defaultValue,
        @Nullable String formula,
        @Nullable String drift,
        boolean wrap)
        implements Named, InputBuilder.With {
    public static final String TARGET_PREFIX = "target.";
    public static final String TARGET_KIND = "target.kind";
    private static final List<String> FALSE_AND_TRUE = List.of("false", "true");

    public Input {
        min = type.hasRange() ? min : 0;
        max = type.hasRange() ? max : 1;
        unit = type.hasRange() ? unit : "";
        size = type == InputType.VECTOR ? size : 3;
        options = type == InputType.CHOICE ? List.copyOf(options) : List.of();
        formula = type == InputType.CHOICE || type == InputType.PREDICATE ? null : formula;
        drift = type == InputType.NUMBER ? drift : null;
        wrap &= type == InputType.NUMBER;
    }

    public Input(String name, InputType type) {
        this(name, "", "", type, 0, 1, "", 3, List.of(), null, null, null, false);
    }

    public boolean isDerived() {
        return formula != null;
    }

    public static boolean belongsToTarget(String name) {
        return Names.key(name).startsWith(TARGET_PREFIX);
    }

    public boolean belongsToTarget() {
        return belongsToTarget(name);
    }

    /** Returns whether it is the built-in input that holds the kind of the target being scored. */
    public boolean isTargetKind() {
        return type == InputType.CHOICE && Names.same(name, TARGET_KIND);
    }

    /** Returns its name within a {@code state}, where a target's inputs have no prefix. */
    public String stateName() {
        return belongsToTarget() ? Names.strip(name).substring(TARGET_PREFIX.length()) : name;
    }

    /** Returns what a table can score: the options of a choice, or false and true. */
    public List<String> tableOptions() {
        return type.isTrueOrFalse() ? FALSE_AND_TRUE : options;
    }

    /** Returns how many numbers hold its value. */
    public int width() {
        return type != InputType.VECTOR ? 1 : size == 2 ? 2 : 3;
    }

    /** Returns it for a message: {@code "hunger" is a number}. */
    String describe() {
        return Names.quoted(name) + " is a " + type.word();
    }

    /** Returns why no effect may change it, or null. */
    @Nullable
    String whyUnchangeable() {
        if (isDerived()) {
            return Names.quoted(name)
                    + " is worked out by its formula, so no task can change it; change the inputs that it reads";
        }
        return type == InputType.PREDICATE ? describe() + ", which no task can change" : null;
    }

    String unknownOption(String option) {
        return Names.quoted(name) + " has no option " + Names.quoted(option) + Names.suggestion(option, tableOptions());
    }

    /** Converts a value to this input's type. Null stands for "not given", and yields the default. */
    public ParsedValue interpret(@Nullable Value given) {
        Value value = given != null ? given : defaultValue;
        if (value != null) {
            return ParsedValue.of(this, value);
        }
        return ParsedValue.valid(
                switch (type) {
                    case NUMBER -> new Value.Scalar(0);
                    case BOOLEAN, PREDICATE -> new Value.Flag(false);
                    case CHOICE -> options.isEmpty() ? Value.UNKNOWN : new Value.Word(options.get(0));
                    case VECTOR -> Value.Vector.of(new double[width()]);
                });
    }
}
