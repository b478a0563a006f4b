package dev.ponder.editor.workspace;

/** Where the previewed situation comes from. */
public enum SituationSource {
    SCENARIO,
    LIVE,
    RECORDING
}
