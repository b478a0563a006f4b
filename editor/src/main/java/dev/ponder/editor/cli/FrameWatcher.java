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

/** Hands an agent's frames to the printer, and decides when watching is over. */
final class FrameWatcher implements LiveClient.Listener {
    private static final int LOOK_AGAIN_MILLIS = 200;

    private final Terminal terminal;
    private final FramePrinter printer;
    private final @Nullable Integer wanted;
    private final Semaphore wakeUp = new Semaphore(0);
    private final AtomicLong printed = new AtomicLong();
    private volatile @Nullable RuntimeException failure;
    private boolean everyone;
    private @Nullable Recorder recorder;
    private byte[] latestLine = {};
    private @Nullable Design running;

    /** Takes the number of frames to stop after, or null to go on as long as the game does. */
    FrameWatcher(Terminal terminal, FramePrinter printer, @Nullable Integer wanted) {
        this.terminal = terminal;
        this.printer = printer;
        this.wanted = wanted;
    }

    /** Takes every agent's frames, and not only the chosen one's. Call it before the client starts. */
    void watchEveryone() {
        everyone = true;
    }

    /** Has what is watched recorded too. Call it before the client starts. */
    void recordWith(Recorder wantedRecorder) {
        recorder = wantedRecorder;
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
                take(frame, running);
            }
            return;
        }
        if (message instanceof Message.Hello hello) {
            running = hello.design();
        } else if (message instanceof Message.NewDesign changed) {
            running = changed.design();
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

    /** Returns when done, or throws. It waits so long for the first frame, and as long for a game or agent that has left. */
    void follow(LiveClient client, Duration patience) throws InterruptedException {
        long waitingSince = System.nanoTime();
        long counted = 0;
        String said = "";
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
            } else if (System.nanoTime() - waitingSince > patience.toNanos()) {
                giveUp(snapshot, patience);
                return;
            }
            if (counted > 0 && !snapshot.message().equals(said) && (!present || !said.isEmpty())) {
                said = snapshot.message();
                terminal.note(said);
            }
            if (wakeUp.tryAcquire(LOOK_AGAIN_MILLIS, TimeUnit.MILLISECONDS)) {
                wakeUp.drainPermits();
            }
        }
        throwAnyFailure();
    }

    private boolean isOver() {
        return failure != null || terminal.readerHasLeft() || (wanted != null && printed.get() >= wanted);
    }

    private void giveUp(LiveSnapshot snapshot, Duration patience) {
        String why = why(snapshot) + " (waited " + patience.toSeconds() + " s)";
        if (printed.get() > 0 && wanted == null) {
            terminal.note(why);
        } else {
            throw new BadInputException(
                    printed.get() == 0 ? why : why + "; only " + printed + " of " + wanted + " frames came");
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
