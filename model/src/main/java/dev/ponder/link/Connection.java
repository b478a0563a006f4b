package dev.ponder.link;

import dev.ponder.agent.EventDispatcher;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One socket. The server's thread reads and writes it; the game's thread sees only its two queues. */
final class Connection {
    private static final int MAX_HELLO_BYTES = 4096;
    /** A game that is not calling {@code update} holds this many bytes of an editor's commands, and then hangs up. */
    private static final int MAX_WAITING = 2 * JsonText.MAX_BYTES;

    private static final int ENVELOPE = MAX_WAITING / 100_000;

    final SendQueue out;
    volatile boolean closed;
    boolean greeted;

    /** The name of the brain that its hello asked for. */
    String brain = "";

    private final SocketChannel channel;
    private final ServerLoop loop;
    private final ByteArrayOutputStream hello = new ByteArrayOutputStream();
    private final MessageSplitter splitter = new MessageSplitter(this::receive);
    private final Queue<EditorCommand> commands = new ConcurrentLinkedQueue<>();
    private final AtomicInteger waiting = new AtomicInteger();

    Connection(SocketChannel channel, ServerLoop loop) {
        this.channel = channel;
        this.loop = loop;
        out = new SendQueue(loop.selector);
        try {
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
            channel.register(loop.selector, SelectionKey.OP_READ);
        } catch (IOException e) {
            close();
        }
    }

    @Nullable
    EditorCommand nextCommand() {
        EditorCommand command = commands.poll();
        waiting.addAndGet(command == null ? 0 : -ENVELOPE - command.bytes());
        return command;
    }

    /** Reads and writes what it can without waiting. Whatever goes wrong ends this connection and no other. */
    void exchange(byte[] scratch) {
        ByteBuffer received = ByteBuffer.wrap(scratch);
        try {
            if (closed || channel.read(received) < 0) {
                close();
                return;
            }
            for (received.flip(); !greeted && !closed && received.hasRemaining(); ) {
                takeHello(received.get());
            }
            if (greeted) {
                take(scratch, received.compact().position());
                int writing = out.writeTo(channel) ? SelectionKey.OP_WRITE : 0;
                channel.keyFor(loop.selector).interestOps(SelectionKey.OP_READ | writing);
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
        out.close();
        try {
            channel.close();
        } catch (IOException e) {
            // The socket is released all the same, and there is nobody left to tell.
        }
    }

    /** A first line that is too long, or no hello, gets no answer. */
    private void takeHello(byte next) throws IOException {
        if (next != '\n' && hello.size() < MAX_HELLO_BYTES) {
            hello.write(next);
            return;
        }
        JsonText line = new JsonText("the first line", hello.toByteArray());
        if (next == '\n' && MessageJson.read(line, fault -> {}) instanceof Message.Hello said) {
            boolean understood = said.protocol() == Message.PROTOCOL;
            boolean admitted = understood && loop.admits(said.token());
            brain = said.brain();
            greeted = admitted && (brain.isEmpty() || Names.indexOf(loop.brains, brain) >= 0);
            if (greeted) {
                loop.arrivals.add(this);
                return;
            }
            Message refusal = admitted
                    ? new Message.Refusal(
                            Message.Refusal.HELLO,
                            Message.Refusal.Code.BRAIN,
                            "this game has no brain " + Names.quoted(brain) + "; it has "
                                    + String.join(", ", loop.brains))
                    : understood ? Message.Refusal.wrongToken() : Message.Refusal.otherProtocol(said.protocol());
            channel.write(ByteBuffer.wrap(MessageJson.line(refusal)));
        }
        close();
    }

    /** An editor that is past a limit is told which, if its socket has room, before it is dropped. */
    private void take(byte[] bytes, int count) throws IOException {
        try {
            splitter.feed(bytes, count);
        } catch (UnreadableException e) {
            out.add(new Message.Refusal("message", Message.Refusal.Code.LIMIT, String.valueOf(e.getMessage())));
            out.writeTo(channel);
            throw e;
        }
    }

    private void receive(byte[] line) {
        EditorCommand command = EditorCommand.read(line);
        if (command != null && waiting.addAndGet(ENVELOPE + command.bytes()) > MAX_WAITING) {
            throw new UnreadableException("too many commands are waiting for the game");
        } else if (command != null) {
            commands.add(command);
        }
    }
}
