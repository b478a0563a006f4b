package dev.ponder.runtime;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Message;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** An attached editor as the game's thread sees it: it is greeted, kept up with the list of agents, and answered. */
final class Viewer {
    private static final long LISTING_PERIOD = TimeUnit.SECONDS.toNanos(1);

    private final Brain<?> brain;
    private final Connection connection;
    private final LongSupplier nanoClock;
    private final Subscription subscription;
    private List<AgentInfo> listed;
    private long listedAt;

    Viewer(Brain<?> brain, Connection connection, LongSupplier nanoClock) {
        this.brain = brain;
        this.connection = connection;
        this.nanoClock = nanoClock;
        subscription = new Subscription(brain, connection, nanoClock);
        Design design = brain.blueprint().design();
        connection.send(Message.Hello.fromGame(design.name().isBlank() ? "A game" : design.name(), List.of(), design));
        listed = agents();
        listedAt = nanoClock.getAsLong();
        connection.send(new Message.Agents(listed));
        brain.audience().attach(subscription);
    }

    /** Does what is due, and returns whether the editor is still there. */
    boolean update() {
        if (connection.isClosed()) {
            brain.audience().detach(subscription);
            return false;
        }
        answerRequests();
        listAgentsIfChanged();
        subscription.sendDueFrames();
        return true;
    }

    private void answerRequests() {
        while (connection.hasRoom()) {
            Message request = connection.nextRequest();
            if (request == null) {
                return;
            }
            if (request instanceof Message.Watch watch) {
                subscription.replace(watch);
            } else {
                connection.send(request);
            }
        }
    }

    private void listAgentsIfChanged() {
        long now = nanoClock.getAsLong();
        if (now - listedAt >= LISTING_PERIOD && connection.hasRoom()) {
            listedAt = now;
            List<AgentInfo> agents = agents();
            if (!agents.equals(listed)) {
                listed = agents;
                connection.send(new Message.Agents(agents));
            }
        }
    }

    private List<AgentInfo> agents() {
        return brain.agents().stream()
                .map(agent -> new AgentInfo(
                        agent.id(),
                        agent.name(),
                        requireNonNullElse(agent.profile(), ""),
                        requireNonNullElse(agent.currentGoal(), "")))
                .toList();
    }
}
