package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import java.util.List;

/** Compares two designs and caches the last result, because the views compare the same two on every frame. */
public final class DesignComparison {
    private Design lastOne = Design.EMPTY;
    private Design lastOther = Design.EMPTY;
    private boolean alike = true;

    /** Returns whether two designs behave the same in a game, which ignores scenarios. */
    public boolean actAlike(Design one, Design other) {
        if (one != lastOne || other != lastOther) {
            lastOne = one;
            lastOther = other;
            alike = one.withScenarios(List.of()).equals(other.withScenarios(List.of()));
        }
        return alike;
    }
}
