package dev.ponder.agent;

/** Why the game will not do what an editor asks, in words for a designer. */
public final class RefusalException extends Exception {
    private static final long serialVersionUID = 1;

    public RefusalException(String reason) {
        super(reason);
    }
}
