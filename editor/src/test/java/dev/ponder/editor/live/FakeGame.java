package dev.ponder.editor.live;

import dev.ponder.file.JsonText;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/** A game on a free loopback port, which a test speaks for. Single quotes in what it sends stand for double ones. */
public final class FakeGame implements AutoCloseable {
    private static final int DEADLINE_MILLIS = 60_000;
    private final ServerSocket server = new ServerSocket();
    private Socket peer;
    private BufferedReader in;

    public FakeGame() throws IOException {
        this(0);
    }

    public FakeGame(int port) throws IOException {
        server.setReuseAddress(true);
        server.bind(new InetSocketAddress(InetAddress.getByName(GameAddress.DEFAULT.host()), port));
        server.setSoTimeout(DEADLINE_MILLIS);
    }

    public GameAddress address() {
        return new GameAddress(GameAddress.DEFAULT.host(), server.getLocalPort());
    }

    public FakeGame accept() throws IOException {
        peer = server.accept();
        peer.setSoTimeout(DEADLINE_MILLIS);
        in = new BufferedReader(new InputStreamReader(peer.getInputStream(), StandardCharsets.UTF_8));
        return this;
    }

    public FakeGame write(String text) throws IOException {
        peer.getOutputStream().write(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        return this;
    }

    public FakeGame send(String... lines) throws IOException {
        return write(String.join("\n", lines) + "\n");
    }

    /** Returns the editor's next message, or null once it has hung up. */
    public Message receive() throws IOException {
        String line = in.readLine();
        return line == null ? null : MessageJson.read(new JsonText("editor", line), fault -> {});
    }

    public void hangUp() throws IOException {
        peer.close();
    }

    @Override
    public void close() throws IOException {
        server.close();
        if (peer != null) {
            peer.close();
        }
    }
}
