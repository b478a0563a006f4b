package dev.ponder.editor.live;

import dev.ponder.design.Design;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.text.Names;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;

/**
 * The client of the live link. It connects to a game, and again whenever the game restarts. It is thread-safe, and works on
 * its own threads, so no method waits for the network.
 */
public final class LiveClient implements AutoCloseable {
    /** Is called mostly on the client's thread, which reads nothing more from the game until a call has returned. */
    @FunctionalInterface
    public interface Listener {
        /**
         * The snapshot is out of date. This is not called again until {@link #snapshot} has been, so a flood of frames
         * queues one call at most.
         */
        void changed();

        /** Takes every frame of the chosen agent, in order, with the design that the game ran then. */
        default void frame(Frame frame, @Nullable Design design) {}

        /** Takes every valid message with its raw text, which may span lines and has no line end. */
        default void received(byte[] line, Message message) {}

        /** Takes the error for every message that was skipped. */
        default void skipped(String fault) {}
    }

    private static final int CONNECT_MILLIS = 3000;
    private static final int RETRY_MILLIS = 300;
    private static final int RETRY_AFTER_REFUSAL_MILLIS = 2000;

    private final GameAddress address;
    private final String token;
    private final LiveState state;
    private final Thread thread = new Thread(this::connectLoop, "ponder-live");
    private volatile boolean closed;
    private volatile @Nullable Socket socket;
    private volatile @Nullable GameConnection connection;

    /** Takes the token that the game wants, or empty text. Nothing happens until {@link #start}. */
    public LiveClient(GameAddress address, String token, Listener listener) {
        this.address = address;
        this.token = token;
        state = new LiveState(address, listener);
        thread.setDaemon(true);
    }

    /**
     * Keeps a history of all agents, and follows the user's clicks in the game. It asks for the other agents' frames at a
     * low rate and at each change of goal. Call it before {@link #start}.
     */
    public void keepHistory() {
        state.keepHistory();
    }

    public void start() {
        thread.start();
    }

    public LiveSnapshot snapshot() {
        return state.snapshot();
    }

    /** Watches this agent from now on. The default is the first that the game reports. */
    public void choose(String agent) {
        state.choose(agent);
        updateWatch();
    }

    /** Asks for a frame every so many milliseconds. A game that never reads sends them as it likes. */
    public void setPeriod(int milliseconds) {
        state.setPeriod(milliseconds);
        updateWatch();
    }

    /** Asks for every agent's frames as often as the chosen one's, or no longer. */
    public void watchEveryone(boolean everyone) {
        state.watchEveryone(everyone);
        updateWatch();
    }

    /** Asks the game to run this design. As with the other requests, the snapshot shows the result. */
    public void send(Design design) {
        state.ask(new Message.NewDesign(design));
    }

    public void pause() {
        state.ask(new Message.Pause());
    }

    public void resume() {
        state.ask(new Message.Resume());
    }

    /** Asks the game to play one frame, and then pause. */
    public void step() {
        state.ask(new Message.Step());
    }

    /** Forces a goal on the agent until the goal ends. A null task releases it. */
    public void force(String agent, @Nullable String task, @Nullable String target) {
        state.ask(new Message.Force(agent, task, target));
    }

    /** Disconnects. A call of the listener that has already started may still arrive. */
    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        Socket open = socket;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            // The socket is being discarded anyway.
        }
    }

    private void updateWatch() {
        GameConnection current = connection;
        if (current != null) {
            current.updateWatch();
        }
    }

    private void connectLoop() {
        try {
            while (!closed) {
                tryOnce();
                LinkState last = state.linkState();
                boolean refused = last.isRefusal() || last == LinkState.OTHER_PROTOCOL;
                Thread.sleep(refused ? RETRY_AFTER_REFUSAL_MILLIS : RETRY_MILLIS);
            }
        } catch (InterruptedException e) {
            // It was closed.
        }
    }

    private void tryOnce() {
        String why = "Nothing is listening at " + address.label() + " yet";
        try {
            // "localhost" names two addresses, and a game may listen on either.
            for (InetAddress host : InetAddress.getAllByName(address.host())) {
                if (connectTo(host)) {
                    return;
                }
            }
        } catch (UnknownHostException e) {
            why += ": the host " + Names.quoted(address.host()) + " is not known";
        }
        if (state.linkState() != LinkState.GONE) {
            state.setState(LinkState.NOT_LISTENING, why);
        }
    }

    /** Returns false if nothing listens there. */
    private boolean connectTo(InetAddress host) {
        try (Socket attempt = new Socket(Proxy.NO_PROXY)) {
            socket = attempt;
            if (closed) {
                return true;
            }
            attempt.connect(new InetSocketAddress(host, address.port()), CONNECT_MILLIS);
            // Trying a free local port again and again can connect a socket to itself, which takes the game's port.
            if (attempt.getLocalSocketAddress().equals(attempt.getRemoteSocketAddress())) {
                attempt.setSoLinger(true, 0);
                return false;
            }
            GameConnection opened = new GameConnection(attempt, address, token, state);
            connection = opened;
            opened.run();
            return true;
        } catch (IOException e) {
            return closed;
        } finally {
            connection = null;
        }
    }
}
