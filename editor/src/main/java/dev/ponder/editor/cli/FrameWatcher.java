package dev.ponder.editor.cli;

import dev.ponder.design.Design;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveClient;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.live.Recorder;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.text.Names;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Listens to the live link for {@code ponder watch}: passes frames to the printer and the recorder, and decides when to stop. */
final class FrameWatcher implements LiveClient.Listener {
    private static final int POLL_MILLIS = 200;

    private final Terminal terminal;
    private final FramePrinter printer;
    private final @Nullable Integer maxFrames;
    private final Semaphore wakeUp = new Semaphore(0);
    private final AtomicLong printed = new AtomicLong();
    private volatile @Nullable RuntimeException failure;
    private boolean everyone;
    private @Nullable Recorder recorder;
    private byte[] latestLine = {};
    private @Nullable Design gameDesign;

    /** Stops after {@code maxFrames}, or if that is null when the game ends. */
    FrameWatcher(Terminal terminal, FramePrinter printer, @Nullable Integer maxFrames) {
        this.terminal = terminal;
        this.printer = printer;
        this.maxFrames = maxFrames;
    }

    /** Takes every agent's frames, and not only the chosen one's. Call it before the client starts. */
    void watchEveryone() {
        everyone = true;
    }

    /** Also records what is watched. Call it before the client starts. */
    void recordWith(Recorder newRecorder) {
        recorder = newRecorder;
    }

    /** Ends the watching with this failure. */
    void fail(RuntimeException cause) {
        failure = cause;
        wakeUp.release();
    }

    void throwAnyFailure() {
        RuntimeException thrown = failure;
        if (thrown != null) {
            throw thrown;
        }
    }

    @Override
    public void changed() {
        wakeUp.release();
    }

    @Override
    public void received(byte[] line, Message message) {
        latestLine = line;
        if (message instanceof Frame frame) {
            if (everyone) {
                take(frame, gameDesign);
            }
            return;
        }
        if (message instanceof Message.Hello hello) {
            gameDesign = hello.design();
        } else if (message instanceof Message.NewDesign changed) {
            gameDesign = changed.design();
        }
        record(message);
    }

    @Override
    public void frame(Frame frame, @Nullable Design design) {
        if (!everyone) {
            take(frame, design);
        }
    }

    private void record(Message message) {
        if (recorder != null && !isOver()) {
            recorder.received(latestLine, message);
        }
    }

    private void take(Frame frame, @Nullable Design design) {
        try {
            record(frame);
            if (!isOver() && printer.print(frame, design)) {
                printed.incrementAndGet();
            }
        } catch (RuntimeException e) {
            failure = e;
        }
        if (isOver()) {
            wakeUp.release();
        }
    }

    @Override
    public void skipped(String fault) {
        if (!isOver()) {
            terminal.warn(fault);
        }
    }

    /** Blocks until watching ends. The timeout applies to the first frame, and to a game or agent that has gone away. */
    void follow(LiveClient client, Duration timeout) throws InterruptedException {
        long waitingSince = System.nanoTime();
        long counted = 0;
        String lastStatus = "";
        while (true) {
            LiveSnapshot snapshot = client.snapshot();
            if (isOver()) {
                break;
            }
            if (snapshot.state().isRefusal()) {
                throw new BadInputException(snapshot.message());
            }
            boolean present = snapshot.state() == LinkState.ATTACHED && (everyone || snapshot.chosen() != null);
            if (printed.get() > counted || (present && counted > 0)) {
                counted = printed.get();
                waitingSince = System.nanoTime();
            } else if (System.nanoTime() - waitingSince > timeout.toNanos()) {
                giveUp(snapshot, timeout);
                return;
            }
            if (counted > 0 && !snapshot.message().equals(lastStatus) && (!present || !lastStatus.isEmpty())) {
                lastStatus = snapshot.message();
                terminal.note(lastStatus);
            }
            if (wakeUp.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                wakeUp.drainPermits();
            }
        }
        throwAnyFailure();
    }

    private boolean isOver() {
        return failure != null || terminal.readerHasLeft() || (maxFrames != null && printed.get() >= maxFrames);
    }

    private void giveUp(LiveSnapshot snapshot, Duration timeout) {
        String why = why(snapshot) + " (waited " + timeout.toSeconds() + " s)";
        if (printed.get() > 0 && maxFrames == null) {
            terminal.note(why);
        } else {
            throw new BadInputException(
                    printed.get() == 0 ? why : why + "; only " + printed + " of " + maxFrames + " frames came");
        }
    }

    private static String why(LiveSnapshot snapshot) {
        if (snapshot.state() != LinkState.ATTACHED) {
            return snapshot.message();
        }
        String agent = snapshot.agent();
        if (agent == null || snapshot.chosen() != null) {
            return snapshot.message() + ", but no frame that could be ranked has come";
        }
        return snapshot.message() + ", but it has no agent " + Names.quoted(agent)
                + Names.suggestion(
                        agent, snapshot.agents().stream().map(AgentInfo::id).toList());
    }
}
