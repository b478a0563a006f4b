package dev.ponder.runtime;

import dev.ponder.agent.TargetCore;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * Something that an agent could aim a goal at: an enemy, a chair, a noise. A goal with {@code targets} is scored once for
 * each target of those kinds, with the {@code target.X} inputs that were set here.
 *
 * <p>One that is {@linkplain Agent#addTarget added to an agent} is what that agent knows: two guards who have seen the same player
 * may well disagree about where the player is. One that is {@linkplain Brain#addTarget added to the brain}, such as a tree, is the
 * same for all, and its values are set once.
 */
public final class Target extends Knowledge {
    final TargetCore core;
    private final Object object;

    Target(TargetCore core, Object object) {
        super(core);
        this.core = core;
        this.object = object;
        core.wrapper = this;
    }

    static @Nullable Target of(@Nullable TargetCore core) {
        return core == null ? null : (Target) core.original().wrapper;
    }

    /** Returns its id, which no other target of its agent has; for a shared one, no other shared target. */
    public String id() {
        return core.id;
    }

    /** Returns its kind, as a goal's {@code targets} names it. */
    public String kind() {
        return core.kind;
    }

    /** Returns the game's own object that it stands for. */
    public Object object() {
        return object;
    }

    /**
     * Returns the game's own object that it stands for.
     *
     * @throws IllegalStateException if that is of another class
     */
    public <T> T object(Class<T> type) {
        if (!type.isInstance(object)) {
            throw new IllegalStateException("target " + Names.quoted(id()) + " is a "
                    + object.getClass().getSimpleName() + ", not a " + type.getSimpleName());
        }
        return type.cast(object);
    }

    /**
     * Makes the agent forget it. A goal that is aimed at it ends, with no cooldown or retry. An action may remove its own
     * target and still succeed, as one that eats an apple does. Removing it again does nothing. Agents notice that a shared
     * target has gone in their next think or step.
     */
    public void remove() {
        core.remove();
    }

    /** Returns its {@link #id}. */
    @Override
    public String toString() {
        return id();
    }
}
