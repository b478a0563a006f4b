package dev.ponder.design;

import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value converted to an input's type, from any engine's spelling.
 *
 * @param value unknown, or the one form that suits the input's type, with an option spelled as it was declared
 * @param problem why the value is unknown although one was given
 */
public record ParsedValue(Value value, @Nullable Problem problem) {
    private static final Pattern BRACKETS = Pattern.compile("^[(\\[]|[)\\]]$");

    static ParsedValue valid(Value value) {
        return new ParsedValue(value, null);
    }

    public boolean isTrue() {
        return value instanceof Value.Flag flag && flag.on();
    }

    static ParsedValue of(Input input, Value given) {
        boolean nan = given instanceof Value.Scalar scalar && Double.isNaN(scalar.number());
        if (given instanceof Value.Unknown || (nan && Names.indexOf(input.options(), given.text()) < 0)) {
            return valid(Value.UNKNOWN);
        }
        return switch (input.type()) {
            case NUMBER -> number(input, given);
            case BOOLEAN, PREDICATE -> flag(input, given);
            case CHOICE -> option(input, given);
            case VECTOR -> vector(input, given);
        };
    }

    private static ParsedValue number(Input input, Value given) {
        if (given instanceof Value.Scalar) {
            return valid(given);
        }
        if (given instanceof Value.Flag flag) {
            return valid(new Value.Scalar(flag.on() ? 1 : 0));
        }
        OptionalDouble number = Decimals.parse(given.text());
        return number.isPresent()
                ? of(input, new Value.Scalar(number.getAsDouble()))
                : invalid(input, "is a number, but " + Decimals.whyNotANumber(given.text()));
    }

    private static ParsedValue flag(Input input, Value given) {
        OptionalDouble number = Decimals.parse(given.text());
        return switch (Names.key(number.isPresent() ? Decimals.exact(number.getAsDouble()) : given.text())) {
            case "true", "1" -> valid(new Value.Flag(true));
            case "false", "0" -> valid(new Value.Flag(false));
            case "nan" -> valid(Value.UNKNOWN);
            default -> invalid(input, "is true or false, not " + Names.quoted(given.text()));
        };
    }

    private static ParsedValue option(Input input, Value given) {
        int index = Names.indexOf(input.options(), given.text());
        return index >= 0
                ? valid(new Value.Word(input.options().get(index)))
                : new ParsedValue(Value.UNKNOWN, Problem.warning("input " + input.unknownOption(given.text())));
    }

    private static ParsedValue vector(Input input, Value given) {
        Value.Vector vector = given instanceof Value.Vector written ? written : parseVector(given.text());
        String is = "is a vector of " + input.width() + " numbers, ";
        if (vector == null) {
            return invalid(input, is + "not " + Names.quoted(given.text()));
        }
        int size = vector.components().size();
        return size == input.width()
                ? valid(vector.components().contains(Double.NaN) ? Value.UNKNOWN : vector)
                : invalid(input, is + "but was given " + size + "; a decimal comma is the usual cause");
    }

    /** Reads a vector as Godot prints it, "(1, 2)"; the brackets may be square or missing. */
    public static Value.@Nullable Vector parseVector(String text) {
        List<Double> components = new ArrayList<>();
        for (String part : BRACKETS.matcher(text.strip()).replaceAll("").split(",", -1)) {
            OptionalDouble number = Decimals.parse(part);
            if (number.isEmpty()) {
                return null;
            }
            components.add(number.getAsDouble());
        }
        return new Value.Vector(components);
    }

    private static ParsedValue invalid(Input input, String why) {
        return new ParsedValue(Value.UNKNOWN, Problem.error("input " + Names.quoted(input.name()) + " " + why));
    }
}
