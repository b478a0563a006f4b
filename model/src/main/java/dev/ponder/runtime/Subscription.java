package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.link.Frame;
import dev.ponder.link.Message;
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
final class Subscription implements Audience.Observer {
    static final int MOST_EVENTS = 200;
    static final long BUDGET = TimeUnit.MILLISECONDS.toNanos(2);

    /** When one agent's next frame is due, and the events that it will carry. */
    private static final class Feed {
        final Deque<Frame.Event> events = new ArrayDeque<>();
        long due;

        Feed(long due) {
            this.due = due;
        }
    }

    private final Brain<?> brain;
    private final Connection connection;
    private final LongSupplier nanoClock;
    private final Map<Agent<?>, Feed> feeds = new HashMap<>();
    private Message.Watch watch = new Message.Watch(null, Message.Watch.DEFAULT_PERIOD);
    private List<? extends Agent<?>> agents = List.of();
    private Blueprint told;
    private int turn;

    Subscription(Brain<?> brain, Connection connection, LongSupplier nanoClock) {
        this.brain = brain;
        this.connection = connection;
        this.nanoClock = nanoClock;
        told = brain.blueprint();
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
        if (agents != brain.agents()) {
            agents = brain.agents();
            feeds.keySet().removeIf(Agent::isDespawned);
        }
        long now = nanoClock.getAsLong();
        Agent<?> chosen = watch.agent() == null ? null : brain.agent(watch.agent());
        if (chosen != null && connection.hasRoom()) {
            sendIfDue(chosen, now);
        }
        boolean crowd = watch.others() != null || Message.Watch.EVERYONE.equals(watch.agent());
        for (int i = 0; crowd && i < agents.size() && connection.hasRoom(); i++) {
            turn %= agents.size();
            Agent<?> agent = agents.get(turn++);
            if (agent != chosen && sendIfDue(agent, now) && nanoClock.getAsLong() - now > BUDGET) {
                return;
            }
        }
    }

    @Override
    public void happened(Event<?> event) {
        if (period(event.agent()) == null || connection.isClosed()) {
            return;
        }
        Deque<Frame.Event> events = feed(event.agent(), nanoClock.getAsLong()).events;
        if (events.size() == MOST_EVENTS) {
            events.removeFirst();
        }
        events.addLast(new Frame.Event(
                event.time(),
                Frame.Event.Kind.valueOf(event.kind().name()),
                requireNonNullElse(event.task(), ""),
                event.text()));
    }

    @Override
    public void switching(Event<?> event) {
        happened(event);
        Feed feed = feeds.get(event.agent());
        if (feed != null && watch.switches() && connection.hasReserve()) {
            send(event.agent(), event.agent().situationAsLastSeen(), feed);
        }
    }

    private boolean sendIfDue(Agent<?> agent, long now) {
        Feed feed = feed(agent, now);
        if (now - feed.due < 0) {
            return false;
        }
        long period = TimeUnit.MILLISECONDS.toNanos(requireNonNull(period(agent)));
        // Keep to the beat, but never send a burst to make up for a stall.
        feed.due = now - feed.due < period / 2 ? feed.due + period : now + period;
        send(agent, agent.situationNow(), feed);
        return true;
    }

    private void send(Agent<?> agent, Situation situation, Feed feed) {
        sendDesignIfSwapped();
        Course course = agent.course();
        connection.send(new Frame(
                agent.id(), agent.time(), situation, course.steps(), course.stepPosition(), List.copyOf(feed.events)));
        feed.events.clear();
    }

    /** It goes ahead of any frame that was made under it. */
    private void sendDesignIfSwapped() {
        if (told != brain.blueprint()) {
            told = brain.blueprint();
            connection.send(new Message.NewDesign(told.design()));
        }
    }

    private Feed feed(Agent<?> agent, long now) {
        Feed feed = feeds.get(agent);
        if (feed == null) {
            feed = new Feed(now);
            feeds.put(agent, feed);
        }
        return feed;
    }

    /** Returns the milliseconds between the agent's frames, or null if it is not watched. */
    private @Nullable Integer period(Agent<?> agent) {
        if (isChosen(agent)) {
            return watch.every();
        }
        return watch.others();
    }

    private boolean isChosen(Agent<?> agent) {
        return Message.Watch.EVERYONE.equals(watch.agent()) || agent.id().equals(watch.agent());
    }
}
