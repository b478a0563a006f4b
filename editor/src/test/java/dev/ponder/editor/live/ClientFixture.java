package dev.ponder.editor.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A client, and a game for it on a real socket. */
abstract class ClientFixture {
    static final String HELLO =
            "{'type': 'hello', 'protocol': 1, 'game': 'Night', 'design': {'format': 1, 'name': 'Guard'}}";
    static final String AGENTS = "{'type': 'agents', 'agents': [{'id': 7, 'name': 'Zoë'}, {'id': 'b'}]}";

    final Semaphore changes = new Semaphore(0);
    final BlockingQueue<Frame> frames = new LinkedBlockingQueue<>();
    final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    FakeGame game;
    LiveClient client;

    @BeforeEach
    void makeGameAndClient() throws IOException {
        game = new FakeGame();
        client = newClient();
    }

    @AfterEach
    void closeThem() throws IOException {
        client.close();
        game.close();
    }

    final LiveClient newClient() {
        return new LiveClient(game.address(), "sesame", new LiveClient.Listener() {
            @Override
            public void changed() {
                changes.release();
            }

            @Override
            public void frame(Frame frame, Design design) {
                frames.add(frame);
            }

            @Override
            public void received(byte[] line, Message message) {
                lines.add(new String(line, StandardCharsets.UTF_8).replace('"', '\''));
            }
        });
    }

    static List<String> inputsSeen(LiveSnapshot snapshot) {
        return snapshot.inputs().missingFrom(new Catalog(Design.EMPTY)).stream()
                .map(Input::name)
                .toList();
    }

    final FakeGame connect() throws IOException {
        client.start();
        return game.accept();
    }

    /** Waits as the window does: it looks again only when told of a change. */
    final LiveSnapshot await(Predicate<LiveSnapshot> condition) throws InterruptedException {
        LiveSnapshot snapshot = client.snapshot();
        while (!condition.test(snapshot)) {
            assertThat(changes.tryAcquire(60, TimeUnit.SECONDS))
                    .as("a change after %s", snapshot.message())
                    .isTrue();
            snapshot = client.snapshot();
        }
        return snapshot;
    }

    final LiveSnapshot await(LinkState state) throws InterruptedException {
        return await(snapshot -> snapshot.state() == state);
    }

    final LiveSnapshot awaitFrameAt(double time) throws InterruptedException {
        return await(snapshot ->
                snapshot.frame() != null && Objects.equals(snapshot.frame().time(), time));
    }
}
