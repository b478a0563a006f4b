package dev.ponder.link;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.AgentEvent;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.EventDispatcher;
import dev.ponder.agent.LoadedDesign;
import dev.ponder.situation.Situation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The frames that one editor has asked for. None is made unless there is room to send it. */
public final class FrameSubscription implements EventDispatcher.Observer {
    public static final int MAX_EVENTS = 200;
    static final long BUDGET = TimeUnit.MILLISECONDS.toNanos(2);

    /** When one agent's next frame is due, and the events that it will carry. */
    private static final class Feed {
        final Deque<Frame.Event> events = new ArrayDeque<>();
        long due;

        Feed(long due) {
            this.due = due;
        }
    }

    private final BrainCore brain;
    private final Connection connection;
    private final LongSupplier nanoClock;
    private final Map<AgentCore, Feed> feeds = new HashMap<>();
    private Message.Watch watch = new Message.Watch(null, Message.Watch.DEFAULT_PERIOD);
    private List<AgentCore> agents = List.of();
    private LoadedDesign told;
    private int turn;

    FrameSubscription(BrainCore brain, Connection connection, LongSupplier nanoClock) {
        this.brain = brain;
        this.connection = connection;
        this.nanoClock = nanoClock;
        told = brain.design();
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
        if (connection.hasRoom()) {
            sendDesignIfSwapped();
        }
        if (agents != brain.roster().all()) {
            agents = brain.roster().all();
            feeds.keySet().removeIf(AgentCore::isDespawned);
        }
        long now = nanoClock.getAsLong();
        AgentCore chosen = watch.agent() == null ? null : brain.roster().find(watch.agent());
        if (chosen != null && connection.hasRoom()) {
            sendIfDue(chosen, now);
        }
        boolean crowd = watch.others() != null || Message.Watch.EVERYONE.equals(watch.agent());
        for (int i = 0; crowd && i < agents.size() && connection.hasRoom(); i++) {
            turn %= agents.size();
            AgentCore agent = agents.get(turn++);
            if (agent != chosen && sendIfDue(agent, now) && nanoClock.getAsLong() - now > BUDGET) {
                return;
            }
        }
    }

    @Override
    public void happened(AgentEvent event) {
        if (period(event.agent()) == null || connection.isClosed()) {
            return;
        }
        Deque<Frame.Event> events = feed(event.agent(), nanoClock.getAsLong()).events;
        if (events.size() == MAX_EVENTS) {
            events.removeFirst();
        }
        events.addLast(new Frame.Event(
                event.time(),
                Frame.Event.Kind.valueOf(event.type().name()),
                requireNonNullElse(event.task(), ""),
                event.text()));
    }

    @Override
    public void switching(AgentEvent event) {
        happened(event);
        Feed feed = feeds.get(event.agent());
        if (feed != null && watch.switches() && connection.hasReserve()) {
            send(event.agent(), AgentSnapshots.asLastSeen(event.agent()), feed);
        }
    }

    private boolean sendIfDue(AgentCore agent, long now) {
        Feed feed = feed(agent, now);
        if (now - feed.due < 0) {
            return false;
        }
        long period = TimeUnit.MILLISECONDS.toNanos(requireNonNull(period(agent)));
        // Keep to the beat, but never send a burst to make up for a stall.
        feed.due = now - feed.due < period / 2 ? feed.due + period : now + period;
        send(agent, AgentSnapshots.now(agent), feed);
        return true;
    }

    private void send(AgentCore agent, Situation situation, Feed feed) {
        sendDesignIfSwapped();
        connection.send(AgentSnapshots.frame(agent, situation, List.copyOf(feed.events)));
        feed.events.clear();
    }

    /** It goes ahead of any frame that was made under it. */
    private void sendDesignIfSwapped() {
        if (told != brain.design()) {
            told = brain.design();
            connection.send(
                    told.program().designText(), design -> design == null ? null : new Message.NewDesign(design));
        }
    }

    private Feed feed(AgentCore agent, long now) {
        Feed feed = feeds.get(agent);
        if (feed == null) {
            feed = new Feed(now);
            feeds.put(agent, feed);
        }
        return feed;
    }

    /** Returns the milliseconds between the agent's frames, or null if it is not watched. */
    private @Nullable Integer period(AgentCore agent) {
        if (isChosen(agent)) {
            return watch.every();
        }
        return watch.others();
    }

    private boolean isChosen(AgentCore agent) {
        return Message.Watch.EVERYONE.equals(watch.agent()) || agent.id().equals(watch.agent());
    }
}
