package dev.ponder.editor.view.timeline;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.live.AgentTrack;

/**
 * The time range of a track that is visible.
 *
 * @param span its length in seconds; infinite for the whole track
 * @param end the time at its right edge; infinite to follow the newest frame
 */
public record Viewport(double span, double end) {
    /** The first and the last time of all that there is to see. */
    public record Extent(double first, double last) {
        /** Takes a track that is not empty. */
        static Extent of(AgentTrack frames) {
            return new Extent(
                    frames.frames().get(0).time(),
                    frames.frames().get(frames.frames().size() - 1).time());
        }
    }

    static final Viewport LAST_MINUTE = new Viewport(60, Double.POSITIVE_INFINITY);
    public static final Viewport WHOLE = new Viewport(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    private static final double MIN_SPAN = 0.25;

    boolean isFollowing() {
        return end == Double.POSITIVE_INFINITY;
    }

    /** Returns the times at its edges. */
    public PlotRange range(Extent track) {
        double length = Double.isFinite(span) ? span : Math.max(MIN_SPAN, track.last() - track.first());
        double right = Double.isFinite(span) ? Math.min(end, track.last()) : track.last();
        return new PlotRange(right - length, right, "s");
    }

    /** Returns it fixed at its current range, whatever frames arrive. */
    Viewport fixed(Extent track) {
        return new Viewport(span, range(track).max());
    }

    Viewport following() {
        return new Viewport(span, Double.POSITIVE_INFINITY);
    }

    /** Zooms around a time, out to no more than the track or the widest view, whichever is longer. */
    public Viewport zoomed(Extent track, double around, double factor, Viewport widest) {
        PlotRange shown = range(track);
        double longest = Math.max(widest.range(track).length(), track.last() - track.first());
        double length = Math.max(MIN_SPAN, Math.min(longest, shown.length() * factor));
        if (length >= longest && widest.equals(WHOLE)) {
            return WHOLE;
        }
        return new Viewport(length, end).endingAt(track, around + (shown.max() - around) * length / shown.length());
    }

    public Viewport moved(Extent track, double seconds) {
        return endingAt(track, range(track).max() + seconds);
    }

    /** Returns it unchanged if the time is in view, or else centred on that time. */
    public Viewport showing(Extent track, double time) {
        PlotRange shown = range(track);
        return Math.abs(shown.shareOf(time) - 0.5) <= 0.5 + 1e-9 ? this : moved(track, time - shown.at(0.5));
    }

    private Viewport endingAt(Extent track, double time) {
        return new Viewport(
                span,
                Math.min(
                        track.last(),
                        Math.max(time, track.first() + range(track).length())));
    }
}
