package dev.ponder.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Gives the game's own objects back to a brain that is being {@linkplain Brain#restore restored}. A save has only their ids, so load the
 * game's world first.
 *
 * @param <C> the game's own class of character
 */
@FunctionalInterface
public interface Resolver<C> {
    /** Returns the character of the agent with that id. Null refuses the save. */
    @Nullable
    C character(String agentId);

    /**
     * Returns the object of a target, or null if the world no longer has it, which removes the target. A game that has targets must
     * override this.
     *
     * @param agentId that of the agent which added it, or null for a {@linkplain Brain#addTarget shared} one
     */
    default @Nullable Object target(@Nullable String agentId, String id, String kind) {
        throw new UnsupportedOperationException("the save has targets, so the resolver must override target");
    }
}
