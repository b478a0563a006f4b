package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.editor.live.Address;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveClient;
import dev.ponder.editor.live.Snapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The workspace's link to a game. It belongs to the window's thread. */
public final class Attachment {
    private static final int SHORTEST_GAP_MILLIS = 30;

    private final Workspace workspace;
    private final Executor window;
    private @Nullable LiveClient client;
    private int period;
    private Instant shownAt = Instant.EPOCH;
    private boolean waiting;

    public Attachment(Workspace workspace, Executor window, int period) {
        this.workspace = workspace;
        this.window = window;
        this.period = period;
    }

    public void attach(Address address, String token) {
        detach();
        LiveClient opened = new LiveClient(address, token, () -> later(SHORTEST_GAP_MILLIS, this::pull));
        client = opened;
        opened.setPeriod(period);
        opened.start();

        workspace.showLive(true);
        pull();
    }

    public void detach() {
        if (client != null) {
            client.close();
            client = null;
            workspace.setLink(null);
        }
    }

    public void choose(String agent) {
        if (client != null) {
            client.choose(agent);
            pull();
        }
    }

    public int period() {
        return period;
    }

    public void setPeriod(int milliseconds) {
        period = milliseconds;
        if (client != null) {
            client.setPeriod(milliseconds);
        }
    }

    /** Returns the design that the game runs if it is not the one on screen, or else null. */
    public static @Nullable Design differingDesign(Work work) {
        Snapshot link = work.bench().link();
        Design running = link == null || link.state() != LinkState.ATTACHED ? null : link.design();
        // A new scenario changes nothing that the game does.
        return running == null
                        || running.withScenarios(List.of()).equals(work.design().withScenarios(List.of()))
                ? null
                : running;
    }

    private void pull() {
        if (client == null) {
            return;
        }
        Snapshot link = client.snapshot();
        Snapshot shown = workspace.now().bench().link();
        // A game that never reads may send sixty frames a second, which nobody could follow.
        long early = period * 3L / 4 - Duration.between(shownAt, Instant.now()).toMillis();
        if (early > 0
                && shown != null
                && shown.frame() != null
                && shown.frame() != link.frame()
                && shown.state() == link.state()
                && Objects.equals(shown.agent(), link.agent())) {
            if (!waiting) {
                waiting = true;
                later(early, () -> {
                    waiting = false;
                    pull();
                });
            }
            return;
        }
        if (shown == null || shown.frame() != link.frame()) {
            shownAt = Instant.now();
        }
        Work work = workspace.now();
        if (link.design() != null
                && !link.design().equals(Design.EMPTY)
                && Document.NEW.equals(work.document())
                && work.history().steps().size() == 1) {
            workspace.open(
                    new Document(
                            null,
                            (link.game().isEmpty() ? "Design" : link.game()) + " (from the game)",
                            link.design(),
                            false),
                    link.design());
        }
        workspace.setLink(link);
    }

    private void later(long milliseconds, Runnable task) {
        CompletableFuture.delayedExecutor(milliseconds, TimeUnit.MILLISECONDS, window)
                .execute(task);
    }
}
