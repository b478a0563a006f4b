package dev.ponder.link;

import java.util.HashSet;
import java.util.Set;

/** Which editors have paused the game, and the frames that they have let through. */
final class GamePause {
    private final Set<AttachedEditor> pausedBy = new HashSet<>();
    private boolean enabled;
    private int steps;

    /** Notes that the game's loop asks before it plays a frame. Until then, no editor can pause it. */
    void enable() {
        enabled = true;
    }

    boolean isEnabled() {
        return enabled;
    }

    boolean isPaused() {
        return !pausedBy.isEmpty();
    }

    void pause(AttachedEditor editor) {
        pausedBy.add(editor);
    }

    /** Any editor may let the game go, whoever paused it. */
    void resume() {
        pausedBy.clear();
    }

    void step(AttachedEditor editor) {
        if (!isPaused()) {
            pause(editor);
        }
        steps++;
    }

    void release(AttachedEditor editor) {
        pausedBy.remove(editor);
    }

    /** Returns whether the game may play a frame, which uses up a step if it is paused. */
    boolean admitFrame() {
        boolean admitted = !isPaused() || steps > 0;
        steps = isPaused() ? Math.max(0, steps - 1) : 0;
        return admitted;
    }
}
