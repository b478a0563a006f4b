package dev.ponder.editor.live;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.text.Names;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The mutable state behind a {@link LiveClient}: what the game has sent and what the user has asked for. Thread-safe. */
final class LiveState {
    private static final int OTHERS_PERIOD = 1000;

    private final LiveClient.Listener listener;
    private final AtomicBoolean notified = new AtomicBoolean();
    private final KnownAgents agents = new KnownAgents();
    private final PendingRequests requests = new PendingRequests(System::nanoTime);
    private final FrameHistoryBuilder historyBuilder = FrameHistoryBuilder.bounded();
    private volatile boolean keepsHistory;
    private boolean everyone;
    private LinkState state = LinkState.CONNECTING;
    private String message;
    private String game = "";
    private List<String> otherBrains = List.of();
    private @Nullable Design design;
    private @Nullable String agent;
    private int period = Message.Watch.DEFAULT_PERIOD;
    private @Nullable Frame frame;
    private @Nullable Instant arrived;
    private @Nullable String fault;
    private SeenInputs inputs = SeenInputs.NONE;
    /** Whether the inputs are those of an earlier run of the game, which may have been rebuilt since. */
    private boolean inputsAreOld;

    LiveState(GameAddress address, LiveClient.Listener listener) {
        this.listener = listener;
        message = "Connecting to " + address.label() + "…";
    }

    synchronized LiveSnapshot snapshot() {
        notified.set(false);
        return new LiveSnapshot(
                state,
                message,
                game,
                otherBrains,
                design,
                agents.all(),
                agent,
                frame,
                arrived,
                fault,
                inputs,
                historyBuilder.history(),
                requests.can(),
                requests.paused(),
                requests.refusal(),
                requests.isSendingDesign());
    }

    synchronized LinkState linkState() {
        return state;
    }

    synchronized Message.Watch watch() {
        return everyone
                ? new Message.Watch(Message.Watch.EVERYONE, period, null, keepsHistory)
                : new Message.Watch(agent, period, keepsHistory ? Math.max(period, OTHERS_PERIOD) : null, keepsHistory);
    }

    /** Returns the agent that the game should mark, or null if it cannot or this client is a command. */
    synchronized @Nullable String agentToMark() {
        return keepsHistory && requests.can().contains(Message.Select.TYPE) ? agent : null;
    }

    void keepHistory() {
        keepsHistory = true;
    }

    synchronized void watchEveryone(boolean wanted) {
        everyone = wanted;
    }

    synchronized void setPeriod(int milliseconds) {
        period = milliseconds;
    }

    void choose(String id) {
        change(() -> {
            if (!id.equals(agent)) {
                List<StoredFrame> frames = historyBuilder.history().track(id).frames();
                setAgent(id);
                frame = frames.isEmpty() ? null : frames.get(frames.size() - 1).frame();
                arrived = frame == null ? null : Instant.now().minus(historyBuilder.ageOfLatest(id));
                inputs = frame == null ? SeenInputs.NONE : SeenInputs.NONE.with(frame.situation());
            }
        });
    }

    void ask(Message request) {
        change(() -> requests.ask(request));
    }

    /** Applies any message but a frame, which goes to {@link #take}. */
    void apply(@Nullable Message received) {
        if (received instanceof Message.Select select && keepsHistory) {
            // A click in the game. A client that keeps no history is a command, which stays with its agent.
            choose(select.agent());
        } else if (received instanceof Message.Refusal refusal && !changeIf(() -> requests.refused(refusal))) {
            report("the game refused " + Names.quoted(refusal.request()) + ": " + refusal.message());
        } else if (received instanceof Message.Status status) {
            change(() -> requests.setPaused(status.paused()));
        } else if (received instanceof Message.Ok ok) {
            change(() -> {
                // A game need not send back the design that it has accepted.
                if (requests.granted(ok) instanceof Message.NewDesign taken) {
                    design = taken.design();
                    historyBuilder.take(taken);
                }
            });
        } else if (received instanceof Message.Hello hello) {
            historyBuilder.take(hello);
            change(() -> {
                requests.allow(hello.can());
                game = hello.game();
                otherBrains = hello.brains().stream()
                        .filter(name -> !name.equals(hello.brain()))
                        .toList();
                design = hello.design();
            });
        } else if (received instanceof Message.NewDesign changed) {
            historyBuilder.take(changed);
            change(() -> design = changed.design());
        } else if (received instanceof Message.Agents list) {
            historyBuilder.take(list);
            change(() -> {
                agents.replace(list.agents());
                if (agent == null && !list.agents().isEmpty()) {
                    setAgent(list.agents().get(0).id());
                }
            });
        }
    }

    void expireRequests() {
        changeIf(requests::expire);
    }

    void closeRequests() {
        change(requests::close);
    }

    void received(byte[] line, Message parsed) {
        listener.received(line, parsed);
    }

    void setState(LinkState newState, String newMessage) {
        changeIf(() -> {
            boolean differs = state != newState || !message.equals(newMessage);
            state = newState;
            message = newMessage;
            return differs;
        });
    }

    /** Forgets the name, design and agent list of the game's last run. */
    void startSession(MessageSender sender) {
        historyBuilder.startSession();
        change(() -> {
            requests.open(sender);
            game = "";
            design = null;
            fault = null;
            inputsAreOld = true;
            agents.replace(List.of());
        });
    }

    void report(String newFault) {
        change(() -> fault = newFault);
        listener.skipped(newFault);
    }

    void take(Frame newFrame) {
        if (keepsHistory) {
            historyBuilder.take(newFrame);
        }
        boolean learned;
        SeenInputs before;
        Design running;
        synchronized (this) {
            learned = agents.learn(newFrame);
            setAgent(requireNonNullElse(agent, newFrame.agent()));
            before = !newFrame.agent().equals(agent) ? null : inputsAreOld ? SeenInputs.NONE : inputs;
            running = design;
        }
        if (before != null) {
            // A frame may be huge, so it is read outside the lock, and another agent may be chosen meanwhile.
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
            notifyListener();
        }
    }

    private void change(Runnable edit) {
        synchronized (this) {
            edit.run();
        }
        notifyListener();
    }

    private boolean changeIf(BooleanSupplier edit) {
        boolean changed;
        synchronized (this) {
            changed = edit.getAsBoolean();
        }
        if (changed) {
            notifyListener();
        }
        return changed;
    }

    private void setAgent(String id) {
        agent = id;
        historyBuilder.watch(id);
    }

    private void notifyListener() {
        if (!notified.getAndSet(true)) {
            listener.changed();
        }
    }
}
