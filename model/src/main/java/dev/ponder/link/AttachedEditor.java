package dev.ponder.link;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.ForcedGoal;
import dev.ponder.agent.RefusalException;
import dev.ponder.agent.SetupException;
import dev.ponder.text.Names;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** An attached editor as the game's thread sees it: it is greeted, kept up with the list of agents, and obeyed. */
final class AttachedEditor {
    private static final long LISTING_PERIOD = TimeUnit.SECONDS.toNanos(1);

    private final BrainCore brain;
    private final Connection connection;
    private final LongSupplier nanoClock;
    private final FrameSubscription subscription;
    private final GamePause pause;
    private List<AgentInfo> listed;
    private long listedAt;
    private boolean stepping;

    AttachedEditor(BrainCore brain, Connection connection, GamePause pause, LongSupplier nanoClock) {
        this.pause = pause;
        this.brain = brain;
        this.connection = connection;
        this.nanoClock = nanoClock;
        subscription = new FrameSubscription(brain, connection, nanoClock);
        String name = brain.design().tables().name();
        List<String> can = pause.isEnabled()
                ? List.of(Message.NewDesign.TYPE, Message.Pause.TYPE, Message.Force.TYPE)
                : List.of(Message.NewDesign.TYPE, Message.Force.TYPE);
        connection.send(
                brain.design().program().designText(),
                design -> Message.Hello.fromGame(name.isBlank() ? "A game" : name, can, design));
        listed = agents();
        listedAt = nanoClock.getAsLong();
        connection.send(new Message.Agents(listed));
        brain.events().attach(subscription);
    }

    /** Does what is due, and returns whether the editor is still there. */
    boolean update() {
        if (connection.isClosed()) {
            brain.events().detach(subscription);
            pause.release(this);
            return false;
        }
        answerCommands();
        listAgentsIfChanged();
        subscription.sendDueFrames();
        return true;
    }

    void select(String agent) {
        if (connection.hasReserve()) {
            connection.send(new Message.Select(agent));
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
            EditorCommand command = connection.hasRoomToAnswer() ? connection.nextCommand() : null;
            if (command == null) {
                return;
            }
            answer(command);
        } while (!stepping && nanoClock.getAsLong() - began < FrameSubscription.BUDGET);
    }

    private void answer(EditorCommand command) {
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
            } catch (RefusalException | SetupException | IllegalStateException e) {
                // The last comes of a game that updates its server from within an action or a listener.
                connection.send(new Message.Refusal(command.type(), requireNonNull(e.getMessage())));
            }
        }
    }

    private void obey(EditorCommand command) throws RefusalException {
        Message message = command.message();
        if (command.design() != null) {
            brain.swap(command.design());
        } else if (message instanceof Message.Force force) {
            AgentCore agent = brain.roster().find(force.agent());
            if (agent == null) {
                throw new RefusalException("there is no agent " + Names.quoted(force.agent()));
            }
            agent.force(force.task() == null ? null : new ForcedGoal(force.task(), force.target()));
        } else if (!pause.isEnabled()) {
            throw new RefusalException("this game cannot be paused, as its loop does not call LiveServer.beginFrame");
        } else if (message instanceof Message.Pause) {
            pause.pause(this);
        } else if (message instanceof Message.Step) {
            pause.step(this);
            stepping = true;
        } else {
            pause.resume();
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
        return brain.roster().all().stream()
                .map(agent -> new AgentInfo(
                        agent.id(),
                        agent.name(),
                        requireNonNullElse(agent.profile(), ""),
                        requireNonNullElse(agent.active().name(), "")))
                .toList();
    }
}
