package dev.ponder.editor.analysis;

import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The goals that one agent ran and the events that it reported, oldest first. It is read from frames, with no scoring. */
public record GoalHistory(List<StoredFrame> frames, List<Span> spans, List<TimedEvent> events) {
    /**
     * A span of time spent on one goal, aimed at one target.
     *
     * @param goal null while the agent idles
     * @param first the index of its first frame
     */
    public record Span(@Nullable String goal, @Nullable String target, int first, double from, double to) {}

    /** An event, its time on the timeline, and the frame that carried it. */
    public record TimedEvent(StoredFrame frame, double time, Frame.Event event) {}

    public static GoalHistory of(AgentTrack track) {
        List<StoredFrame> frames = track.frames();
        List<Span> spans = new ArrayList<>();
        List<TimedEvent> events = new ArrayList<>();
        int first = 0;
        String target = null;
        for (int i = 0; i < frames.size(); i++) {
            StoredFrame frame = frames.get(i);
            for (Frame.Event event : frame.events()) {
                events.add(new TimedEvent(frame, frame.timeOf(event), event));
            }
            StoredFrame next = frames.get(Math.min(i + 1, frames.size() - 1));
            // A switch event need not name its target. The frame after it then does.
            target = frame.chosenTarget() != null ? frame.chosenTarget() : target;
            boolean retargeted = target != null && next.chosenTarget() != null && !target.equals(next.chosenTarget());
            if (next == frame || retargeted || !Objects.equals(frame.chosen(), next.chosen())) {
                spans.add(new Span(
                        frame.chosen(), target, first, frames.get(first).time(), next.time()));
                target = null;
                first = i + 1;
            }
        }
        return new GoalHistory(frames, spans, events);
    }

    /** Returns the index of the next goal switch after (direction 1) or before (-1) an index, or else of the track's end. */
    public static int nextSwitch(List<StoredFrame> frames, int from, int direction) {
        int at = from + direction;
        while (at > 0
                && at < frames.size() - 1
                && !hasEvent(frames.get(at), Frame.Event.Kind.SWITCH)
                && Objects.equals(frames.get(at - 1).chosen(), frames.get(at).chosen())) {
            at += direction;
        }
        return Math.max(0, Math.min(frames.size() - 1, at));
    }

    static boolean hasEvent(StoredFrame frame, Frame.Event.Kind kind) {
        return frame.events().stream().anyMatch(event -> event.kind() == kind);
    }
}
