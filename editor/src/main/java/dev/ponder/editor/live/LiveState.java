package dev.ponder.editor.live;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What has been heard from the game and what the user wants of it. Threads share it, and hold its lock only briefly. */
final class LiveState {
    private static final int OTHERS_PERIOD = 1000;

    private final LiveClient.Listener listener;
    private final AtomicBoolean announced = new AtomicBoolean();
    private final KnownAgents roster = new KnownAgents();
    private final PendingRequests requests = new PendingRequests(System::nanoTime);
    private final FrameHistoryBuilder historyBuilder = FrameHistoryBuilder.bounded();
    private volatile boolean keepsHistory;
    private boolean everyone;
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

    LiveState(GameAddress address, LiveClient.Listener listener) {
        this.listener = listener;
        message = "Connecting to " + address.label() + "…";
    }

    synchronized LiveSnapshot snapshot() {
        announced.set(false);
        return new LiveSnapshot(
                state,
                message,
                game,
                design,
                roster.all(),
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

    synchronized LinkState state() {
        return state;
    }

    synchronized Message.Watch watch() {
        return everyone
                ? new Message.Watch(Message.Watch.EVERYONE, period, null, keepsHistory)
                : new Message.Watch(agent, period, keepsHistory ? Math.max(period, OTHERS_PERIOD) : null, keepsHistory);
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
                arrived = frame == null ? null : Instant.now().minus(historyBuilder.silenceOf(id));
                inputs = frame == null ? SeenInputs.NONE : SeenInputs.NONE.with(frame.situation());
            }
        });
    }

    /** Follows a click in the game. A client that keeps no history is a command, which stays with its agent. */
    void select(String id) {
        if (keepsHistory) {
            choose(id);
        }
    }

    void ask(Message request) {
        change(() -> requests.ask(request));
    }

    void granted(Message.Ok ok) {
        change(() -> {
            // A game need not send back the design that it has taken.
            if (requests.granted(ok) instanceof Message.NewDesign taken) {
                design = taken.design();
                historyBuilder.take(taken);
            }
        });
    }

    /** Returns whether it answers a request. */
    boolean refused(Message.Refusal refusal) {
        return changeIf(() -> requests.refused(refusal));
    }

    void expireRequests() {
        changeIf(requests::expire);
    }

    void closeRequests() {
        change(requests::close);
    }

    void received(byte[] line, Message heard) {
        listener.received(line, heard);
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
    void startAfresh(MessageSender outbox) {
        historyBuilder.startAfresh();
        change(() -> {
            requests.open(outbox);
            game = "";
            design = null;
            fault = null;
            inputsAreOld = true;
            roster.replace(List.of());
        });
    }

    void greeted(Message.Hello hello) {
        historyBuilder.take(hello);
        change(() -> {
            requests.allow(hello.can());
            game = hello.game();
            design = hello.design();
        });
    }

    void setDesign(Design newDesign) {
        historyBuilder.take(new Message.NewDesign(newDesign));
        change(() -> design = newDesign);
    }

    void list(List<AgentInfo> agents) {
        historyBuilder.take(new Message.Agents(agents));
        change(() -> {
            roster.replace(agents);
            if (agent == null && !agents.isEmpty()) {
                setAgent(agents.get(0).id());
            }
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
            learned = roster.learn(newFrame);
            setAgent(requireNonNullElse(agent, newFrame.agent()));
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

    private boolean changeIf(BooleanSupplier edit) {
        boolean changed;
        synchronized (this) {
            changed = edit.getAsBoolean();
        }
        if (changed) {
            announce();
        }
        return changed;
    }

    private void setAgent(String id) {
        agent = id;
        historyBuilder.watch(id);
    }

    private void announce() {
        if (!announced.getAndSet(true)) {
            listener.changed();
        }
    }
}
