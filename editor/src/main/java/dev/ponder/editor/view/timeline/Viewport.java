package dev.ponder.editor.view.timeline;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.live.AgentTrack;

/**
 * The time range of a track that is visible.
 *
 * @param span its length in seconds; infinite for the whole track
 * @param end the time at its right edge; infinite to follow the newest frame
 */
record Viewport(double span, double end) {
    static final Viewport LAST_MINUTE = new Viewport(60, Double.POSITIVE_INFINITY);
    static final Viewport WHOLE = new Viewport(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    private static final double MIN_SPAN = 0.25;

    boolean isFollowing() {
        return end == Double.POSITIVE_INFINITY;
    }

    /** Returns the times at its edges, for a track that is not empty. */
    PlotRange range(AgentTrack track) {
        double length = Double.isFinite(span) ? span : Math.max(MIN_SPAN, last(track) - first(track));
        double right = Double.isFinite(span) ? Math.min(end, last(track)) : last(track);
        return new PlotRange(right - length, right, "s");
    }

    /** Returns it fixed at its current range, whatever frames arrive. */
    Viewport fixed(AgentTrack track) {
        return new Viewport(span, range(track).max());
    }

    Viewport following() {
        return new Viewport(span, Double.POSITIVE_INFINITY);
    }

    /** Zooms around a time, out to no more than the track or the widest view, whichever is longer. */
    Viewport zoomed(AgentTrack track, double around, double factor, Viewport widest) {
        PlotRange shown = range(track);
        double longest = Math.max(widest.range(track).length(), last(track) - first(track));
        double length = Math.max(MIN_SPAN, Math.min(longest, shown.length() * factor));
        if (length >= longest && widest.equals(WHOLE)) {
            return WHOLE;
        }
        return new Viewport(length, end).endingAt(track, around + (shown.max() - around) * length / shown.length());
    }

    Viewport moved(AgentTrack track, double seconds) {
        return endingAt(track, range(track).max() + seconds);
    }

    /** Returns it unchanged if the time is in view, or else centred on that time. */
    Viewport showing(AgentTrack track, double time) {
        PlotRange shown = range(track);
        return Math.abs(shown.shareOf(time) - 0.5) <= 0.5 + 1e-9 ? this : moved(track, time - shown.at(0.5));
    }

    private Viewport endingAt(AgentTrack track, double time) {
        return new Viewport(
                span,
                Math.min(last(track), Math.max(time, first(track) + range(track).length())));
    }

    static double last(AgentTrack track) {
        return track.frames().get(track.frames().size() - 1).time();
    }

    static double first(AgentTrack track) {
        return track.frames().get(0).time();
    }
}
