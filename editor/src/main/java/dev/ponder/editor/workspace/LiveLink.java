package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.GameAddress;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveClient;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.live.Recorder;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Message;
import dev.ponder.text.Names;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Connects the workspace to a running game, and limits how often its frames are shown. Use it only on Swing's thread. */
public final class LiveLink {
    private static final int MIN_GAP_MILLIS = 30;
    private static final int MIN_SHOWN_PERIOD = 100;

    private static final int MAX_REST_MILLIS = 500;
    private final Workspace workspace;
    private final Executor window;
    private @Nullable LiveClient client;
    private volatile @Nullable Recorder recorder;
    private Consumer<Runnable> leaveDesign = Runnable::run;
    private Consumer<String> attachTo = brain -> {};
    private int period;
    private Instant shownAt = Instant.EPOCH;
    private long restMillis;
    private boolean waiting;

    public LiveLink(Workspace workspace, Executor window, int period) {
        this.workspace = workspace;
        this.window = window;
        this.period = period;
    }

    /** Takes what puts the open design away, if the user agrees, and then runs the rest. */
    public void leaveDesignBy(Consumer<Runnable> leave) {
        leaveDesign = leave;
    }

    /** Attaches to another of the game's brains, and opens its design. */
    public void chooseBrain(String name) {
        leaveDesign.accept(() -> attachTo.accept(name));
    }

    /** Returns the game's other brain that has the name of the design on screen, if there is one. */
    public Optional<String> brainOfDesign() {
        EditorState state = workspace.now();
        LiveSnapshot link = state.preview().link();
        return link == null || link.state() != LinkState.ATTACHED
                ? Optional.empty()
                : link.otherBrains().stream()
                        .filter(name -> Names.same(name, state.design().name()))
                        .findFirst();
    }

    /** Attaches to that brain, and keeps the design on screen. */
    public void attachToBrainOfDesign() {
        brainOfDesign().ifPresent(attachTo);
    }

    public void attach(GameAddress address, String token) {
        detach();
        attachTo = brain -> attach(new GameAddress(address.host(), address.port(), brain), token);
        LiveClient opened = new LiveClient(address, token, new LiveClient.Listener() {
            @Override
            public void changed() {
                later(MIN_GAP_MILLIS, LiveLink.this::pull);
            }

            @Override
            public void received(byte[] line, Message message) {
                Recorder current = recorder;
                if (current != null) {
                    current.received(line, message);
                }
            }
        });
        client = opened;
        opened.setPeriod(period);
        opened.keepHistory();
        opened.start();

        workspace.showSource(SituationSource.LIVE);
        pull();
    }

    public void detach() {
        if (client != null) {
            client.close();
            client = null;
            workspace.changeDebugSources(debugSources -> debugSources.withLink(null));
        }
    }

    /** Selects another agent of the game or recording. If a past frame is shown, the time stays the same. */
    public void choose(String agent) {
        Preview preview = workspace.now().preview();
        AgentTrack track = preview.frameHistory().track(agent);
        if (preview.storedFrame() != null && !track.frames().isEmpty()) {
            show(track.frames().get(track.indexAt(preview.storedFrame().time())));
        } else {
            ask(link -> link.choose(agent));
        }
    }

    /** Shows a frame of any agent. */
    public void show(StoredFrame stored) {
        if (workspace.now().preview().timelineSource() == SituationSource.LIVE) {
            ask(link -> link.choose(stored.agent()));
        }
        workspace.showFrame(stored);
    }

    /** Sends the game's messages to a recorder, or to none. {@code everyone} requests all agents' frames at the full rate. */
    public void tap(@Nullable Recorder into, boolean everyone) {
        recorder = into;
        ask(link -> link.watchEveryone(everyone));
        workspace.notifyListeners();
    }

    void ask(Consumer<LiveClient> request) {
        if (client != null) {
            request.accept(client);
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

    private void pull() {
        if (client == null) {
            return;
        }
        LiveSnapshot link = client.snapshot();
        LiveSnapshot shown = workspace.now().preview().link();
        // A game that ignores the requested period may send sixty frames a second, which is too fast to read.
        long early = Math.max(Math.max(period, MIN_SHOWN_PERIOD) * 3L / 4, restMillis) - millisSinceShown();
        if (early > 0
                && shown != null
                && shown.frame() != null
                && shown.frame() != link.frame()
                && shown.state() == link.state()
                && !link.paused()
                && !shown.paused()
                && shown.sending() == link.sending()
                && shown.design() == link.design()
                && Objects.equals(shown.refusal(), link.refusal())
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
        boolean newFrame = shown == null || shown.frame() != link.frame();
        if (newFrame) {
            shownAt = Instant.now();
        }
        EditorState state = workspace.now();
        if (link.design() != null && !link.design().equals(Design.EMPTY) && state.isBlank()) {
            workspace.open(Document.from(link.game(), "the game", link.design()), link.design());
        }
        workspace.changeDebugSources(debugSources -> debugSources.withLink(link));
        if (newFrame) {
            // This runs after painting. If that is slow, fewer frames are shown, so that the window stays responsive.
            window.execute(() -> restMillis = Math.min(MAX_REST_MILLIS, 8 * millisSinceShown()));
        }
    }

    private long millisSinceShown() {
        return Duration.between(shownAt, Instant.now()).toMillis();
    }

    private void later(long milliseconds, Runnable task) {
        CompletableFuture.delayedExecutor(milliseconds, TimeUnit.MILLISECONDS, window)
                .execute(task);
    }
}
