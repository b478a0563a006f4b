package dev.ponder.runtime;

/** Why the game will not do what an editor asks, in words for a designer. */
final class RefusalException extends Exception {
    private static final long serialVersionUID = 1;

    RefusalException(String reason) {
        super(reason);
    }
}
