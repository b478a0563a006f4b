package dev.ponder.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.file.JsonText;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import dev.ponder.runtime.LiveServer;
import dev.ponder.samples.world.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.concurrent.locks.LockSupport;

/**
 * A test's stand-in for the editor, connected to a world. While it waits for a message, it keeps running a callback.
 */
public final class EditorConnection implements AutoCloseable {
    public final Message.Hello hello;
    private final Socket socket = new Socket();
    private final BufferedReader in;
    private final Runnable meanwhile;

    public EditorConnection(LiveServer server, Runnable meanwhile) throws IOException {
        this.meanwhile = meanwhile;
        socket.setTcpNoDelay(true);
        socket.connect(server.address());
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        send(Message.Hello.fromEditor(""));
        hello = next(Message.Hello.class);
    }

    public static World<?> worldOf(Sample sample) {
        return sample.create(new SampleOptions(true, 0, 1, 0, null, null, true));
    }

    public void send(Message message) throws IOException {
        socket.getOutputStream().write(MessageJson.line(message));
    }

    void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    /** Returns the next message of that type, and skips any before it. */
    public <M extends Message> M next(Class<M> type) throws IOException {
        while (true) {
            Message message = next();
            if (type.isInstance(message)) {
                return type.cast(message);
            }
        }
    }

    /** Returns "ok", or the reason for the next refusal. */
    String answer() throws IOException {
        while (true) {
            Message message = next();
            if (message instanceof Message.Ok) {
                return "ok";
            }
            if (message instanceof Message.Refusal refusal) {
                return refusal.message();
            }
        }
    }

    private Message next() throws IOException {
        while (!in.ready()) {
            assertThat(Thread.interrupted()).as("out of time").isFalse();
            meanwhile.run();
            LockSupport.parkNanos(100_000);
        }
        return MessageJson.read(new JsonText("the game", in.readLine()), fault -> {
            throw new AssertionError(fault);
        });
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
