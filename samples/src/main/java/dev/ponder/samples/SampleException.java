package dev.ponder.samples;

/** Why a sample world cannot run, in a message for whoever asked for it. */
public final class SampleException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SampleException(String message) {
        super(message);
    }

    SampleException(RuntimeException cause) {
        super(cause.getMessage(), cause);
    }
}
