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
 * Attaches to a game, and again whenever it restarts. It works on threads of its own: no method waits for the network,
 * and any thread may call any of them.
 */
public final class LiveClient implements AutoCloseable {
    /** Hears from the client, mostly on its thread. It reads no more from the game until a call has returned. */
    @FunctionalInterface
    public interface Listener {
        /**
         * The snapshot is out of date. This is not called again until {@link #snapshot} has been, so a flood of frames
         * queues one call at most.
         */
        void changed();

        /** Takes every frame of the chosen agent, in order, with the design that the game ran then. */
        default void frame(Frame frame, @Nullable Design design) {}

        /** Takes every good message with its text as it came, which may span lines and has no line end. */
        default void received(byte[] line, Message message) {}

        /** Takes the report of every bad message. */
        default void skipped(String fault) {}
    }

    private static final int CONNECT_MILLIS = 3000;
    private static final int RETRY_MILLIS = 300;
    private static final int RETRY_AFTER_REFUSAL_MILLIS = 2000;

    private final GameAddress address;
    private final String token;
    private final LiveState mirror;
    private final Thread thread = new Thread(this::keepTrying, "ponder-live");
    private volatile boolean closed;
    private volatile @Nullable Socket socket;
    private volatile @Nullable GameConnection conversation;

    /** Takes the token that the game wants, or empty text. Nothing happens until {@link #start}. */
    public LiveClient(GameAddress address, String token, Listener listener) {
        this.address = address;
        this.token = token;
        mirror = new LiveState(address, listener);
        thread.setDaemon(true);
    }

    /**
     * Keeps every agent's past, for which it asks for the others' frames and for those at each change of goal, and
     * follows the user's clicks in the game. Call it before {@link #start}.
     */
    public void keepHistory() {
        mirror.keepHistory();
    }

    public void start() {
        thread.start();
    }

    public LiveSnapshot snapshot() {
        return mirror.snapshot();
    }

    /** Watches this agent from now on. Until this is called, it is the first that the game tells of. */
    public void choose(String agent) {
        mirror.choose(agent);
        updateWatch();
    }

    /** Asks for a frame every so many milliseconds. A game that never reads sends them as it likes. */
    public void setPeriod(int milliseconds) {
        mirror.setPeriod(milliseconds);
        updateWatch();
    }

    /** Asks for every agent's frames as often as the chosen one's, or no longer. */
    public void watchEveryone(boolean everyone) {
        mirror.watchEveryone(everyone);
        updateWatch();
    }

    /** Asks the game to run this design. The snapshot tells what came of it, as of the other requests. */
    public void send(Design design) {
        mirror.ask(new Message.NewDesign(design));
    }

    public void pause() {
        mirror.ask(new Message.Pause());
    }

    public void resume() {
        mirror.ask(new Message.Resume());
    }

    /** Asks the game to play one frame, and then stand still. */
    public void step() {
        mirror.ask(new Message.Step());
    }

    /** Makes a goal the agent's until it ends. A null task lets go. */
    public void force(String agent, @Nullable String task, @Nullable String target) {
        mirror.ask(new Message.Force(agent, task, target));
    }

    /** Hangs up. A call of the listener that is already on its way may still arrive. */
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
            // Nothing more is wanted of it.
        }
    }

    private void updateWatch() {
        GameConnection current = conversation;
        if (current != null) {
            current.updateWatch();
        }
    }

    private void keepTrying() {
        try {
            while (!closed) {
                tryOnce();
                LinkState state = mirror.state();
                Thread.sleep(
                        state.isRefusal() || state == LinkState.OTHER_PROTOCOL
                                ? RETRY_AFTER_REFUSAL_MILLIS
                                : RETRY_MILLIS);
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
                if (converseWith(host)) {
                    return;
                }
            }
        } catch (UnknownHostException e) {
            why += ": the host " + Names.quoted(address.host()) + " is not known";
        }
        if (mirror.state() != LinkState.GONE) {
            mirror.setState(LinkState.NOT_LISTENING, why);
        }
    }

    /** Returns false if nothing listens there. */
    private boolean converseWith(InetAddress host) {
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
            GameConnection opened = new GameConnection(attempt, address, token, mirror);
            conversation = opened;
            opened.run();
            return true;
        } catch (IOException e) {
            return closed;
        } finally {
            conversation = null;
        }
    }
}
