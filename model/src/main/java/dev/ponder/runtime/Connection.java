package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import dev.ponder.link.MessageSplitter;
import dev.ponder.text.Names;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One socket. The server's thread reads and writes it; the game's thread sees only its two queues. */
final class Connection {
    private static final int MOST_REQUESTS = 10_000;
    private static final Set<String> COMMANDS = Set.of("design", "pause", "resume", "step", "force", "select");

    private final SocketChannel channel;
    private final Selector selector;
    private final Consumer<Connection> onGreeted;
    private final MessageSplitter splitter = new MessageSplitter(this::receive);
    private final BlockingQueue<Message> requests = new LinkedBlockingQueue<>(MOST_REQUESTS);
    private final Outbox outbox = new Outbox();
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

    /** Returns the editor's next watch or, in place of something that it may not ask for, the refusal to send back. */
    @Nullable
    Message nextRequest() {
        return requests.poll();
    }

    boolean hasRoom() {
        return !closed && outbox.hasRoom();
    }

    void send(Message message) {
        outbox.add(message);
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
                splitter.feed(scratch, received.position());
                boolean more = outbox.writeTo(channel);
                channel.keyFor(selector).interestOps(SelectionKey.OP_READ | (more ? SelectionKey.OP_WRITE : 0));
            }
        } catch (IOException | UnreadableException e) {
            close();
        } catch (RuntimeException e) {
            System.getLogger(LiveServer.class.getPackageName()).log(Level.WARNING, "an editor was dropped", e);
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

    private void receive(byte[] bytes) {
        Message request = request(new JsonText("the message", bytes));
        if (request != null && !requests.offer(request)) {
            throw new UnreadableException("too many requests are waiting for the game");
        }
    }

    private static @Nullable Message request(JsonText text) {
        String type = "";
        try {
            type = Names.key(text.value().fields().text("type"));
            if (COMMANDS.contains(type)) {
                return new Message.Refusal(type, "this game does not take " + Names.quoted(type));
            }
            return type.equals("watch") ? MessageJson.read(text, fault -> {}) : null;
        } catch (UnreadableException e) {
            return type.isEmpty() ? null : new Message.Refusal(type, requireNonNull(e.getMessage()));
        }
    }
}
