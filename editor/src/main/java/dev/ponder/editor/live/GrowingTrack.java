package dev.ponder.editor.live;

import dev.ponder.link.AgentInfo;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One agent's track while it grows. Tracks share its array, so a slot is never written twice: dropping makes a new array. */
final class GrowingTrack {
    private static final int OWN_BYTES = 400;
    private static final double MAX_RESTART_GAP = 1;
    private static final double MAX_UNTIMED_GAP = 60;

    private final FramePartPool pool;
    private AgentInfo info;
    private StoredFrame[] frames = new StoredFrame[2];
    private int size;
    private long bytes;
    private long burden;
    private double heard;
    private double added;
    private double offset;
    private @Nullable AgentTrack frozen;

    GrowingTrack(AgentInfo info, FramePartPool pool) {
        this.info = info;
        this.pool = pool;
    }

    AgentInfo info() {
        return info;
    }

    void rename(AgentInfo newInfo) {
        info = newInfo;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Returns the clock's reading at the latest frame, kept or not. */
    double heard() {
        return heard;
    }

    /** Returns what it weighs without the shared parts. */
    long bytes() {
        return OWN_BYTES
                + bytes
                + 2 * FramePartPool.weigh(info.id())
                + FramePartPool.weigh(info.name())
                + FramePartPool.weigh(info.profile())
                + FramePartPool.weigh(info.task());
    }

    /** Returns about how much would be freed with it. */
    long burden() {
        return bytes() - bytes + burden;
    }

    AgentTrack frozen() {
        if (frozen == null) {
            frozen = new AgentTrack(Arrays.asList(frames).subList(0, size));
        }
        return frozen;
    }

    /** Finds the place on the timeline of a frame that has just come. */
    StoredFrame.Stamp stamp(@Nullable Double gameTime, double clock, double played) {
        double given = gameTime == null ? Double.NaN : gameTime;
        double waited = Math.min(clock - added, MAX_UNTIMED_GAP);
        heard = clock;
        if (size == 0) {
            return new StoredFrame.Stamp(given, gameTime == null ? played : given, Double.NEGATIVE_INFINITY, played);
        }
        StoredFrame.Stamp last = frames[size - 1].stamp();
        if (given < last.given() || (Double.isNaN(last.given()) && given + offset < last.time())) {
            offset = last.time() + Math.min(last.time() - (given + offset), MAX_RESTART_GAP) - given;
        }
        double time = gameTime == null ? last.time() + waited : given + offset;
        return new StoredFrame.Stamp(
                given, Double.isFinite(time) ? Math.max(time, last.time()) : last.time(), last.time(), played);
    }

    boolean endsLike(StoredFrame stored) {
        return size > 0 && stored.repeats(frames[size - 1]);
    }

    void add(StoredFrame stored) {
        if (size == frames.length) {
            frames = Arrays.copyOf(frames, 2 * size + 1);
        }
        frames[size++] = stored;
        added = heard;
        bytes += stored.bytes();
        burden += stored.burden();
        frozen = null;
    }

    /** Drops the moments that came before the game had been played for so long. */
    void dropBefore(double played) {
        BitSet old = new BitSet();
        for (int i = 0; i < size && frames[i].stamp().played() < played; i++) {
            old.set(i);
        }
        drop(old);
    }

    /** Drops at least one moment, and those that will be missed least. */
    void thin() {
        drop(TrackDownsampling.spare(frozen().frames()));
    }

    private void drop(BitSet positions) {
        if (positions.isEmpty()) {
            return;
        }
        StoredFrame[] kept = new StoredFrame[size - positions.cardinality()];
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (positions.get(i)) {
                bytes -= frames[i].bytes();
                burden -= frames[i].burden();
                frames[i].release(pool);
            } else {
                kept[count++] = frames[i];
            }
        }
        frames = kept;
        size = count;
        frozen = null;
    }
}
