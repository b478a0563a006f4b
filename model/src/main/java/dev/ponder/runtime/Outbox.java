package dev.ponder.runtime;

import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import dev.ponder.situation.Situation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Messages on their way from the game's thread to one editor. They are turned into text only as they leave, on the
 * server's thread, so what waits here is measured in values and not in bytes.
 */
final class Outbox {
    private static final int ROOM = 50_000;
    private static final int ENVELOPE = 10;
    private static final int DESIGN = ROOM / 10;

    private final Queue<Message> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicInteger load = new AtomicInteger();
    private ByteBuffer leaving = ByteBuffer.allocate(0);

    boolean hasRoom() {
        return load.get() < ROOM;
    }

    boolean hasRoomToAnswer() {
        return load.get() < 3 * ROOM;
    }

    /** The reserve is for what will not come round again, such as the frame at a change of goal. */
    boolean hasReserve() {
        return load.get() < 2 * ROOM;
    }

    void add(Message message) {
        load.addAndGet(size(message));
        waiting.add(message);
    }

    /** Writes what the channel takes without waiting, and returns whether anything is left. */
    boolean writeTo(WritableByteChannel channel) throws IOException {
        // One roomful at a time, so that a game which keeps refilling this cannot hold up other editors.
        for (int written = 0; written < ROOM; ) {
            if (leaving.hasRemaining()) {
                channel.write(leaving);
            }
            Message next = leaving.hasRemaining() ? null : waiting.poll();
            if (next == null) {
                return leaving.hasRemaining();
            }
            int size = size(next);
            load.addAndGet(-size);
            written += size;
            leaving = ByteBuffer.wrap(MessageJson.line(next));
        }
        return true;
    }

    private static int size(Message message) {
        if (message instanceof Frame frame) {
            Situation situation = frame.situation();
            return ENVELOPE
                    + frame.events().size()
                    + frame.plan().size()
                    + situation.state().values().size()
                    + situation.targets().stream()
                            .mapToInt(target -> 1 + target.state().values().size())
                            .sum();
        }
        if (message instanceof Message.NewDesign) {
            return DESIGN;
        }
        return ENVELOPE
                + (message instanceof Message.Agents agents ? agents.agents().size() : 0);
    }
}
