package dev.ponder.situation;

import static java.util.stream.Collectors.joining;

import dev.ponder.text.Decimals;
import java.util.Arrays;
import java.util.List;

/** An input's value as it was written in a file or a frame. The input's type decides how it is interpreted. */
public sealed interface Value {
    Value UNKNOWN = new Unknown();

    /** Returns the value as plain text, at full precision. */
    String text();

    record Unknown() implements Value {
        @Override
        public String text() {
            return "unknown";
        }
    }

    record Scalar(double number) implements Value {
        @Override
        public String text() {
            return Decimals.exact(number);
        }
    }

    record Flag(boolean on) implements Value {
        @Override
        public String text() {
            return Boolean.toString(on);
        }
    }

    record Word(String text) implements Value {}

    record Vector(List<Double> components) implements Value {
        public Vector {
            components = List.copyOf(components);
        }

        public static Vector of(double... components) {
            return new Vector(Arrays.stream(components).boxed().toList());
        }

        @Override
        public String text() {
            return components.stream().map(Decimals::exact).collect(joining(", ", "(", ")"));
        }
    }
}
