package dev.ponder.editor.analysis;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.StoredFrame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the frames that hit one breakpoint. As a history grows, it reads only the new frames. Not thread-safe. */
public final class BreakpointSearch {
    /** A frame that hits a breakpoint. It is new if it came after the first look at the history. */
    public record Hit(Breakpoint breakpoint, StoredFrame frame, boolean isNew) {}

    private static final class Progress {
        final Predicate<StoredFrame> matcher;
        final Deque<Hit> hits = new ArrayDeque<>();

        @Nullable
        StoredFrame last;

        Progress(Predicate<StoredFrame> matcher) {
            this.matcher = matcher;
        }
    }

    private final Breakpoint breakpoint;
    private final Supplier<Predicate<StoredFrame>> matchers;
    private final Map<String, Progress> byAgent = new HashMap<>();
    private boolean looked;

    public BreakpointSearch(Breakpoint breakpoint, Scorer scorer) {
        this.breakpoint = breakpoint;
        matchers = breakpoint.matchers(scorer);
    }

    /** Returns all that the history has, agent by agent. */
    public List<Hit> in(FrameHistory history) {
        byAgent.keySet().retainAll(history.tracks().keySet());
        List<Hit> hits = new ArrayList<>();
        history.tracks().forEach((agent, track) -> {
            if (!track.frames().isEmpty() && (breakpoint.agent() == null || agent.equals(breakpoint.agent()))) {
                Progress progress = byAgent.computeIfAbsent(agent, unused -> new Progress(matchers.get()));
                read(track, progress);
                hits.addAll(progress.hits);
            }
        });
        looked = true;
        return hits;
    }

    private void read(AgentTrack track, Progress progress) {
        List<StoredFrame> frames = track.frames();
        StoredFrame last = progress.last;
        int done = last == null ? -1 : track.indexOf(last);
        if (last != null && done < 0 && frames.get(0).time() <= last.time()) {
            // That frame has been dropped to save memory.
            done = track.indexAt(last.time());
        }
        for (StoredFrame frame : frames.subList(done + 1, frames.size())) {
            if (progress.matcher.test(frame)) {
                progress.hits.add(new Hit(breakpoint, frame, looked));
            }
        }
        progress.last = frames.get(frames.size() - 1);
        while (!progress.hits.isEmpty()
                && progress.hits.getFirst().frame.time() < frames.get(0).time()) {
            progress.hits.removeFirst();
        }
    }
}
