package dev.ponder.editor.live;

import dev.ponder.link.AgentInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The mutable form of an {@link AgentTrack}. Snapshots share its array, so a slot is never overwritten: dropping copies it. */
final class GrowingTrack {
    private static final int OWN_BYTES = 400;
    private static final double MAX_RESTART_GAP = 1;
    private static final double MAX_UNTIMED_GAP = 60;

    private final FramePartPool pool;
    private AgentInfo info;
    private StoredFrame[] frames = new StoredFrame[2];
    private int size;
    private long bytes;
    private long retainedBytes;
    private double lastReceived;
    private double lastAdded;
    private double offset;
    private @Nullable AgentTrack snapshot;

    GrowingTrack(AgentInfo info, FramePartPool pool) {
        this.info = info;
        this.pool = pool;
    }

    AgentInfo info() {
        return info;
    }

    void setInfo(AgentInfo newInfo) {
        info = newInfo;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Returns the clock's time at the latest frame, kept or not. */
    double lastReceived() {
        return lastReceived;
    }

    /** Returns its size without the pooled parts. */
    long bytes() {
        return OWN_BYTES + bytes + FramePartPool.sizeOf(info.id(), info.id(), info.name(), info.profile(), info.task());
    }

    /** Returns about how much memory dropping it would free. */
    long retainedBytes() {
        return bytes() - bytes + retainedBytes;
    }

    AgentTrack snapshot() {
        if (snapshot == null) {
            snapshot = new AgentTrack(Arrays.asList(frames).subList(0, size));
        }
        return snapshot;
    }

    /** Places a new frame on the timeline, which never goes back, even if the game restarts or gives no time. */
    StoredFrame.Times times(@Nullable Double gameTime, double clock, double played) {
        double given = gameTime == null ? Double.NaN : gameTime;
        double waited = Math.min(clock - lastAdded, MAX_UNTIMED_GAP);
        lastReceived = clock;
        if (size == 0) {
            return new StoredFrame.Times(given, gameTime == null ? played : given, Double.NEGATIVE_INFINITY, played);
        }
        StoredFrame.Times last = frames[size - 1].times();
        if (given < last.given() || (Double.isNaN(last.given()) && given + offset < last.time())) {
            offset = last.time() + Math.min(last.time() - (given + offset), MAX_RESTART_GAP) - given;
        }
        double time = gameTime == null ? last.time() + waited : given + offset;
        return new StoredFrame.Times(
                given, Double.isFinite(time) ? Math.max(time, last.time()) : last.time(), last.time(), played);
    }

    boolean endsWithSame(StoredFrame frame) {
        return size > 0 && frame.repeats(frames[size - 1]);
    }

    void add(StoredFrame frame) {
        if (size == frames.length) {
            frames = Arrays.copyOf(frames, 2 * size + 1);
        }
        frames[size++] = frame;
        lastAdded = lastReceived;
        bytes += frame.bytes();
        retainedBytes += frame.retainedBytes();
        snapshot = null;
    }

    /** Drops the frames that came before that many seconds of play. */
    void dropBefore(double played) {
        if (size > 0 && frames[0].times().played() < played) {
            drop(i -> frames[i].times().played() < played);
        }
    }

    /** Drops at least one frame, the least informative first. */
    void downsample() {
        drop(TrackDownsampling.framesToDrop(snapshot().frames())::get);
    }

    private void drop(IntPredicate dropped) {
        List<StoredFrame> kept = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            if (dropped.test(i)) {
                bytes -= frames[i].bytes();
                retainedBytes -= frames[i].retainedBytes();
                frames[i].release(pool);
            } else {
                kept.add(frames[i]);
            }
        }
        frames = kept.toArray(StoredFrame[]::new);
        size = frames.length;
        snapshot = null;
    }
}
