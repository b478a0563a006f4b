package dev.ponder.situation;

import org.jspecify.annotations.Nullable;

/**
 * A target that a goal can be aimed at, with its input values. Their names have no {@code target.} prefix; the id is case-sensitive.
 *
 * @param taken whether other agents have claimed it, as that was written; null if it was not
 * @param gone likewise, whether the game has removed it while the current goal's plan goes on
 */
@Withers
public record TargetState(
        String id,
        String kind,
        State state,
        @Nullable Value taken,
        @Nullable Value gone) implements TargetStateBuilder.With {
    public TargetState(String id, String kind, State state) {
        this(id, kind, state, null, null);
    }
}
