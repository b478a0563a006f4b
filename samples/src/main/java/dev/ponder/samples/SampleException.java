package dev.ponder.samples;

import org.jspecify.annotations.Nullable;

/** Thrown when a sample world cannot start. Its message is meant for the user. */
public final class SampleException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SampleException(String message) {
        super(message);
    }

    SampleException(@Nullable String message, Throwable cause) {
        super(message, cause);
    }
}
