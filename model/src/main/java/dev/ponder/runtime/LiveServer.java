package dev.ponder.runtime;

import dev.ponder.link.LinkServer;
import dev.ponder.link.Message;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the Ponder editor attach to a running game, watch its agents think, send it a design, force a goal and pause it.
 *
 * <pre>{@code
 * try (LiveServer live = LiveServer.start(brain)) {
 *     while (playing) {
 *         if (live.beginFrame()) {
 *             scheduler.update(dt);
 *         }
 *     }
 * }
 * }</pre>
 *
 * <p>It never makes the game wait. One daemon thread does all the talking, the agents are read and changed only on the game's own
 * thread, and an editor that reads too slowly misses whole frames. While no editor is attached, {@link #update} returns at
 * once and allocates nothing.
 */
public final class LiveServer implements AutoCloseable {
    /** The port on which the editor looks for a game, unless told otherwise. */
    public static final int DEFAULT_PORT = Message.DEFAULT_PORT;

    private final LinkServer server;

    LiveServer(Brain<?> brain, InetSocketAddress address, String token, LongSupplier nanoClock) throws IOException {
        server = new LinkServer(brain.core, address, token, nanoClock);
    }

    /**
     * Listens on {@code 127.0.0.1:7420}, which only this machine can reach.
     *
     * @throws IOException if the port is taken, say by another copy of the game
     */
    public static LiveServer start(Brain<?> brain) throws IOException {
        return start(brain, DEFAULT_PORT);
    }

    /**
     * Listens on that port of {@code 127.0.0.1}; 0 takes any free one, which {@link #address} then tells.
     *
     * @throws IOException if the port is taken
     */
    public static LiveServer start(Brain<?> brain, int port) throws IOException {
        return start(brain, new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), "");
    }

    /**
     * Listens on any address, for a game on a console, a phone or a server. The link is not encrypted, so keep it to a network
     * that you trust.
     *
     * @param token what an editor must give to attach; it may be empty only on a loopback address
     * @throws IOException if the address cannot be listened on
     */
    public static LiveServer start(Brain<?> brain, InetSocketAddress address, String token) throws IOException {
        return new LiveServer(brain, address, token, System::nanoTime);
    }

    /**
     * Serves another brain on the same port, and returns this server. The editor offers each by name, the first by that of its design.
     * A pause holds them all.
     */
    public LiveServer add(String name, Brain<?> brain) {
        server.add(name, brain.core);
        return this;
    }

    /** Returns where it listens. */
    public InetSocketAddress address() {
        return server.loop.address;
    }

    /** Returns how many editors were attached at the last {@link #update}. */
    public int editors() {
        return server.editors.size();
    }

    /**
     * Does an {@link #update}, and returns whether to play this frame: false while an editor has the game paused, but true once for
     * each of its steps. Call it in place of {@code update}, and editors are told that the game can be paused.
     */
    public boolean beginFrame() {
        return server.beginFrame();
    }

    /** Returns whether an editor has the game paused, also during a step. That ends when the editor resumes it or goes away. */
    public boolean isPaused() {
        return !server.pausedBy.isEmpty();
    }

    /**
     * Has the attached editors show that agent, as when the user clicks its character. Call it on the thread that runs
     * the agents.
     */
    public void select(Agent<?> agent) {
        server.selected = agent.id();
        server.editors.forEach(editor -> editor.select(agent.core));
    }

    /** Returns the id of the agent that was last chosen, in an editor or by {@link #select}, so that the game can mark it; or null. */
    public @Nullable String selected() {
        return server.selected;
    }

    /**
     * Greets new editors, obeys their commands, and hands over the frames that are due. It may thus swap the design, or
     * change an agent's goal. Call it once a frame, on the thread that runs the agents, and keep calling it while the
     * game is paused. It spends about two milliseconds on an editor's commands and as long on its frames, and leaves
     * the rest for the next call.
     */
    public void update() {
        server.update();
    }

    /** Drops every editor. The port and the thread are free when it returns. Any thread may call it, any number of times. */
    @Override
    public void close() {
        server.loop.close();
    }
}
