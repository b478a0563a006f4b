package dev.ponder.editor.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.link.Message;
import java.io.OutputStream;
import java.net.Socket;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Requests to a game: their order, refusals and timeouts. */
class PendingRequestsTest extends ClientFixture {
    private static final List<String> ALL = List.of("design", "pause", "force");
    private static final String ABLE = "{'type': 'hello', 'protocol': 1, 'can': ['design', 'Pause', 'force']}";

    private long nanos;

    private static Design design(String name) {
        return Design.EMPTY.withName(name);
    }

    private static String ok(String type) {
        return "{'type': 'ok', 'for': '" + type + "'}";
    }

    private void attach(String hello) throws Exception {
        connect().receive();
        game.send(hello, AGENTS).receive();
    }

    @Test
    void pauseStepResumeAndForceAreAnsweredInOrder() throws Exception {
        attach(ABLE);
        client.force("7", "Flee", "wolf");
        client.pause();
        client.step();
        client.resume();
        assertThat(List.of(game.receive(), game.receive(), game.receive(), game.receive()))
                .containsExactly(
                        new Message.Force("7", "Flee", "wolf"),
                        new Message.Pause(),
                        new Message.Step(),
                        new Message.Resume());
        game.send("{'type': 'error', 'for': 'force', 'code': 'goal', 'message': 'no such goal'}");
        LiveSnapshot refused = await(now -> now.refusal() != null);
        assertThat(refused.refusal())
                .isEqualTo(new Message.Refusal("force", Message.Refusal.Code.GOAL, "no such goal"));
        assertThat(refused.can()).isEqualTo(ALL);
        assertThat(refused.paused()).isFalse();
        game.send(ok("pause"), ok("step"));
        assertThat(await(LiveSnapshot::paused).refusal()).isNull();
        game.send(ok("resume"));
        assertThat(await(now -> !now.paused()).fault()).isNull();
    }

    @Test
    void onlyTheNewestDesignWaitsItsTurnAndLaterRequestsWaitBehindIt() throws Exception {
        attach(ABLE);
        client.send(design("First"));
        client.send(design("Second"));
        client.force("7", "New", null);
        client.send(design("Third"));
        assertThat(game.receive()).isEqualTo(new Message.NewDesign(design("First")));
        assertThat(game.send(ok("design")).receive()).isEqualTo(new Message.NewDesign(design("Third")));
        assertThat(game.receive()).isInstanceOf(Message.Force.class);
        assertThat(client.snapshot().sending()).isTrue();

        game.send("{'type': 'error', 'for': 'design', 'message': 'no action Fly'}");
        LiveSnapshot snapshot = await(now -> !now.sending());
        assertThat(snapshot.refusal().message()).isEqualTo("no action Fly");
        assertThat(snapshot.design()).isEqualTo(design("First"));
    }

    @Test
    void whatAGameCannotDoIsRefusedAtOnceAndNotSent() throws Exception {
        client.pause();
        assertThat(client.snapshot().refusal().message()).isEqualTo("no game is attached");
        attach(HELLO);
        assertThat(client.snapshot().refusal()).isNull();
        client.send(design("New"));
        assertThat(client.snapshot().refusal().message()).contains("does not take \"design\"");
        assertThat(client.snapshot().sending()).isFalse();
        client.choose("b");
        assertThat(game.receive()).isInstanceOf(Message.Watch.class);
    }

    @Test
    void aGameThatGoesAwayLeavesNothingHanging() throws Exception {
        attach(ABLE);
        client.pause();
        game.receive();
        game.send(ok("pause"));
        await(LiveSnapshot::paused);
        client.send(design("First"));
        client.send(design("Second"));
        game.close();
        LiveSnapshot gone = await(LinkState.GONE);
        assertThat(List.of(gone.paused(), gone.sending())).containsOnly(false);
        assertThat(gone.can()).isEmpty();
        assertThat(gone.refusal())
                .isEqualTo(new Message.Refusal(
                        "design", Message.Refusal.Code.OTHER, "the game went away before it answered"));
    }

    @Test
    void silenceIsGivenUpOnAndALateAnswerStillFindsItsRequest() throws Exception {
        try (Socket socket = new Socket(game.address().host(), game.address().port());
                MessageSender outbox = new MessageSender(socket.getOutputStream(), refusal -> {})) {
            PendingRequests requests = requestsThrough(outbox);
            requests.ask(new Message.NewDesign(design("First")));
            game.accept().receive();
            assertThat(requests.expire()).isFalse();
            nanos += 2 * PendingRequests.TIMEOUT.toNanos();
            assertThat(requests.expire()).isTrue();
            assertThat(requests.isSendingDesign()).isFalse();
            assertThat(requests.refusal().message()).contains("not answered");

            requests.ask(new Message.Pause());
            requests.ask(new Message.NewDesign(design("Second")));
            assertThat(requests.granted(new Message.Ok("design"))).isEqualTo(new Message.NewDesign(design("First")));
            assertThat(requests.granted(new Message.Ok("design"))).isEqualTo(new Message.NewDesign(design("Second")));
            assertThat(requests.granted(new Message.Ok("pause")))
                    .as("the one that the game passed over")
                    .isNull();
        }
    }

    @Test
    void requestsDoNotPileUpForAGameThatNeverAnswers() {
        try (MessageSender outbox = new MessageSender(OutputStream.nullOutputStream(), refusal -> {})) {
            PendingRequests requests = requestsThrough(outbox);
            IntStream.range(0, PendingRequests.MAX_OPEN).forEach(i -> requests.ask(new Message.Step()));
            assertThat(requests.refusal()).isNull();
            requests.ask(new Message.Step());
            assertThat(requests.refusal().message()).contains("last 100 requests");
        }
    }

    private PendingRequests requestsThrough(MessageSender outbox) {
        PendingRequests requests = new PendingRequests(() -> nanos);
        requests.open(outbox);
        requests.allow(ALL);
        return requests;
    }
}
