package dev.ponder.curve;

/**
 * One parameter of a curve type. Its role determines its drag handle, and how it is rescaled, fitted and checked.
 *
 * @param example a value that suits inputs from 0 to 1; a file that leaves out an optional one gets this
 * @param height how high the shape is, from 0 to 1, where this parameter's handle lies
 */
public record Parameter(String key, Role role, double example, boolean optional, double height, String description) {
    public enum Role {
        /** A value of the input. Every type's first parameter is one, and the other roles are relative to it. */
        POSITION,
        /** Where a ramp that starts at the position ends, on either side of it. */
        END,
        /** A distance to both sides of the position; above 0. */
        WIDTH,
        /** A distance to the right of the position; above 0. */
        LENGTH,
        /** The growth of the log-odds for each unit of the input; not 0. */
        SLOPE,
        /** The power to which a ramp is raised; above 0. */
        EXPONENT,
        /** Any number that scales the shape. */
        FACTOR,
        /** Any number that moves the shape, as a share of its size. */
        SHIFT
    }
}
