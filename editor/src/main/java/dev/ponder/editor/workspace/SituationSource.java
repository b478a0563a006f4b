package dev.ponder.editor.workspace;

/** Where the situation on show comes from. */
public enum SituationSource {
    SCENARIO,
    LIVE,
    RECORDING
}
