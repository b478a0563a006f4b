package dev.ponder.link;

import dev.ponder.agent.BrainCore;
import dev.ponder.text.Names;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Serves a game's brains to the editors that attach. All but the loop's {@code close} is for the thread that runs the agents. */
public final class LinkServer {
    public final ServerLoop loop;
    public final List<AttachedEditor> editors = new ArrayList<>();
    /** Any editor may let the game go, whoever paused it. */
    public final Set<AttachedEditor> pausedBy = new HashSet<>();

    /** The id of the agent that was last chosen, in an editor or in the game. */
    public @Nullable String selected;

    /** In the order of their names among the loop's. */
    private final List<BrainCore> brains = new ArrayList<>();

    final LongSupplier nanoClock;
    /** Whether the game's loop asks before it plays a frame. Until then, no editor can pause it. */
    boolean pausable;
    /** How many frames editors have let through the pause. */
    int steps;

    public LinkServer(BrainCore brain, InetSocketAddress address, String token, LongSupplier nanoClock)
            throws IOException {
        if (address.isUnresolved()) {
            throw new UnknownHostException(address.getHostString());
        } else if (token.isBlank() && !address.getAddress().isLoopbackAddress()) {
            throw new IllegalArgumentException(
                    "listening on " + address.getHostString() + " lets other machines in, so it needs a token");
        }

        this.nanoClock = nanoClock;
        String name = brain.design.tables.name();
        brains.add(brain);
        loop = new ServerLoop(address, token, name.isBlank() ? "A game" : name);
    }

    public void add(String name, BrainCore brain) {
        if (name.isBlank() || Names.indexOf(loop.brains, name) >= 0) {
            throw new IllegalArgumentException(
                    "a brain needs a name of its own, which " + Names.quoted(name) + " is not");
        }
        brains.add(brain);
        loop.brains.add(name);
    }

    /** Does an {@link #update}, and returns whether the game may play this frame. */
    public boolean beginFrame() {
        pausable = true;
        update();
        boolean admitted = pausedBy.isEmpty() || steps > 0;
        steps = pausedBy.isEmpty() ? 0 : Math.max(0, steps - 1);
        return admitted;
    }

    public void update() {
        for (Connection arrival = loop.arrivals.poll(); arrival != null; arrival = loop.arrivals.poll()) {
            int position = Math.max(0, Names.indexOf(loop.brains, arrival.brain));
            editors.add(new AttachedEditor(this, arrival, brains.get(position), loop.brains.get(position)));
        }
        for (int i = editors.size() - 1; i >= 0; i--) {
            if (!editors.get(i).update()) {
                pausedBy.remove(editors.remove(i));
            }
        }
    }
}
