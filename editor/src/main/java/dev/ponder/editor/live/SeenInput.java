package dev.ponder.editor.live;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Input;
import dev.ponder.design.ParsedValue;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a game has sent under one input name, from which the input's declaration can be guessed.
 *
 * @param name as a design would call it, so with the prefix if it is a target's
 * @param types the types of its values; none if it was always unknown
 * @param lowest the lowest finite number or component, or 0 if none was lower; likewise {@code highest}
 * @param size the length of its latest vector
 * @param words the first few distinct words
 */
record SeenInput(String name, Set<InputType> types, double lowest, double highest, int size, List<String> words) {
    static final int MAX_WORDS = 64;
    static final int MAX_TEXT_LENGTH = 200;

    static SeenInput named(String name) {
        return new SeenInput(name, Set.of(), 0, 0, 0, List.of());
    }

    /** Returns an input that suits what was seen, with a round range. */
    Input guess() {
        InputType type = Stream.of(InputType.CHOICE, InputType.VECTOR, InputType.NUMBER, InputType.BOOLEAN)
                .filter(types::contains)
                .findFirst()
                .orElse(InputType.NUMBER);
        double limit = roundedUp(Math.max(highest, -lowest));
        return new Input(name, "", "", type, lowest < 0 ? -limit : 0, limit, "", size, words, null, null, null, false);
    }

    /** Returns it with one more value seen, or null if no input could hold that value. */
    @Nullable
    SeenInput with(Value given) {
        Value value = given instanceof Value.Word word ? parse(word) : given;
        if (value instanceof Value.Scalar scalar) {
            return with(InputType.NUMBER, List.of(scalar.number()), size, words);
        }
        if (value instanceof Value.Flag) {
            return with(InputType.BOOLEAN, List.of(), size, words);
        }
        if (value instanceof Value.Vector vector) {
            int length = vector.components().size();
            return length == 2 || length == 3 ? with(InputType.VECTOR, vector.components(), length, words) : null;
        }
        if (value instanceof Value.Word word) {
            boolean structure = word.text().startsWith("{") || word.text().startsWith("[");
            return structure || word.text().length() > MAX_TEXT_LENGTH
                    ? null
                    : with(InputType.CHOICE, List.of(), size, plus(words, word.text()));
        }
        return this;
    }

    /** Adds a word to a list, unless it is there, the list is full or it could not be a name. */
    private static List<String> plus(List<String> words, String word) {
        boolean fits = words.size() < MAX_WORDS && !word.isBlank();
        return fits && Names.indexOf(words, word) < 0
                ? Stream.concat(words.stream(), Stream.of(word.strip())).toList()
                : words;
    }

    private SeenInput with(InputType type, List<Double> numbers, int newSize, List<String> newWords) {
        double low = lowest;
        double high = highest;
        for (double number : numbers) {
            if (Double.isFinite(number)) {
                low = Math.min(low, number);
                high = Math.max(high, number);
            }
        }
        Set<InputType> newTypes = types.contains(type)
                ? types
                : Stream.concat(types.stream(), Stream.of(type)).collect(Collectors.toUnmodifiableSet());
        return new SeenInput(name, newTypes, low, high, newSize, newWords);
    }

    /** Parses the numbers, booleans and vectors that some engines write as text. */
    private static Value parse(Value.Word word) {
        String key = Names.key(word.text());
        if (key.isEmpty()) {
            return Value.UNKNOWN;
        }
        if (key.equals("true") || key.equals("false")) {
            return new Value.Flag(key.equals("true"));
        }
        OptionalDouble number = Decimals.parse(key);
        return number.isPresent()
                ? new Value.Scalar(number.getAsDouble())
                : requireNonNullElse(ParsedValue.parseVector(key), word);
    }

    /** Rounds up to one of 1, 2, 5, 10, 20… It stops at 1e12, since games use the largest float for "never". */
    private static double roundedUp(double number) {
        for (double power = 1; power < 1e12; power *= 10) {
            for (int factor : new int[] {1, 2, 5}) {
                if (number <= factor * power) {
                    return factor * power;
                }
            }
        }
        return 1e12;
    }
}
