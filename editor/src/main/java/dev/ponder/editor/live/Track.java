package dev.ponder.editor.live;

import java.util.Collections;
import java.util.List;

/** One agent's moments, oldest first. It never changes, and is equal only to itself. */
public final class Track {
    public static final Track EMPTY = new Track(List.of());

    private final List<Moment> moments;

    Track(List<Moment> moments) {
        this.moments = Collections.unmodifiableList(moments);
    }

    public List<Moment> moments() {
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
    public int indexOf(Moment moment) {
        for (int i = indexAt(moment.time()); i >= 0 && moments.get(i).time() >= moment.time(); i--) {
            if (moments.get(i) == moment) {
                return i;
            }
        }
        return -1;
    }
}
