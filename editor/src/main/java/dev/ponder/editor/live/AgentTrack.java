package dev.ponder.editor.live;

import java.util.Collections;
import java.util.List;

/** One agent's stored frames, oldest first. It is immutable, and equal only to itself. */
public final class AgentTrack {
    public static final AgentTrack EMPTY = new AgentTrack(List.of());

    private final List<StoredFrame> frames;

    AgentTrack(List<StoredFrame> frames) {
        this.frames = Collections.unmodifiableList(frames);
    }

    public List<StoredFrame> frames() {
        return frames;
    }

    /** Returns the index of the last frame at or before that time, or else 0; -1 if the track is empty. */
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

    /** Returns a frame's index, or -1 if it is another agent's or has been dropped. */
    public int indexOf(StoredFrame frame) {
        for (int i = indexAt(frame.time()); i >= 0 && frames.get(i).time() >= frame.time(); i--) {
            if (frames.get(i) == frame) {
                return i;
            }
        }
        return -1;
    }
}
