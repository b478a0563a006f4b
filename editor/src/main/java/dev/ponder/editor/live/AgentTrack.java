package dev.ponder.editor.live;

import java.util.Collections;
import java.util.List;

/** One agent's moments, oldest first. It never changes, and is equal only to itself. */
public final class AgentTrack {
    public static final AgentTrack EMPTY = new AgentTrack(List.of());

    private final List<StoredFrame> frames;

    AgentTrack(List<StoredFrame> frames) {
        this.frames = Collections.unmodifiableList(frames);
    }

    public List<StoredFrame> frames() {
        return frames;
    }

    /** Returns the position of the last moment at or before that time, or else 0; -1 if the track is empty. */
    public int indexAt(double time) {
        int low = 0;
        int high = frames.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (frames.get(middle).time() <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return high;
    }

    /** Returns its position, or -1 if it is another agent's or has been dropped. */
    public int indexOf(StoredFrame stored) {
        for (int i = indexAt(stored.time()); i >= 0 && frames.get(i).time() >= stored.time(); i--) {
            if (frames.get(i) == stored) {
                return i;
            }
        }
        return -1;
    }
}
