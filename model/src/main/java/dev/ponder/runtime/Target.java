package dev.ponder.runtime;

import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Layout;
import dev.ponder.text.Names;

/**
 * Something that one agent could aim a goal at: an enemy, a chair, a noise. A goal with {@code targets} is scored once for
 * each target of those kinds, with the {@code target.X} inputs that were set here.
 *
 * <p>A target is what one agent knows, not the thing itself. Two guards who have seen the same player each {@linkplain
 * Agent#addTarget add} their own, and may well disagree about where the player is.
 */
public final class Target extends Knowledge {
    private final Agent<?> agent;
    private final String id;
    private final String kind;
    private final Object object;
    private boolean removed;

    Target(Agent<?> agent, String id, String kind, Object object) {
        super(agent.brain(), true, agent.brain().blueprint().scorer().layout().newTarget(id, kind));
        this.agent = agent;
        this.id = id;
        this.kind = kind;
        this.object = object;
    }

    /** Returns its id, which no other target of this agent has. */
    public String id() {
        return id;
    }

    /** Returns its kind, as a goal's {@code targets} names it. */
    public String kind() {
        return kind;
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
            throw new IllegalStateException("target %s is a %s, not a %s"
                    .formatted(Names.quoted(id()), object.getClass().getSimpleName(), type.getSimpleName()));
        }
        return type.cast(object);
    }

    /**
     * Makes the agent forget it. A goal that is aimed at it ends, with no cooldown or retry. An action may remove its own
     * target and still succeed, as one that eats an apple does. Removing it again does nothing.
     */
    public void remove() {
        agent.remove(this);
    }

    boolean isRemoved() {
        return removed;
    }

    void markRemoved() {
        removed = true;
    }

    @Override
    Facts defaults(Layout layout) {
        return layout.newTarget(id, kind);
    }

    /** Returns its {@link #id}. */
    @Override
    public String toString() {
        return id();
    }
}
