package dev.ponder.editor.analysis;

import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** What each of a game's agents has been doing. */
public record Crowd(List<Lane> lanes) {
    public static final Crowd EMPTY = new Crowd(List.of());

    /**
     * The goals of one agent, whose track is not empty.
     *
     * @param failures their times
     */
    public record Lane(
            AgentInfo agent,
            AgentTrack track,
            List<GoalHistory.Span> spans,
            List<Double> failures,
            List<Oscillation> oscillations) {
        private static Lane of(AgentInfo agent, AgentTrack track) {
            GoalHistory history = GoalHistory.of(track);
            return new Lane(
                    agent,
                    track,
                    history.spans(),
                    history.events().stream()
                            .filter(timed -> timed.event().kind() == Frame.Event.Kind.FAILURE)
                            .map(GoalHistory.TimedEvent::time)
                            .toList(),
                    Oscillation.in(history));
        }

        /** Returns its latest goal, or empty text for none. */
        public String goal() {
            return Objects.requireNonNullElse(spans.get(spans.size() - 1).goal(), "");
        }

        /** Returns how often it has switched while dithering. */
        public int flips() {
            return oscillations.stream().mapToInt(Oscillation::switches).sum();
        }
    }

    /** Returns that of a newer history. It reads only the tracks that have changed. */
    public Crowd after(FrameHistory history) {
        Map<AgentTrack, Lane> known = new HashMap<>();
        lanes.forEach(lane -> known.put(lane.track, lane));
        List<Lane> next = new ArrayList<>();
        for (AgentInfo agent : history.agents()) {
            AgentTrack track = history.track(agent.id());
            Lane same = known.get(track);
            if (same != null) {
                next.add(new Lane(agent, track, same.spans, same.failures, same.oscillations));
            } else if (!track.frames().isEmpty()) {
                next.add(Lane.of(agent, track));
            }
        }
        return new Crowd(next);
    }

    /** Returns for each goal, by name, the share of the agents that ran it at each of some evenly spaced times. */
    public SortedMap<String, float[]> shares(double from, double step, int count) {
        SortedMap<String, float[]> shares = new TreeMap<>();
        int[] present = new int[count];
        for (Lane lane : lanes) {
            for (GoalHistory.Span span : lane.spans) {
                int first = (int) Math.max(0, Math.ceil((span.from() - from) / step));
                int end = (int) Math.min(count, Math.ceil((span.to() - from) / step));
                float[] counts = first >= end || span.goal() == null
                        ? null
                        : shares.computeIfAbsent(span.goal(), goal -> new float[count]);
                for (int at = first; at < end; at++) {
                    present[at]++;
                    if (counts != null) {
                        counts[at]++;
                    }
                }
            }
        }
        for (float[] counts : shares.values()) {
            for (int at = 0; at < count; at++) {
                counts[at] /= Math.max(1, present[at]);
            }
        }
        return shares;
    }
}
