package dev.ponder.curve;

import org.jspecify.annotations.Nullable;

/**
 * One number of a shape.
 *
 * @param key its name in the file
 * @param omitted what it is when the file leaves it out; null if it is required
 */
public record Parameter(String key, double value, @Nullable Double omitted) {
    Parameter(String key, double value) {
        this(key, value, null);
    }
}
