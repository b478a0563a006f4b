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
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The live server's one thread, which does all its accepting, reading and writing and never sees an agent. */
public final class ServerLoop {
    public static final int MAX_CONNECTIONS = 32;

    private final ServerSocketChannel listener;
    private final Selector selector;
    private final InetSocketAddress address;
    private final String token;
    private final List<Connection> connections = new ArrayList<>();
    private final Queue<Connection> arrivals = new ConcurrentLinkedQueue<>();
    private final byte[] scratch = new byte[1 << 16];
    private final Thread thread;
    private volatile boolean closing;

    private ServerLoop(ServerSocketChannel listener, String token) throws IOException {
        this.listener = listener;
        this.token = token;
        address = (InetSocketAddress) listener.getLocalAddress();
        selector = Selector.open();
        thread = new Thread(this::run, "ponder-live-" + address.getPort());
        thread.setDaemon(true);
    }

    static ServerLoop open(InetSocketAddress address, String token) throws IOException {
        ServerSocketChannel listener = ServerSocketChannel.open(
                address.getAddress() instanceof Inet4Address
                        ? StandardProtocolFamily.INET
                        : StandardProtocolFamily.INET6);
        try {
            listener.bind(address).configureBlocking(false);
            ServerLoop loop = new ServerLoop(listener, token);
            loop.thread.start();
            return loop;
        } catch (IOException e) {
            listener.close();
            throw new BindException(
                    "cannot listen on " + address.getHostString() + ":" + address.getPort() + ": " + e.getMessage());
        }
    }

    InetSocketAddress address() {
        return address;
    }

    /** Returns an editor that has said a valid hello since the last call, or null. */
    @Nullable
    Connection nextArrival() {
        return arrivals.poll();
    }

    void close() {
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
                connections.removeIf(Connection::isClosed);
                arrivals.removeIf(Connection::isClosed);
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
        if (channel == null) {
            return;
        }
        Connection newcomer = new Connection(channel, selector, token, arrivals::add);
        connections.add(newcomer);
        // Those that connect and say nothing must not lock an editor out.
        if (connections.size() > MAX_CONNECTIONS) {
            connections.stream()
                    .filter(connection -> !connection.isGreeted())
                    .findFirst()
                    .ifPresent(Connection::close);
        }
    }
}
