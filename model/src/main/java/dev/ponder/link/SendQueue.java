package dev.ponder.link;

import dev.ponder.agent.EventDispatcher;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.situation.Situation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Messages on their way from the game's thread to one editor. They are turned into text only as they leave, on the
 * server's thread, so what waits here is measured in values and not in bytes.
 */
final class SendQueue {
    private static final int ROOM = 50_000;
    private static final int ENVELOPE = 10;
    private static final int DESIGN = ROOM / 10;

    private record Entry(int size, Supplier<@Nullable Message> message) {}

    private final Queue<Entry> waiting = new ConcurrentLinkedQueue<>();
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
        add(new Entry(size(message), () -> message));
    }

    /** Adds a message that is made, if at all, from a design's text. */
    void add(@Nullable String designText, Function<@Nullable Design, @Nullable Message> message) {
        add(new Entry(DESIGN, () -> message.apply(designText == null ? null : parse(designText))));
    }

    /** Writes what the channel takes without waiting, and returns whether anything is left. */
    boolean writeTo(WritableByteChannel channel) throws IOException {
        // One roomful at a time, so that a game which keeps refilling this cannot hold up other editors.
        for (int written = 0; written < ROOM; ) {
            if (leaving.hasRemaining()) {
                channel.write(leaving);
            }
            Entry next = leaving.hasRemaining() ? null : waiting.poll();
            if (next == null) {
                return leaving.hasRemaining();
            }
            load.addAndGet(-next.size());
            written += next.size();
            Message message = next.message().get();
            if (message != null) {
                leaving = ByteBuffer.wrap(MessageJson.line(message));
            }
        }
        return true;
    }

    private void add(Entry entry) {
        load.addAndGet(entry.size());
        waiting.add(entry);
    }

    /** A program from a later compiler may carry a design that this version cannot read. The editor then does without. */
    private static @Nullable Design parse(String designText) {
        try {
            return DesignJson.read(new JsonText("the program's design", designText).value());
        } catch (UnreadableException e) {
            EventDispatcher.warn("the design is not sent to the editor", e);
            return null;
        }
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
        return ENVELOPE
                + (message instanceof Message.Agents agents ? agents.agents().size() : 0);
    }
}
