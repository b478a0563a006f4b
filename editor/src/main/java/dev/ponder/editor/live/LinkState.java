package dev.ponder.editor.live;

/** How things stand with the game. In every state but {@link #ATTACHED} the client keeps trying. */
public enum LinkState {
    /** The first try has not come to anything yet. */
    CONNECTING,
    NOT_LISTENING,
    SILENT,
    OTHER_VERSION,
    WRONG_TOKEN,
    /** The game refused the hello for a reason of its own. */
    REFUSED,
    OTHER_PROTOCOL,
    GONE,
    ATTACHED;

    /** Returns whether the game answered, and said no. */
    public boolean isRefusal() {
        return this == OTHER_VERSION || this == WRONG_TOKEN || this == REFUSED;
    }
}
