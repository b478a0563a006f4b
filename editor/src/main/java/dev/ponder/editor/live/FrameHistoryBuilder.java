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

/** Builds a {@link FrameHistory} from a game's messages. One thread gives it the messages; any may ask for the past. */
public final class FrameHistoryBuilder {
    static final long LIVE_BYTES = 160L << 20;
    static final double KEPT_SECONDS = 600;
    static final int MAX_AGENTS = 10_000;
    private static final double WATCHED_SHARE = 0.6;
    private static final double MAX_FRAME_SHARE = 1.0 / 16;
    /** Making room copies tracks, so it makes enough to last a while. */
    private static final double SHARE_AFTER_THINNING = 0.95;

    private static final double SWEEP_SECONDS = 5;
    /** A longer silence, as when the game is paused or away, ages the past by no more than this. */
    private static final double MAX_SILENCE = 5;

    private final long budget;
    private final DoubleSupplier clock;
    private final FramePartPool pool = new FramePartPool();
    private final Map<String, GrowingTrack> growing = new LinkedHashMap<>();
    private final Map<String, AgentInfo> listed = new HashMap<>();
    private volatile @Nullable String watched;
    private String game = "";
    private @Nullable Design design;
    private @Nullable PackedDesign packedDesign;
    private long trackBytes;
    private double lastKept = Double.NaN;
    private double played;
    private double swept;
    private @Nullable FrameHistory history;

    FrameHistoryBuilder(long budget, DoubleSupplier seconds) {
        this.budget = budget;
        clock = seconds;
    }

    /** Returns one for a running game. It keeps the last ten minutes of play, thinned to fit its memory. */
    static FrameHistoryBuilder bounded() {
        return new FrameHistoryBuilder(LIVE_BYTES, () -> System.nanoTime() / 1e9);
    }

    /** Returns one for a recording. It keeps every frame, and takes those with no time to be a second apart. */
    public static FrameHistoryBuilder unbounded() {
        return new FrameHistoryBuilder(Long.MAX_VALUE, new AtomicLong()::getAndIncrement);
    }

    /** Takes the game's next message. Those that tell nothing of the past are passed over. */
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
            growing.forEach((id, track) -> tracks.put(id, track.frozen()));
            history = new FrameHistory(
                    game, growing.values().stream().map(GrowingTrack::info).toList(), tracks);
        }
        return history;
    }

    /** Returns an estimate of the memory that the past takes, on the high side. It is for the thread that gives the messages. */
    long bytes() {
        return trackBytes + pool.bytes();
    }

    /** Makes this agent sure of a large share of the memory. */
    void watch(String agent) {
        watched = agent;
    }

    /** Returns how long ago the agent's latest frame came. */
    synchronized Duration silenceOf(String agent) {
        GrowingTrack track = growing.get(agent);
        return track == null ? Duration.ZERO : Duration.ofMillis((long) (1000 * (clock.getAsDouble() - track.heard())));
    }

    /** Forgets what an earlier run of the game said of itself, but not what its agents did. */
    void startAfresh() {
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
            for (GrowingTrack track : List.copyOf(growing.values())) {
                change(
                        track,
                        () -> track.rename(listed.getOrDefault(track.info().id(), track.info())));
            }
            makeRoom();
        }
    }

    private void keep(Frame frame) {
        double now = clock.getAsDouble();
        double playedNow = Double.isNaN(lastKept) ? 0 : played + Math.min(now - lastKept, MAX_SILENCE);
        GrowingTrack track;
        StoredFrame.Stamp stamp;
        synchronized (this) {
            track = Objects.requireNonNullElseGet(
                    growing.get(frame.agent()), () -> new GrowingTrack(infoFor(frame), pool));
            stamp = track.stamp(frame.time(), now, playedNow);
        }
        // A frame or a design may be huge, so it is packed outside the lock.
        if (packedDesign == null && design != null) {
            packedDesign = new PackedDesign(design);
        }
        StoredFrame stored = new StoredFrame(frame, packedDesign, stamp, pool);
        if (isBounded() && (track.endsLike(stored) || stored.burden() > budget * MAX_FRAME_SHARE)) {
            stored.release(pool);
            return;
        }
        lastKept = now;
        played = playedNow;
        synchronized (this) {
            if (growing.putIfAbsent(frame.agent(), track) == null) {
                trackBytes += track.bytes();
            }
            change(track, () -> track.add(stored));
            makeRoom();
        }
    }

    private AgentInfo infoFor(Frame frame) {
        return listed.getOrDefault(
                frame.agent(),
                new AgentInfo(
                        frame.agent(), "", requireNonNullElse(frame.situation().profile(), ""), ""));
    }

    private boolean isBounded() {
        return budget < Long.MAX_VALUE;
    }

    private void makeRoom() {
        if (!isBounded()) {
            return;
        }
        if (played - swept >= SWEEP_SECONDS) {
            swept = played;
            List.copyOf(growing.values())
                    .forEach(track -> change(track, () -> track.dropBefore(played - KEPT_SECONDS)));
        }
        if (growing.size() > MAX_AGENTS) {
            others().stream()
                    .sorted(Comparator.comparingDouble(GrowingTrack::heard))
                    .limit(MAX_AGENTS / 10)
                    .forEach(track -> change(track, () -> track.dropBefore(Double.POSITIVE_INFINITY)));
        }
        if (bytes() > budget) {
            while (isCrowded()) {
                thinTheHeaviest();
            }
        }
    }

    private boolean isCrowded() {
        return bytes() > budget * SHARE_AFTER_THINNING;
    }

    private void thinTheHeaviest() {
        GrowingTrack favourite = growing.get(watched);
        List<GrowingTrack> others = others();
        if (favourite != null && (others.isEmpty() || favourite.burden() > budget * WATCHED_SHARE)) {
            change(favourite, favourite::thin);
            return;
        }
        others.sort(Comparator.comparingLong(GrowingTrack::burden).reversed());
        long heaviest = others.get(0).burden();
        for (GrowingTrack track : others) {
            if (isCrowded() && track.burden() >= heaviest * 3 / 4) {
                change(track, track::thin);
            }
        }
    }

    private List<GrowingTrack> others() {
        List<GrowingTrack> others = new ArrayList<>(growing.values());
        others.remove(growing.get(watched));
        return others;
    }

    /** Keeps the books for a change to a track, and forgets an agent of which nothing is left. */
    private void change(GrowingTrack track, Runnable edit) {
        trackBytes -= track.bytes();
        edit.run();
        if (track.isEmpty()) {
            growing.remove(track.info().id());
        } else {
            trackBytes += track.bytes();
        }
        history = null;
    }
}
