package dev.ponder.editor.view.timeline;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;

/**
 * Where the timeline's parts lie, in unscaled pixels: from the top the marks, the band of goals, the scores and the times.
 *
 * @param toNow whether the right edge is now, and times count back from there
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

    /** Returns the middle of the row of times. */
    double labels() {
        return (bottom() + height) / 2 + 1;
    }

    double x(double time) {
        return LEFT + (right() - LEFT) * Math.max(-100, Math.min(100, times.shareOf(time)));
    }

    double time(double x) {
        return times.at((x - LEFT) / (right() - LEFT));
    }

    boolean shows(double time) {
        return x(time) >= LEFT - 0.5 && x(time) <= right() + 0.5;
    }

    /** Returns the moment of a track, which is not empty, that is drawn nearest to a place; at an edge, the one in view. */
    StoredFrame momentAt(AgentTrack track, double x) {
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
