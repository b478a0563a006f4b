package dev.ponder.program;

/** Bytes that are no usable program. The message is the reason, without a file name. */
public final class ProgramException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ProgramException(String reason) {
        super(reason);
    }
}
