package dev.ponder.link;

import dev.ponder.agent.EventDispatcher;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.Program;
import dev.ponder.situation.TargetState;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Selector;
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
    /** How full it may be for a frame that is due. */
    static final int ROUTINE = 50_000;
    /** For what will not be sent again, such as the frame at a change of goal. */
    static final int ONE_OFF = 2 * ROUTINE;
    /** For an answer, so that an editor which has stopped reading can still let the game go. */
    static final int ANSWER = 3 * ROUTINE;

    private static final int ENVELOPE = 10;

    private record Entry(int size, Supplier<@Nullable Message> message) {}

    private final Selector selector;
    private final Queue<Entry> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicInteger load = new AtomicInteger();
    private ByteBuffer leaving = ByteBuffer.allocate(0);

    SendQueue(Selector selector) {
        this.selector = selector;
    }

    boolean hasRoomFor(int level) {
        return load.get() < level;
    }

    /** Leaves no room for anything more. */
    void close() {
        load.set(Integer.MAX_VALUE / 2);
    }

    void add(Message message) {
        add(new Entry(ENVELOPE + size(message), () -> message));
    }

    /** Adds a message that is made, if at all, from the design that a program carries, or from null if it has none. */
    void add(Program program, Function<@Nullable Design, @Nullable Message> message) {
        add(new Entry(ROUTINE / 10, () -> message.apply(parse(program.designText()))));
    }

    /** Writes what the channel takes without waiting, and returns whether anything is left. */
    boolean writeTo(WritableByteChannel channel) throws IOException {
        // Only so much at a time, so that a game which keeps refilling this cannot hold up other editors.
        for (int written = 0; written < ROUTINE; ) {
            channel.write(leaving);
            Entry next = leaving.hasRemaining() ? null : waiting.poll();
            if (next == null) {
                return leaving.hasRemaining();
            }
            load.addAndGet(-next.size());
            written += next.size();
            Message message = next.message().get();
            leaving = message == null ? leaving : ByteBuffer.wrap(MessageJson.line(message));
        }
        return true;
    }

    private void add(Entry entry) {
        load.addAndGet(entry.size());
        waiting.add(entry);
        selector.wakeup();
    }

    /** A program from a later compiler may carry a design that this version cannot read. The editor then does without. */
    private static @Nullable Design parse(@Nullable String text) {
        try {
            return text == null ? null : DesignJson.read(new JsonText("the program's design", text).value());
        } catch (UnreadableException e) {
            EventDispatcher.warn("the design is not sent to the editor", e);
            return null;
        }
    }

    private static int size(Message message) {
        if (!(message instanceof Frame frame)) {
            return message instanceof Message.Agents agents ? agents.agents().size() : 0;
        }
        int size = frame.events().size()
                + frame.plan().size()
                + frame.situation().state().values().size();
        for (TargetState target : frame.situation().targets()) {
            size += 1 + target.state().values().size();
        }
        return size;
    }
}
