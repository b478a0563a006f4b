package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import java.util.List;

/** Compares designs, and remembers its last answer: the views ask about the same two at every frame. */
public final class DesignComparison {
    private Design lastOne = Design.EMPTY;
    private Design lastOther = Design.EMPTY;
    private boolean alike = true;

    /** Returns whether two designs make a game do the same. Scenarios change nothing there. */
    public boolean actAlike(Design one, Design other) {
        if (one != lastOne || other != lastOther) {
            lastOne = one;
            lastOther = other;
            alike = one.withScenarios(List.of()).equals(other.withScenarios(List.of()));
        }
        return alike;
    }
}
