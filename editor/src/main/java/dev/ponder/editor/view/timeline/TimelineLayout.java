package dev.ponder.editor.view.timeline;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;

/**
 * The timeline's layout in unscaled pixels. From the top: event marks, goal band, score lines and time labels.
 *
 * @param toNow whether the right edge is the live game's present, from which times count back
 */
record TimelineLayout(double width, double height, PlotRange times, boolean toNow) {
    static final double LEFT = 58;
    static final double MARKS = 7;
    static final double BAND_TOP = 13;

    double right() {
        return Math.max(LEFT + 1, width - 30);
    }

    double bandBottom() {
        return BAND_TOP + (height < 150 ? 17 : 20);
    }

    double top() {
        return bandBottom() + (height < 150 ? 8 : 12);
    }

    double bottom() {
        return Math.max(top() + 1, height - (height < 150 ? 23 : 28));
    }

    /** Returns the y of the time labels. */
    double labels() {
        return (bottom() + height) / 2 + 1;
    }

    TimeAxis axis() {
        return new TimeAxis(LEFT, right(), times);
    }

    double x(double time) {
        return axis().x(time);
    }

    double time(double x) {
        return axis().time(x);
    }

    boolean shows(double time) {
        return axis().shows(time);
    }

    /** Returns the frame nearest to an x, preferring one that is in view. The track must not be empty. */
    StoredFrame frameAt(AgentTrack track, double x) {
        double time = time(x);
        int index = track.indexAt(time);
        StoredFrame before = track.frames().get(index);
        StoredFrame after =
                track.frames().get(Math.min(index + 1, track.frames().size() - 1));
        boolean later = shows(before.time()) == shows(after.time())
                ? after.time() - time < time - before.time()
                : shows(after.time());
        return later ? after : before;
    }
}
