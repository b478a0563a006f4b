package dev.ponder.editor.live;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What has been heard from the game and what the user wants of it. Threads share it, and hold its lock only briefly. */
final class Knowledge {
    private final LiveClient.Listener listener;
    private final AtomicBoolean announced = new AtomicBoolean();
    private final Roster roster = new Roster();
    private LinkState state = LinkState.CONNECTING;
    private String message;
    private String game = "";
    private @Nullable Design design;
    private @Nullable String agent;
    private int period = Message.Watch.DEFAULT_PERIOD;
    private @Nullable Frame frame;
    private @Nullable Instant arrived;
    private @Nullable String fault;
    private SeenInputs inputs = SeenInputs.NONE;
    /** Whether the inputs are those of an earlier run of the game, which may have been rebuilt since. */
    private boolean inputsAreOld;

    Knowledge(Address address, LiveClient.Listener listener) {
        this.listener = listener;
        message = "Connecting to " + address.label() + "…";
    }

    synchronized Snapshot snapshot() {
        announced.set(false);
        return new Snapshot(state, message, game, design, roster.all(), agent, frame, arrived, fault, inputs);
    }

    synchronized LinkState state() {
        return state;
    }

    synchronized Message.Watch watch() {
        return new Message.Watch(agent, period);
    }

    synchronized void setPeriod(int milliseconds) {
        period = milliseconds;
    }

    void choose(String id) {
        change(() -> {
            if (!id.equals(agent)) {
                agent = id;
                frame = null;
                arrived = null;
                inputs = SeenInputs.NONE;
            }
        });
    }

    void setState(LinkState newState, String newMessage) {
        synchronized (this) {
            if (state == newState && message.equals(newMessage)) {
                return;
            }
            state = newState;
            message = newMessage;
        }
        announce();
    }

    /** Forgets what an earlier run of the game said of itself. */
    void startAfresh() {
        change(() -> {
            game = "";
            design = null;
            fault = null;
            inputsAreOld = true;
            roster.replace(List.of());
        });
    }

    void greeted(Message.Hello hello) {
        change(() -> {
            game = hello.game();
            design = hello.design();
        });
    }

    void setDesign(Design newDesign) {
        change(() -> design = newDesign);
    }

    void list(List<AgentInfo> agents) {
        change(() -> {
            roster.replace(agents);
            if (agent == null && !agents.isEmpty()) {
                agent = agents.get(0).id();
            }
        });
    }

    void report(String newFault) {
        change(() -> fault = newFault);
        listener.skipped(newFault);
    }

    void take(Frame newFrame) {
        boolean learned;
        SeenInputs before;
        Design running;
        synchronized (this) {
            learned = roster.learn(newFrame);
            agent = requireNonNullElse(agent, newFrame.agent());
            before = !newFrame.agent().equals(agent) ? null : inputsAreOld ? SeenInputs.NONE : inputs;
            running = design;
        }
        if (before != null) {
            // A frame may be huge, so it is gone through outside the lock, and another agent may be chosen meanwhile.
            SeenInputs after = before.with(newFrame.situation());
            change(() -> {
                if (newFrame.agent().equals(agent)) {
                    frame = newFrame;
                    arrived = Instant.now();
                    inputs = after;
                    inputsAreOld = false;
                }
            });
            listener.frame(newFrame, running);
        } else if (learned) {
            announce();
        }
    }

    private void change(Runnable edit) {
        synchronized (this) {
            edit.run();
        }
        announce();
    }

    private void announce() {
        if (!announced.getAndSet(true)) {
            listener.changed();
        }
    }
}
