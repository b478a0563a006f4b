package dev.ponder.curve;

import static dev.ponder.curve.Parameter.Role.END;
import static dev.ponder.curve.Parameter.Role.EXPONENT;
import static dev.ponder.curve.Parameter.Role.FACTOR;
import static dev.ponder.curve.Parameter.Role.LENGTH;
import static dev.ponder.curve.Parameter.Role.POSITION;
import static dev.ponder.curve.Parameter.Role.SHIFT;
import static dev.ponder.curve.Parameter.Role.SLOPE;
import static dev.ponder.curve.Parameter.Role.WIDTH;

import dev.ponder.program.CurveType;
import java.util.List;
import java.util.stream.Stream;

/** What a curve type is for, and its parameters in the order in which they are saved and compiled. */
public record CurveDefinition(String description, List<Parameter> parameters) {
    private static final Parameter FROM = required("from", POSITION, 0, 0, "The value at which the curve starts.");
    private static final Parameter TO =
            required("to", END, 1, 1, "The value at which the curve ends. It may be below From.");
    private static final List<CurveDefinition> ALL =
            Stream.of(CurveType.values()).map(CurveDefinition::define).toList();

    private CurveDefinition(String description, Parameter... parameters) {
        this(description, List.of(parameters));
    }

    public static CurveDefinition of(CurveType type) {
        return ALL.get(type.ordinal());
    }

    private static CurveDefinition define(CurveType type) {
        return switch (type) {
            case LINEAR -> new CurveDefinition("A straight ramp between two values.", FROM, TO);
            case POWER ->
                new CurveDefinition(
                        "A ramp that sags or bulges.",
                        FROM,
                        TO,
                        required("exponent", EXPONENT, 2.5, 0, "How much the curve bends."));
            case LOGISTIC ->
                new CurveDefinition(
                        "An S: a soft threshold.",
                        required("midpoint", POSITION, 0.5, 0.5, "The value at which the score is halfway."),
                        required(
                                "steepness",
                                SLOPE,
                                12,
                                0.2,
                                "How sharply the score turns at the midpoint. Below 0 it falls."));
            case GAUSSIAN ->
                new CurveDefinition(
                        "A bell: best at one value.",
                        required("mean", POSITION, 0.5, 1, "The value at the peak."),
                        required(
                                "sigma",
                                WIDTH,
                                0.15,
                                Math.exp(-0.5),
                                "How wide the bell is: this far from the mean, the score is down to 0.61."));
            case STEP ->
                new CurveDefinition(
                        "Off below a threshold, on from there.",
                        required("threshold", POSITION, 0.5, 0.5, "The lowest value that counts as on."));
            case DECAY ->
                new CurveDefinition(
                        "Fades by half, again and again.",
                        optional("from", POSITION, 0, 1, FROM.description()),
                        required("halfLife", LENGTH, 0.2, 0.5, "How much more of the value halves the score."));
            case POINTS -> new CurveDefinition("Any line, through points that you place.");
            case TABLE -> new CurveDefinition("A score for each option.");
            case IAUS ->
                new CurveDefinition(
                        "The six shapes of the Infinite Axis Utility System.",
                        FROM,
                        TO,
                        optional("slope", FACTOR, 1, 0, "Stretches the shape up and down. Below 0 it flips."),
                        optional("exponent", FACTOR, 1, 0, "How much the curve bends."),
                        optional("xShift", SHIFT, 0, 0, "Moves the shape right, as a share of the range."),
                        optional("yShift", SHIFT, 0, 0, "Moves the shape up."));
        };
    }

    private static Parameter required(String key, Parameter.Role role, double example, double height, String text) {
        return new Parameter(key, role, example, false, height, text);
    }

    private static Parameter optional(String key, Parameter.Role role, double omitted, double height, String text) {
        return new Parameter(key, role, omitted, true, height, text);
    }
}
