package dev.ponder.editor.live;

import dev.ponder.design.Design;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One frame in an agent's history, packed to take little memory. It is immutable, and equal only to itself. */
public final class StoredFrame {
    private static final int OWN_BYTES = 128;
    private static final int EVENT_BYTES = 80;

    /**
     * A frame's time by each clock.
     *
     * @param given the game's time, or NaN if it gave none
     * @param time its time on the timeline
     * @param since the timeline's time of the frame before it
     * @param played for how many seconds frames had been arriving
     */
    record Times(double given, double time, double since, double played) {}

    private final PackedFrame packed;
    private final List<Frame.Event> events;
    private final FramePartPool.@Nullable Part<PackedDesign> design;
    private final Times times;
    private final long addedToPool;

    StoredFrame(Frame frame, @Nullable PackedDesign design, Times times, FramePartPool pool) {
        long before = pool.bytes();
        packed = PackedFrame.of(frame, pool);
        events = frame.events();
        this.design = design == null ? null : pool.share(design, PackedDesign::bytes);
        this.times = times;
        addedToPool = pool.bytes() - before;
    }

    /** Returns its time on the timeline in game seconds. Within a track it never goes back, even if the game's does. */
    public double time() {
        return times.time;
    }

    /** Unpacks the frame as it came. One that had no time has {@link #time}. */
    public Frame frame() {
        return packed.unpack(Double.isNaN(times.given) ? times.time : times.given, events);
    }

    /** Returns the design that the game ran then, if it had sent it. */
    public @Nullable Design design() {
        return design == null ? null : design.value().unpack();
    }

    boolean hasDesign() {
        return design != null;
    }

    public String agent() {
        return packed.status().value().agent();
    }

    public List<Frame.Event> events() {
        return events;
    }

    /** Returns the timeline's time for one of its events, which lies between the frame before and this one. */
    public double timeOf(Frame.Event event) {
        return event.time() == null || Double.isNaN(times.given)
                ? times.time
                : Math.max(times.since, Math.min(times.time, event.time() + (times.time - times.given)));
    }

    public @Nullable GoalTarget current() {
        return packed.status().value().current();
    }

    /**
     * Returns the goal that the agent runs from this frame on. The frame at a change of goal still has the old one as {@link
     * #current}, and the new one in its switch event.
     */
    public @Nullable String chosen() {
        Frame.Event change = switchNow();
        if (change != null) {
            return change.task().isEmpty() ? null : change.task();
        }
        GoalTarget current = current();
        return current == null ? null : current.task();
    }

    /** Returns the id of the target of the {@link #chosen} goal, or null if it has none or the game has yet to say. */
    public @Nullable String chosenTarget() {
        Frame.Event change = switchNow();
        GoalTarget current = current();
        return change != null ? change.target() : current == null ? null : current.target();
    }

    public boolean isForced() {
        return packed.status().value().forced();
    }

    /** Returns the switch event that happens at this frame, or null if {@link #current} already reflects every switch. */
    private Frame.@Nullable Event switchNow() {
        for (int i = events.size() - 1; i >= 0; i--) {
            Frame.Event event = events.get(i);
            if (event.kind() == Frame.Event.Kind.SWITCH) {
                boolean now = (event.time() == null || Double.isNaN(times.given))
                        ? !event.task().isEmpty()
                        : event.time() >= times.given;
                return now ? event : null;
            }
        }
        return null;
    }

    Times times() {
        return times;
    }

    /** Returns whether the goal changes or something fails here. A game need not send an event when its goal changes. */
    boolean isKeyFrameAfter(StoredFrame before) {
        for (Frame.Event event : events) {
            if (event.kind() == Frame.Event.Kind.SWITCH || event.kind() == Frame.Event.Kind.FAILURE) {
                return true;
            }
        }
        return before.switchNow() == null
                ? !Objects.equals(current(), before.current())
                : !Objects.equals(chosen(), before.chosen());
    }

    /** Returns whether it is the same as the frame before, as when the game is paused. */
    boolean repeats(StoredFrame before) {
        return Double.compare(times.given, before.times.given) == 0
                && (events.isEmpty() || (!Double.isNaN(times.given) && events.equals(before.events)))
                && design == before.design
                && packed.equals(before.packed);
    }

    /** Returns its size without the pooled parts. */
    long bytes() {
        long bytes = OWN_BYTES + packed.bytes();
        for (Frame.Event event : events) {
            bytes += EVENT_BYTES + FramePartPool.sizeOf(event.task(), event.target(), event.text());
        }
        return bytes;
    }

    /** Returns its size with the pooled parts that it was the first to use. */
    long retainedBytes() {
        return bytes() + addedToPool;
    }

    void release(FramePartPool pool) {
        packed.release(pool);
        pool.release(design);
    }
}
