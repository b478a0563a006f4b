package dev.ponder.link;

import dev.ponder.agent.BrainCore;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** Serves one brain to the editors that attach. All but {@link #close} is for the thread that runs the agents. */
public final class LinkServer {
    private final BrainCore brain;
    private final ServerLoop loop;
    private final LongSupplier nanoClock;
    private final GamePause pause = new GamePause();
    private final List<AttachedEditor> editors = new ArrayList<>();

    public LinkServer(BrainCore brain, InetSocketAddress address, String token, LongSupplier nanoClock)
            throws IOException {
        if (address.isUnresolved()) {
            throw new UnknownHostException(address.getHostString());
        }
        if (token.isBlank() && !address.getAddress().isLoopbackAddress()) {
            throw new IllegalArgumentException(
                    "listening on " + address.getHostString() + " lets other machines in, so it needs a token");
        }
        this.brain = brain;
        this.nanoClock = nanoClock;
        loop = ServerLoop.open(address, token);
    }

    public InetSocketAddress address() {
        return loop.address();
    }

    public int editors() {
        return editors.size();
    }

    /** Does an {@link #update}, and returns whether the game may play this frame. */
    public boolean beginFrame() {
        pause.enable();
        update();
        return pause.admitFrame();
    }

    public boolean isPaused() {
        return pause.isPaused();
    }

    public void select(String agent) {
        editors.forEach(editor -> editor.select(agent));
    }

    public void update() {
        for (Connection arrival = loop.nextArrival(); arrival != null; arrival = loop.nextArrival()) {
            editors.add(new AttachedEditor(brain, arrival, pause, nanoClock));
        }
        for (int i = editors.size() - 1; i >= 0; i--) {
            if (!editors.get(i).update()) {
                editors.remove(i);
            }
        }
    }

    public void close() {
        loop.close();
    }
}
