package dev.ponder.editor.live;

/** The state of the connection to a game. In every state but {@link #ATTACHED} the client keeps retrying. */
public enum LinkState {
    /** The first attempt has not ended yet. */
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

    /** Returns whether the game answered and refused the connection. */
    public boolean isRefusal() {
        return this == OTHER_VERSION || this == WRONG_TOKEN || this == REFUSED;
    }
}
