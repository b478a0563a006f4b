package dev.ponder.design;

import dev.ponder.situation.State;
import dev.ponder.situation.Withers;

/**
 * A kind of target that the design declares.
 *
 * @param state defaults for its targets' inputs, named without {@code target.}
 * @param capacity how many agents may claim one of its targets
 */
@Withers
public record TargetKind(String name, String note, State state, int capacity) implements Named, TargetKindBuilder.With {
    public TargetKind(String name) {
        this(name, "", State.EMPTY, 1);
    }
}
