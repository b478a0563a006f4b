package dev.ponder.samples;

import org.jspecify.annotations.Nullable;

/** Why a sample world cannot run, in a message for whoever asked for it. */
public final class SampleException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SampleException(String message) {
        super(message);
    }

    SampleException(@Nullable String message, Throwable cause) {
        super(message, cause);
    }
}
