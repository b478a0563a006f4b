package dev.ponder.editor.live;

import dev.ponder.agent.RefusalException;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends messages on its own thread, since a game may never read them. A new watch replaces one that is still queued. */
final class MessageSender implements AutoCloseable {
    private final BlockingQueue<Message> waiting = new LinkedBlockingQueue<>();
    private final Thread thread;
    private Message.@Nullable Watch latest;

    final ProgramRequests programs = new ProgramRequests();

    private final Consumer<Message.Refusal> refused;

    /** Takes what to tell of a design that it cannot send. */
    MessageSender(OutputStream out, Consumer<Message.Refusal> refused) {
        this.refused = refused;
        thread = new Thread(() -> drain(out), "ponder-live-writer");
        thread.setDaemon(true);
        thread.start();
    }

    void send(Message message) {
        waiting.add(message);
    }

    /** Removes this very object from the queue, and returns whether it was still unsent. */
    @SuppressWarnings("ReferenceEquality")
    boolean withdraw(Message message) {
        return waiting.removeIf(unsent -> unsent == message);
    }

    synchronized void watch(Message.Watch watch) {
        if (!watch.equals(latest)) {
            waiting.removeIf(Message.Watch.class::isInstance);
            waiting.add(watch);
            latest = watch;
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void drain(OutputStream out) {
        try {
            while (true) {
                try {
                    out.write(MessageJson.line(programs.outgoing(waiting.take())));
                } catch (RefusalException e) {
                    refused.accept(new Message.Refusal(
                            Message.NewDesign.TYPE, Message.Refusal.Code.INVALID, String.valueOf(e.getMessage())));
                }
            }
        } catch (IOException | InterruptedException e) {
            // The connection is over, which its reader reports once it has read all that the game sent.
        }
    }
}
