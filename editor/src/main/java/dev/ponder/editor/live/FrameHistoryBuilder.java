package dev.ponder.editor.live;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link FrameHistory} from a game's messages, within a memory budget. One thread gives it the messages, and any
 * thread may ask for the history.
 */
public final class FrameHistoryBuilder {
    static final long LIVE_BYTES = 160L << 20;
    static final double KEPT_SECONDS = 600;
    static final int MAX_AGENTS = 10_000;
    private static final double WATCHED_SHARE = 0.6;
    private static final double MAX_FRAME_SHARE = 1.0 / 16;
    /** Freeing memory copies tracks, so it frees enough to last a while. */
    private static final double SHARE_AFTER_DOWNSAMPLING = 0.95;

    private static final double EXPIRY_PERIOD = 5;
    /** A gap between frames, as when the game is paused, ages the history by no more than this many seconds. */
    private static final double MAX_GAP = 5;

    private final long budget;
    private final DoubleSupplier clock;
    private final FramePartPool pool = new FramePartPool();
    private final Map<String, GrowingTrack> tracksById = new LinkedHashMap<>();
    private final Map<String, AgentInfo> listed = new HashMap<>();
    private volatile @Nullable String watched;
    private String game = "";
    private @Nullable Design design;
    private @Nullable PackedDesign packedDesign;
    private long trackBytes;
    private double lastKept = Double.NaN;
    private double played;
    private double lastExpiry;
    private @Nullable FrameHistory history;

    FrameHistoryBuilder(long budget, DoubleSupplier seconds) {
        this.budget = budget;
        clock = seconds;
    }

    /** Returns one for a running game. It keeps the last ten minutes of play, downsampled to fit its memory. */
    static FrameHistoryBuilder bounded() {
        return new FrameHistoryBuilder(LIVE_BYTES, () -> System.nanoTime() / 1e9);
    }

    /** Returns one for a recording. It keeps every frame, and takes those with no time to be a second apart. */
    public static FrameHistoryBuilder unbounded() {
        return new FrameHistoryBuilder(Long.MAX_VALUE, new AtomicLong()::getAndIncrement);
    }

    /** Takes the game's next message, and ignores those that do not affect the history. */
    public void take(Message message) {
        if (message instanceof Frame frame) {
            keep(frame);
        } else if (message instanceof Message.Hello hello) {
            setGame(hello.game());
            setDesign(hello.design());
        } else if (message instanceof Message.NewDesign changed) {
            setDesign(changed.design());
        } else if (message instanceof Message.Agents agents) {
            list(agents.agents());
        }
    }

    public synchronized FrameHistory history() {
        if (history == null) {
            Map<String, AgentTrack> tracks = new LinkedHashMap<>();
            tracksById.forEach((id, track) -> tracks.put(id, track.snapshot()));
            history = new FrameHistory(
                    game, tracksById.values().stream().map(GrowingTrack::info).toList(), tracks);
        }
        return history;
    }

    /** Returns an upper estimate of the history's memory. Only the thread that gives the messages may call it. */
    long bytes() {
        return trackBytes + pool.bytes();
    }

    /** Reserves a large share of the memory for this agent. */
    void watch(String agent) {
        watched = agent;
    }

    /** Returns how long ago the agent's latest frame came. */
    synchronized Duration ageOfLatest(String agent) {
        GrowingTrack track = tracksById.get(agent);
        return track == null
                ? Duration.ZERO
                : Duration.ofMillis((long) (1000 * (clock.getAsDouble() - track.lastReceived())));
    }

    /** Forgets the design and agent list of the game's last run, but keeps its frames. */
    void startSession() {
        setDesign(null);
        listed.clear();
    }

    private synchronized void setGame(String name) {
        game = name;
        history = null;
    }

    private void setDesign(@Nullable Design newDesign) {
        if (!Objects.equals(design, newDesign)) {
            design = newDesign;
            packedDesign = null;
        }
    }

