package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Message;
import dev.ponder.situation.Pursuit;
import dev.ponder.text.Names;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** An attached editor as the game's thread sees it: it is greeted, kept up with the list of agents, and obeyed. */
final class Viewer {
    private static final long LISTING_PERIOD = TimeUnit.SECONDS.toNanos(1);

    private final Brain<?> brain;
    private final Connection connection;
    private final LongSupplier nanoClock;
    private final Subscription subscription;
    private final Hold hold;
    private List<AgentInfo> listed;
    private long listedAt;
    private boolean stepping;

    Viewer(Brain<?> brain, Connection connection, Hold hold, LongSupplier nanoClock) {
        this.hold = hold;
        this.brain = brain;
        this.connection = connection;
        this.nanoClock = nanoClock;
        subscription = new Subscription(brain, connection, nanoClock);
        Design design = brain.blueprint().design();
        List<String> can = hold.isHeeded()
                ? List.of(Message.NewDesign.TYPE, Message.Pause.TYPE, Message.Force.TYPE)
                : List.of(Message.NewDesign.TYPE, Message.Force.TYPE);
        connection.send(Message.Hello.fromGame(design.name().isBlank() ? "A game" : design.name(), can, design));
        listed = agents();
        listedAt = nanoClock.getAsLong();
        connection.send(new Message.Agents(listed));
        brain.audience().attach(subscription);
    }

    /** Does what is due, and returns whether the editor is still there. */
    boolean update() {
        if (connection.isClosed()) {
            brain.audience().detach(subscription);
            hold.release(this);
            return false;
        }
        answerCommands();
        listAgentsIfChanged();
        subscription.sendDueFrames();
        return true;
    }

    void select(Agent<?> agent) {
        if (connection.hasReserve()) {
            connection.send(new Message.Select(agent.id()));
        }
    }

    /** A step is answered once its frame has been played, and what follows it waits until then. */
    private void answerCommands() {
        if (stepping) {
            stepping = false;
            confirm(Message.Step.TYPE);
        }
        long began = nanoClock.getAsLong();
        do {
            Command command = connection.hasRoomToAnswer() ? connection.nextCommand() : null;
            if (command == null) {
                return;
            }
            answer(command);
        } while (!stepping && nanoClock.getAsLong() - began < Subscription.BUDGET);
    }

    private void answer(Command command) {
        if (command.message() instanceof Message.Watch watch) {
            subscription.replace(watch);
        } else if (command.message() instanceof Message.Refusal refusal) {
            connection.send(refusal);
        } else {
            try {
                obey(command);
                if (!stepping) {
                    confirm(command.type());
                }
            } catch (RefusalException | DesignException | IllegalStateException e) {
                // The last comes of a game that updates its server from within an action or a listener.
                connection.send(new Message.Refusal(command.type(), requireNonNull(e.getMessage())));
            }
        }
    }

    private void obey(Command command) throws RefusalException {
        Message message = command.message();
        if (command.blueprint() != null) {
            brain.swap(command.blueprint());
        } else if (message instanceof Message.Force force) {
            Agent<?> agent = brain.agent(force.agent());
            if (agent == null) {
                throw new RefusalException("there is no agent " + Names.quoted(force.agent()));
            }
            agent.force(force.task() == null ? null : new Pursuit(force.task(), force.target()));
        } else if (!hold.isHeeded()) {
            throw new RefusalException("this game cannot be paused, as its loop does not call LiveServer.beginFrame");
        } else if (message instanceof Message.Pause) {
            hold.pause(this);
        } else if (message instanceof Message.Step) {
            hold.step(this);
            stepping = true;
        } else {
            hold.resume();
        }
    }

    private void confirm(String type) {
        connection.send(new Message.Ok(type));
        subscription.hurry();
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
