package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.file.JsonText;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The editor's end of a socket. While it waits for a line, it keeps calling the game's loop. */
final class Editor implements AutoCloseable {
    static final String HELLO = "{'type': 'hello', 'protocol': 1}";
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Socket socket = new Socket();
    private final Runnable gameLoop;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final InputStream in;
    Message.Hello hello;

    Editor(LiveServer server) throws IOException {
        this(server, server::update);
    }

    private Editor(LiveServer server, Runnable gameLoop) throws IOException {
        this.gameLoop = gameLoop;
        socket.setReceiveBufferSize(1 << 16);
        socket.setTcpNoDelay(true);
        socket.connect(server.address());
        socket.setSoTimeout(1);
        in = new BufferedInputStream(socket.getInputStream());
    }

    /** Connects, says hello, and reads the answer and the list of agents. */
    static Editor attachedTo(LiveServer server) throws IOException {
        return attachedTo(server, server::update);
    }

    static Editor attachedTo(LiveServer server, Runnable gameLoop) throws IOException {
        Editor editor = new Editor(server, gameLoop);
        editor.say(HELLO);
        editor.hello = (Message.Hello) editor.next();
        assertThat(editor.next()).isInstanceOf(Message.Agents.class);
        return editor;
    }

    static void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("time past the deadline")
                    .isNegative();
            LockSupport.parkNanos(200_000);
        }
    }

    /** Sends a line, with ' for ". */
    void say(String message) throws IOException {
        write(message.replace('\'', '"') + "\n");
    }

    void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns the next line, or null once the game has hung up. */
    String nextLine() throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        line.reset();
        while (System.nanoTime() - deadline < 0) {
            try {
                for (int next = in.read(); next != '\n'; next = in.read()) {
                    if (next < 0) {
                        return null;
                    }
                    line.write(next);
                }
                return line.toString(StandardCharsets.UTF_8);
            } catch (SocketTimeoutException e) {
                gameLoop.run();
            } catch (SocketException e) {
                return null;
            }
        }
        throw new AssertionError("the game sent nothing");
    }

    Message next() throws IOException {
        return MessageJson.read(new JsonText("the game", nextLine()), fault -> {
            throw new AssertionError(fault);
        });
    }

    /** Returns all that the game has to send for now. Answers come in order, so a refused command marks the end. */
    List<Message> drain() throws IOException {
        List<Message> messages = new ArrayList<>();
        // The second marker flushes the frames that were made in the update which answered the first.
        for (int marker = 0; marker < 2; marker++) {
            say("{'type': 'force', 'agent': 'the marker'}");
            for (Message next = next();
                    !(next instanceof Message.Refusal refusal
                            && refusal.message().contains("the marker"));
                    next = next()) {
                messages.add(next);
            }
        }
        return messages;
    }

    /** Sends a command, and returns "ok" or the reason for its refusal. */
    String ask(String command) throws IOException {
        say(command);
        while (true) {
            Message next = next();
            if (next instanceof Message.Ok) {
                return "ok";
            }
            if (next instanceof Message.Refusal refusal) {
                return refusal.message();
            }
        }
    }

    /** Goes as a killed process does: in mid-line, and with a reset. */
    void die() throws IOException {
        write("{\"type\": \"design\", \"design\": {\"na");
        socket.setSoLinger(true, 0);
        socket.close();
    }

    List<Frame> frames() throws IOException {
        return drain().stream()
                .filter(Frame.class::isInstance)
                .map(Frame.class::cast)
                .toList();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