    private void list(List<AgentInfo> agents) {
        listed.clear();
        agents.forEach(agent -> listed.put(agent.id(), agent));
        synchronized (this) {
            for (GrowingTrack track : List.copyOf(tracksById.values())) {
                AgentInfo info = listed.getOrDefault(track.info().id(), track.info());
                change(track, () -> track.setInfo(info));
            }
            enforceLimits();
        }
    }

    private void keep(Frame frame) {
        double now = clock.getAsDouble();
        double playedNow = Double.isNaN(lastKept) ? 0 : played + Math.min(now - lastKept, MAX_GAP);
        GrowingTrack track;
        StoredFrame.Times times;
        synchronized (this) {
            track = Objects.requireNonNullElseGet(
                    tracksById.get(frame.agent()), () -> new GrowingTrack(infoFor(frame), pool));
            times = track.times(frame.time(), now, playedNow);
        }
        // A frame or a design may be huge, so it is packed outside the lock.
        if (packedDesign == null && design != null) {
            packedDesign = new PackedDesign(design);
        }
        StoredFrame stored = new StoredFrame(frame, packedDesign, times, pool);
        if (isBounded() && (track.endsWithSame(stored) || stored.retainedBytes() > budget * MAX_FRAME_SHARE)) {
            stored.release(pool);
            return;
        }
        lastKept = now;
        played = playedNow;
        synchronized (this) {
            if (tracksById.putIfAbsent(frame.agent(), track) == null) {
                trackBytes += track.bytes();
            }
            change(track, () -> track.add(stored));
            enforceLimits();
        }
    }

    private AgentInfo infoFor(Frame frame) {
        String profile = requireNonNullElse(frame.situation().profile(), "");
        return listed.getOrDefault(frame.agent(), new AgentInfo(frame.agent(), "", profile, ""));
    }

    private boolean isBounded() {
        return budget < Long.MAX_VALUE;
    }

    private void enforceLimits() {
        if (!isBounded()) {
            return;
        }
        if (played - lastExpiry >= EXPIRY_PERIOD) {
            lastExpiry = played;
            List.copyOf(tracksById.values())
                    .forEach(track -> change(track, () -> track.dropBefore(played - KEPT_SECONDS)));
        }
        if (tracksById.size() > MAX_AGENTS) {
            others().stream()
                    .sorted(Comparator.comparingDouble(GrowingTrack::lastReceived))
                    .limit(MAX_AGENTS / 10)
                    .forEach(track -> change(track, () -> track.dropBefore(Double.POSITIVE_INFINITY)));
        }
        if (bytes() > budget) {
            while (isOverTarget()) {
                downsampleLargest();
            }
        }
    }

    private boolean isOverTarget() {
        return bytes() > budget * SHARE_AFTER_DOWNSAMPLING;
    }

    private void downsampleLargest() {
        GrowingTrack watchedTrack = tracksById.get(watched);
        List<GrowingTrack> others = others();
        if (watchedTrack != null && (others.isEmpty() || watchedTrack.retainedBytes() > budget * WATCHED_SHARE)) {
            change(watchedTrack, watchedTrack::downsample);
            return;
        }
        others.sort(Comparator.comparingLong(GrowingTrack::retainedBytes).reversed());
        long largest = others.get(0).retainedBytes();
        for (GrowingTrack track : others) {
            if (isOverTarget() && track.retainedBytes() >= largest * 3 / 4) {
                change(track, track::downsample);
            }
        }
    }

    private List<GrowingTrack> others() {
        List<GrowingTrack> others = new ArrayList<>(tracksById.values());
        others.remove(tracksById.get(watched));
        return others;
    }

    /** Edits a track and updates the byte count. A track that ends up empty is removed. */
    private void change(GrowingTrack track, Runnable edit) {
        trackBytes -= track.bytes();
        edit.run();
        if (track.isEmpty()) {
            tracksById.remove(track.info().id());
        } else {
            trackBytes += track.bytes();
        }
        history = null;
    }
}
