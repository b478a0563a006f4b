package dev.ponder.link;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.AgentEvent;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.LoadedDesign;
import dev.ponder.situation.Situation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The frames that one editor has asked for. None is made unless there is room to send it. */
public final class FrameSubscription implements BiConsumer<AgentEvent, Boolean> {
    public static final int MAX_EVENTS = 200;
    static final long BUDGET = TimeUnit.MILLISECONDS.toNanos(2);

    /** When one agent's next frame is due, and the events that it will carry. */
    private static final class Feed {
        final Deque<Frame.Event> events = new ArrayDeque<>();
        long due;
    }

    private final BrainCore brain;
    private final SendQueue out;
    private final LongSupplier nanoClock;
    private final Map<AgentCore, Feed> feeds = new HashMap<>();
    private Message.Watch watch = new Message.Watch(null, Message.Watch.DEFAULT_PERIOD);
    private List<AgentCore> agents = List.of();
    private LoadedDesign told;
    private int turn;

    FrameSubscription(BrainCore brain, SendQueue out, LongSupplier nanoClock) {
        this.brain = brain;
        this.out = out;
        this.nanoClock = nanoClock;
        told = brain.design;
    }

    void replace(Message.Watch newWatch) {
        watch = newWatch;
        feeds.keySet().removeIf(agent -> period(agent) == null);
        long now = nanoClock.getAsLong();
        feeds.values().forEach(feed -> feed.due = now);
    }

    /** Makes the next frame of the chosen agent, or of everyone, due at once, to show what a command has done. */
    void hurry() {
        long now = nanoClock.getAsLong();
        feeds.forEach((agent, feed) -> feed.due = isChosen(agent) ? now : feed.due);
    }

    /** Serves the chosen agent first, then the crowd in turn, so that running out of time or room leaves nobody out for long. */
    void sendDueFrames() {
        if (out.hasRoomFor(SendQueue.ROUTINE)) {
            sendDesignIfSwapped();
        }
        if (agents != brain.roster.all()) {
            agents = brain.roster.all();
            feeds.keySet().removeIf(agent -> agent.despawned);
        }
        long now = nanoClock.getAsLong();
        AgentCore chosen = watch.agent() == null ? null : brain.roster.find(watch.agent());
        if (chosen != null && out.hasRoomFor(SendQueue.ROUTINE)) {
            sendIfDue(chosen, now);
        }
        boolean crowd = watch.others() != null || Message.Watch.EVERYONE.equals(watch.agent());
        for (int i = 0; crowd && i < agents.size() && out.hasRoomFor(SendQueue.ROUTINE); i++) {
            turn %= agents.size();
            AgentCore agent = agents.get(turn++);
            if (agent != chosen && sendIfDue(agent, now) && nanoClock.getAsLong() - now > BUDGET) {
                return;
            }
        }
    }

    @Override
    public void accept(AgentEvent event, Boolean beforeSwitch) {
        if (period(event.agent) == null) {
            return;
        }
        Feed feed = feed(event.agent, nanoClock.getAsLong());
        if (feed.events.size() == MAX_EVENTS) {
            feed.events.removeFirst();
        }
        feed.events.addLast(Frame.Event.of(event));
        if (beforeSwitch && watch.switches() && out.hasRoomFor(SendQueue.ONE_OFF)) {
            send(event.agent, AgentSnapshots.asLastSeen(event.agent), feed);
        }
    }

    private boolean sendIfDue(AgentCore agent, long now) {
        Feed feed = feed(agent, now);
        if (now - feed.due < 0) {
            return false;
        }
        long period = TimeUnit.MILLISECONDS.toNanos(requireNonNull(period(agent)));
        // Keep the period steady, but never send a burst to make up for a stall.
        feed.due = now - feed.due < period / 2 ? feed.due + period : now + period;
        send(agent, AgentSnapshots.now(agent), feed);
        return true;
    }

    private void send(AgentCore agent, Situation situation, Feed feed) {
        sendDesignIfSwapped();
        out.add(AgentSnapshots.frame(agent, situation, List.copyOf(feed.events)));
        feed.events.clear();
    }

    /** It goes ahead of any frame that was made under it. */
    private void sendDesignIfSwapped() {
        if (told != brain.design) {
            told = brain.design;
            out.add(told.program, design -> design == null ? null : new Message.NewDesign(design));
        }
    }

    private Feed feed(AgentCore agent, long now) {
        Feed feed = feeds.get(agent);
        if (feed == null) {
            feed = new Feed();
            feed.due = now;
            feeds.put(agent, feed);
        }
        return feed;
    }

    /** Returns the milliseconds between the agent's frames, or null if it is not watched. */
    private @Nullable Integer period(AgentCore agent) {
        return isChosen(agent) ? Integer.valueOf(watch.every()) : watch.others();
    }

    private boolean isChosen(AgentCore agent) {
        return Message.Watch.EVERYONE.equals(watch.agent()) || agent.id.equals(watch.agent());
    }
}
