package dev.ponder.link;

import dev.ponder.agent.EventDispatcher;
import dev.ponder.design.Design;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One socket. The server's thread reads and writes it; the game's thread sees only its two queues. */
final class Connection {
    /** A game that is not calling {@code update} holds this many bytes of an editor's commands, and then hangs up. */
    private static final int MAX_WAITING = 2 * JsonText.MOST_BYTES;

    private static final int ENVELOPE = MAX_WAITING / 100_000;

    private final SocketChannel channel;
    private final Selector selector;
    private final Consumer<Connection> onGreeted;
    private final MessageSplitter splitter = new MessageSplitter(this::receive);
    private final Queue<EditorCommand> commands = new ConcurrentLinkedQueue<>();
    private final AtomicInteger waiting = new AtomicInteger();
    private final SendQueue sendQueue = new SendQueue();
    private @Nullable Handshake handshake;
    private volatile boolean closed;

    Connection(SocketChannel channel, Selector selector, String token, Consumer<Connection> onGreeted) {
        this.channel = channel;
        this.selector = selector;
        this.onGreeted = onGreeted;
        handshake = new Handshake(token);
        try {
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true)
                    .configureBlocking(false)
                    .register(selector, SelectionKey.OP_READ);
        } catch (IOException e) {
            close();
        }
    }

    boolean isClosed() {
        return closed;
    }

    boolean isGreeted() {
        return handshake == null;
    }

    @Nullable
    EditorCommand nextCommand() {
        EditorCommand command = commands.poll();
        if (command != null) {
            waiting.addAndGet(-ENVELOPE - command.bytes());
        }
        return command;
    }

    boolean hasReserve() {
        return !closed && sendQueue.hasReserve();
    }

    /** Answers go on top of the frames that wait, so an editor that has stopped reading can still let the game go. */
    boolean hasRoomToAnswer() {
        return !closed && sendQueue.hasRoomToAnswer();
    }

    boolean hasRoom() {
        return !closed && sendQueue.hasRoom();
    }

    void send(Message message) {
        sendQueue.add(message);
        selector.wakeup();
    }

    /** Sends a message about the design with that text, which is parsed on the server's thread; null if there is none. */
    void send(@Nullable String designText, Function<@Nullable Design, @Nullable Message> message) {
        sendQueue.add(designText, message);
        selector.wakeup();
    }

    /** Reads and writes what it can without waiting. Whatever goes wrong ends this connection and no other. */
    void exchange(byte[] scratch) {
        ByteBuffer received = ByteBuffer.wrap(scratch);
        try {
            if (closed || channel.read(received) < 0) {
                close();
                return;
            }
            if (handshake != null && handshake.take(received.flip())) {
                answer(handshake.refusal());
                received.compact();
            }
            if (isGreeted()) {
                take(scratch, received.position());
                boolean more = sendQueue.writeTo(channel);
                channel.keyFor(selector).interestOps(SelectionKey.OP_READ | (more ? SelectionKey.OP_WRITE : 0));
            }
        } catch (IOException | UnreadableException e) {
            close();
        } catch (RuntimeException e) {
            EventDispatcher.warn("an editor was dropped", e);
            close();
        }
    }

    void close() {
        closed = true;
        try {
            channel.close();
        } catch (IOException e) {
            // The socket is released all the same, and there is nobody left to tell.
        }
    }

    private void answer(Message.@Nullable Refusal refusal) throws IOException {
        if (refusal == null) {
            handshake = null;
            onGreeted.accept(this);
        } else {
            channel.write(ByteBuffer.wrap(MessageJson.line(refusal)));
            close();
        }
    }

    /** An editor that is past a limit is told which, if its socket has room, before it is dropped. */
    private void take(byte[] bytes, int count) throws IOException {
        try {
            splitter.feed(bytes, count);
        } catch (UnreadableException e) {
            sendQueue.add(new Message.Refusal("message", String.valueOf(e.getMessage())));
            sendQueue.writeTo(channel);
            throw e;
        }
    }

    private void receive(byte[] line) {
        EditorCommand command = EditorCommand.read(line);
        if (command == null) {
            return;
        }
        if (waiting.addAndGet(ENVELOPE + command.bytes()) > MAX_WAITING) {
            throw new UnreadableException("too many commands are waiting for the game");
        }
        commands.add(command);
    }
}
