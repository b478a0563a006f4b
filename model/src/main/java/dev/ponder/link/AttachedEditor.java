package dev.ponder.link;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.ForcedGoal;
import dev.ponder.agent.RefusalException;
import dev.ponder.text.Names;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** An attached editor as the game's thread sees it: it gets a hello and the list of agents, and its commands are run. */
public final class AttachedEditor {
    private static final long LISTING_PERIOD = TimeUnit.SECONDS.toNanos(1);

    private final LinkServer server;
    private final BrainCore brain;
    private final Connection connection;
    private final SendQueue out;
    private final FrameSubscription subscription;
    private List<AgentInfo> listed;
    private long listedAt;
    /** A step is answered once its frame has been played, and what follows it waits until then. */
    private boolean stepping;

    AttachedEditor(LinkServer server, Connection connection) {
        this.server = server;
        this.connection = connection;
        brain = server.brain;
        out = connection.out;
        subscription = new FrameSubscription(brain, out, server.nanoClock);
        String name = brain.design.tables.name();
        List<String> can = server.pausable ? List.of("design", "pause", "force") : List.of("design", "force");
        out.add(brain.design.program, design -> Message.Hello.fromGame(name.isBlank() ? "A game" : name, can, design));
        listed = agents();
        listedAt = server.nanoClock.getAsLong();
        out.add(new Message.Agents(listed));
        brain.events.observers.add(subscription);
    }

    public void select(String agent) {
        if (out.hasRoomFor(SendQueue.ONE_OFF)) {
            out.add(new Message.Select(agent));
        }
    }

    /** Does what is due, and returns whether the editor is still there. */
    boolean update() {
        if (connection.closed) {
            brain.events.observers.remove(subscription);
            return false;
        }
        if (stepping) {
            stepping = false;
            confirm(Message.Step.TYPE);
        }
        long began = server.nanoClock.getAsLong();
        for (boolean more = true; more && !stepping && out.hasRoomFor(SendQueue.ANSWER); ) {
            EditorCommand command = connection.nextCommand();
            if (command != null) {
                answer(command);
            }
            more = command != null && server.nanoClock.getAsLong() - began < FrameSubscription.BUDGET;
        }
        listAgentsIfChanged(server.nanoClock.getAsLong());
        subscription.sendDueFrames();
        return true;
    }

    private void answer(EditorCommand command) {
        if (command.message() instanceof Message.Watch watch) {
            subscription.replace(watch);
        } else if (command.message() instanceof Message.Refusal refusal) {
            out.add(refusal);
        } else {
            try {
                obey(command);
                if (!stepping) {
                    confirm(command.type());
                }
            } catch (RefusalException | IllegalStateException e) {
                // The last comes of a game that updates its server from within an action or a listener.
                out.add(new Message.Refusal(command.type(), requireNonNull(e.getMessage())));
            }
        }
    }

    private void obey(EditorCommand command) {
        Message message = command.message();
        if (command.design() != null) {
            brain.swap(command.design());
        } else if (message instanceof Message.Force force) {
            AgentCore agent = brain.roster.find(force.agent());
            if (agent == null) {
                throw new RefusalException("there is no agent " + Names.quoted(force.agent()));
            }
            agent.force(force.task() == null ? null : new ForcedGoal(force.task(), force.target()));
        } else if (!server.pausable) {
            throw new RefusalException("this game cannot be paused, as its loop does not call LiveServer.beginFrame");
        } else if (message instanceof Message.Pause) {
            server.pausedBy.add(this);
        } else if (message instanceof Message.Step) {
            if (server.pausedBy.isEmpty()) {
                server.pausedBy.add(this);
            }
            server.steps++;
            stepping = true;
        } else {
            server.pausedBy.clear();
        }
    }

    private void confirm(String type) {
        out.add(new Message.Ok(type));
        subscription.hurry();
    }

    private void listAgentsIfChanged(long now) {
        if (now - listedAt >= LISTING_PERIOD && out.hasRoomFor(SendQueue.ROUTINE)) {
            listedAt = now;
            List<AgentInfo> agents = agents();
            if (!agents.equals(listed)) {
                listed = agents;
                out.add(new Message.Agents(agents));
            }
        }
    }

    private List<AgentInfo> agents() {
        return brain.roster.all().stream()
                .map(agent -> new AgentInfo(
                        agent.id,
                        agent.name,
                        requireNonNullElse(agent.profile.name(), ""),
                        requireNonNullElse(agent.active.name(), "")))
                .toList();
    }
}
