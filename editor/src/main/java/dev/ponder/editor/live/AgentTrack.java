package dev.ponder.editor.live;

import java.util.Collections;
import java.util.List;

/** One agent's moments, oldest first. It never changes, and is equal only to itself. */
public final class AgentTrack {
    public static final AgentTrack EMPTY = new AgentTrack(List.of());

    private final List<StoredFrame> moments;

    AgentTrack(List<StoredFrame> moments) {
        this.moments = Collections.unmodifiableList(moments);
    }

    public List<StoredFrame> moments() {
        return moments;
    }

    /** Returns the position of the last moment at or before that time, or else 0; -1 if the track is empty. */
    public int indexAt(double time) {
        int low = 0;
        int high = moments.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (moments.get(middle).time() <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return high;
    }

    /** Returns its position, or -1 if it is another agent's or has been dropped. */
    public int indexOf(StoredFrame moment) {
        for (int i = indexAt(moment.time()); i >= 0 && moments.get(i).time() >= moment.time(); i--) {
            if (moments.get(i) == moment) {
                return i;
            }
        }
        return -1;
    }
}
