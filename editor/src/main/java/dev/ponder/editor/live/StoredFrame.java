package dev.ponder.editor.live;

import dev.ponder.design.Design;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One frame of an agent's past. It is immutable, takes little memory, and is equal only to itself. */
public final class StoredFrame {
    private static final int OWN_BYTES = 128;
    private static final int EVENT_BYTES = 80;

    /**
     * When a frame was, by each clock.
     *
     * @param given the game's time, or NaN if it gave none
     * @param time its place on the timeline
     * @param since the place of the frame before it
     * @param played the seconds for which frames had been coming
     */
    record Stamp(double given, double time, double since, double played) {}

    private final PackedFrame packed;
    private final List<Frame.Event> events;
    private final FramePartPool.@Nullable Part<PackedDesign> design;
    private final Stamp stamp;
    private final long brought;

    StoredFrame(Frame frame, @Nullable PackedDesign design, Stamp stamp, FramePartPool pool) {
        long before = pool.bytes();
        packed = PackedFrame.of(frame, pool);
        events = frame.events();
        this.design = design == null ? null : pool.share(design, PackedDesign::bytes);
        this.stamp = stamp;
        brought = pool.bytes() - before;
    }

    /** Returns its place on the timeline in game seconds. Within a track it never goes back, even if the game's does. */
    public double time() {
        return stamp.time;
    }

    /** Unpacks the frame as it came. One that had no time has {@link #time}. */
    public Frame frame() {
        return packed.unpack(Double.isNaN(stamp.given) ? stamp.time : stamp.given, events);
    }

    /** Returns the design that the game ran then, if it had said. */
    public @Nullable Design design() {
        return design == null ? null : design.value().unpack();
    }

    public String agent() {
        return packed.doing().value().agent();
    }

    public List<Frame.Event> events() {
        return events;
    }

    /** Returns the place on the timeline of one of its events, which is between the frame before and this one. */
    public double timeOf(Frame.Event event) {
        return event.time() == null || Double.isNaN(stamp.given)
                ? stamp.time
                : Math.max(stamp.since, Math.min(stamp.time, event.time() + (stamp.time - stamp.given)));
    }

    public @Nullable GoalTarget current() {
        return packed.doing().value().current();
    }

    /**
     * Returns the goal that the game has from this moment on. The frame at a change of goal still has the old one as
     * {@link #current}, and the new one in its switch event.
     */
    public @Nullable String chosen() {
        Frame.Event change = switchNow();
        if (change != null) {
            return change.task().isEmpty() ? null : change.task();
        }
        GoalTarget current = current();
        return current == null ? null : current.task();
    }

    /** Returns the switch that this frame was sent for, or null if its current goal already has the last word. */
    private Frame.@Nullable Event switchNow() {
        for (int i = events.size() - 1; i >= 0; i--) {
            Frame.Event event = events.get(i);
            if (event.kind() == Frame.Event.Kind.SWITCH) {
                boolean now = (event.time() == null || Double.isNaN(stamp.given))
                        ? !event.task().isEmpty()
                        : event.time() >= stamp.given;
                return now ? event : null;
            }
        }
        return null;
    }

    Stamp stamp() {
        return stamp;
    }

    /** Returns whether the goal changes or something fails here. A game need not send an event when its goal changes. */
    boolean isTurningPointAfter(StoredFrame before) {
        for (Frame.Event event : events) {
            if (event.kind() == Frame.Event.Kind.SWITCH || event.kind() == Frame.Event.Kind.FAILURE) {
                return true;
            }
        }
        return before.switchNow() == null
                ? !Objects.equals(current(), before.current())
                : !Objects.equals(chosen(), before.chosen());
    }

    /** Returns whether it tells nothing new, as when the game is paused. */
    boolean repeats(StoredFrame before) {
        return Double.compare(stamp.given, before.stamp.given) == 0
                && (events.isEmpty() || (!Double.isNaN(stamp.given) && events.equals(before.events)))
                && design == before.design
                && packed.isSameAs(before.packed);
    }

    /** Returns what it weighs without its shared parts. */
    long bytes() {
        long bytes = OWN_BYTES + packed.bytes();
        for (Frame.Event event : events) {
            bytes += EVENT_BYTES + FramePartPool.weigh(event.task()) + FramePartPool.weigh(event.text());
        }
        return bytes;
    }

    /** Returns what it weighs with the shared parts that it was the first to use. */
    long burden() {
        return bytes() + brought;
    }

    void release(FramePartPool pool) {
        packed.release(pool);
        pool.release(design);
    }
}
