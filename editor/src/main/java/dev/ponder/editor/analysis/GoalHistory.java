package dev.ponder.editor.analysis;

import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the game really did with one agent, oldest first. No design comes into it. */
public record GoalHistory(List<StoredFrame> moments, List<Stint> stints, List<Happening> happenings) {
    /**
     * A stretch of time on one goal.
     *
     * @param goal null while the agent idles
     * @param first the position of its first moment
     */
    public record Stint(@Nullable String goal, int first, double from, double to) {}

    /** An event, its time on the timeline, and the moment whose frame brought it. */
    public record Happening(StoredFrame moment, double time, Frame.Event event) {}

    public static GoalHistory of(AgentTrack track) {
        List<StoredFrame> moments = track.moments();
        List<Stint> stints = new ArrayList<>();
        List<Happening> happenings = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < moments.size(); i++) {
            StoredFrame moment = moments.get(i);
            for (Frame.Event event : moment.events()) {
                happenings.add(new Happening(moment, moment.timeOf(event), event));
            }
            StoredFrame next = moments.get(Math.min(i + 1, moments.size() - 1));
            if (next == moment || !Objects.equals(moment.chosen(), next.chosen())) {
                stints.add(new Stint(moment.chosen(), first, moments.get(first).time(), next.time()));
                first = i + 1;
            }
        }
        return new GoalHistory(moments, stints, happenings);
    }

    /** Returns the position of the nearest switch after a position (direction 1) or before it (-1), or of the track's end if there is none. */
    public static int nextSwitch(List<StoredFrame> moments, int from, int direction) {
        int at = from + direction;
        while (at > 0
                && at < moments.size() - 1
                && !has(moments.get(at), Frame.Event.Kind.SWITCH)
                && Objects.equals(moments.get(at - 1).chosen(), moments.get(at).chosen())) {
            at += direction;
        }
        return Math.max(0, Math.min(moments.size() - 1, at));
    }

    static boolean has(StoredFrame moment, Frame.Event.Kind kind) {
        return moment.events().stream().anyMatch(event -> event.kind() == kind);
    }
}
