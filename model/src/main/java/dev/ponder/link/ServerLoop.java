package dev.ponder.link;

import dev.ponder.agent.EventDispatcher;
import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The live server's one thread, which does all its accepting, reading and writing and never sees an agent. */
public final class ServerLoop {
    public static final int MAX_CONNECTIONS = 32;

    public final InetSocketAddress address;

    final Selector selector;
    /** The editors that have said a valid hello, until the game's thread takes them. */
    final Queue<Connection> arrivals = new ConcurrentLinkedQueue<>();

    /** The names of the brains that it serves. */
    final List<String> brains = new CopyOnWriteArrayList<>();

    private final ServerSocketChannel listener;
    private final String token;
    private final List<Connection> connections = new ArrayList<>();
    private final byte[] scratch = new byte[1 << 16];
    private final Thread thread;
    private volatile boolean closing;

    ServerLoop(InetSocketAddress wanted, String token, String firstBrain) throws IOException {
        brains.add(firstBrain);
        this.token = token;
        boolean version4 = wanted.getAddress() instanceof Inet4Address;
        listener = ServerSocketChannel.open(version4 ? StandardProtocolFamily.INET : StandardProtocolFamily.INET6);
        try {
            listener.bind(wanted).configureBlocking(false);
            address = (InetSocketAddress) listener.getLocalAddress();
            selector = Selector.open();
        } catch (IOException e) {
            listener.close();
            String where = wanted.getHostString() + ":" + wanted.getPort();
            throw new BindException("cannot listen on " + where + ": " + e.getMessage());
        }
        thread = new Thread(this::run, "ponder-live-" + address.getPort());
        thread.setDaemon(true);
        thread.start();
    }

    boolean admits(String given) {
        byte[] wanted = token.getBytes(StandardCharsets.UTF_8);
        return token.isBlank() || MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), wanted);
    }

    public void close() {
        closing = true;
        selector.wakeup();
        boolean interrupted = false;
        // A game is often ended by an interrupt, and must find its port free all the same.
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try (listener;
                selector) {
            listener.register(selector, SelectionKey.OP_ACCEPT);
            while (!closing) {
                selector.select();
                selector.selectedKeys().clear();
                connections.forEach(connection -> connection.exchange(scratch));
                connections.removeIf(connection -> connection.closed);
                arrivals.removeIf(connection -> connection.closed);
                accept();
            }
        } catch (IOException e) {
            EventDispatcher.warn("the live server has stopped", e);
        } finally {
            connections.forEach(Connection::close);
        }
    }

    private void accept() throws IOException {
        SocketChannel channel = listener.accept();
        if (channel != null) {
            connections.add(new Connection(channel, this));
        }
        // Those that connect and say nothing must not lock an editor out.
        if (connections.size() > MAX_CONNECTIONS) {
            Stream<Connection> silent = connections.stream().filter(connection -> !connection.greeted);
            silent.findFirst().ifPresent(Connection::close);
        }
    }
}
