package dev.ponder.link;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.ForcedGoal;
import dev.ponder.agent.LoadedDesign;
import dev.ponder.agent.RefusalException;
import dev.ponder.link.Message.Refusal.Code;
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
    private boolean toldPaused;
    /** A step is answered once its frame has been played, and what follows it waits until then. */
    private boolean stepping;

    AttachedEditor(LinkServer server, Connection connection, BrainCore brain, String brainName) {
        this.server = server;
        this.connection = connection;
        this.brain = brain;
        out = connection.out;
        subscription = new FrameSubscription(brain, out, server.nanoClock);
        String name = brain.design.tables.name();
        List<String> can =
                server.pausable ? List.of("design", "pause", "force", "select") : List.of("design", "force", "select");
        List<String> all = server.loop.brains.size() > 1 ? List.copyOf(server.loop.brains) : List.of();
        out.add(
                brain.design.program,
                design -> Message.Hello.fromGame(name.isBlank() ? "A game" : name, can, design)
                        .forBrain(all.isEmpty() ? "" : brainName, all));
        listed = agents();
        listedAt = server.nanoClock.getAsLong();
        out.add(new Message.Agents(listed));
        brain.events.observers.add(subscription);
    }

    public void select(AgentCore agent) {
        if (agent.brain == brain && out.hasRoomFor(SendQueue.ONE_OFF)) {
            out.add(new Message.Select(agent.id));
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
        if (toldPaused == server.pausedBy.isEmpty() && !stepping && out.hasRoomFor(SendQueue.ONE_OFF)) {
            toldPaused = !toldPaused;
            out.add(new Message.Status(toldPaused));
            subscription.hurry();
        }
        listAgentsIfChanged(server.nanoClock.getAsLong());
        subscription.sendDueFrames();
        return true;
    }

    private void answer(EditorCommand command) {
        Message message = command.message();
        if (message instanceof Message.Watch watch) {
            subscription.replace(watch);
        } else if (message instanceof Message.Select select) {
            server.selected = select.agent();
        } else if (message instanceof Message.Refusal refusal) {
            out.add(refusal);
        } else if (command.design() != null) {
            LoadedDesign design = command.design();
            attempt(command, Code.MISMATCH, () -> brain.swap(design));
        } else if (message instanceof Message.Force force) {
            force(command, force);
        } else if (server.pausable) {
            pauseOrResume(command);
        } else {
            refuse(
                    command,
                    Code.UNSUPPORTED,
                    "this game cannot be paused, as its loop does not call LiveServer.beginFrame");
        }
    }

    private void force(EditorCommand command, Message.Force force) {
        AgentCore agent = brain.roster.find(force.agent());
        if (agent == null) {
            refuse(command, Code.AGENT, "there is no agent " + Names.quoted(force.agent()));
        } else {
            String goal = force.task();
            attempt(
                    command,
                    Code.GOAL,
                    goal == null
                            ? () -> agent.release(ForcedGoal.EDITOR)
                            : () -> agent.force(new ForcedGoal(goal, force.target(), ForcedGoal.EDITOR)));
        }
    }

    private void pauseOrResume(EditorCommand command) {
        if (command.message() instanceof Message.Resume) {
            server.pausedBy.clear();
        } else if (command.message() instanceof Message.Pause || server.pausedBy.isEmpty()) {
            server.pausedBy.add(this);
        }
        stepping = command.message() instanceof Message.Step;
        if (stepping) {
            server.steps++;
        } else {
            confirm(command.type());
        }
    }

    private void attempt(EditorCommand command, Code ifRefused, Runnable change) {
        try {
            change.run();
            confirm(command.type());
        } catch (RefusalException e) {
            refuse(command, ifRefused, requireNonNull(e.getMessage()));
        } catch (IllegalStateException e) {
            // The game updates its server from within an action or a listener.
            refuse(command, Code.BUSY, requireNonNull(e.getMessage()));
        }
    }

    private void refuse(EditorCommand command, Code code, String why) {
        out.add(new Message.Refusal(command.type(), code, why));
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
