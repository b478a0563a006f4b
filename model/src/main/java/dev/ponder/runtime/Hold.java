package dev.ponder.runtime;

import java.util.HashSet;
import java.util.Set;

/** Which editors have paused the game, and the frames that they have let through. */
final class Hold {
    private final Set<Viewer> holders = new HashSet<>();
    private boolean heeded;
    private int steps;

    /** Notes that the game's loop asks before it plays a frame. Until then, no editor can pause it. */
    void heed() {
        heeded = true;
    }

    boolean isHeeded() {
        return heeded;
    }

    boolean isHeld() {
        return !holders.isEmpty();
    }

    void pause(Viewer editor) {
        holders.add(editor);
    }

    /** Any editor may let the game go, whoever paused it. */
    void resume() {
        holders.clear();
    }

    void step(Viewer editor) {
        if (!isHeld()) {
            pause(editor);
        }
        steps++;
    }

    void release(Viewer editor) {
        holders.remove(editor);
    }

    /** Returns whether the game may play a frame, which uses up a step if it is held. */
    boolean admitFrame() {
        boolean admitted = !isHeld() || steps > 0;
        steps = isHeld() ? Math.max(0, steps - 1) : 0;
        return admitted;
    }
}
