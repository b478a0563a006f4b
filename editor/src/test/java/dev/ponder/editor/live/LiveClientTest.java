package dev.ponder.editor.live;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.file.JsonText;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Message;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The client against a fake game on a real socket. */
class LiveClientTest extends ClientFixture {
    @Test
    void watchesTheFirstAgentThenWhateverItIsTold() throws Exception {
        assertThat(connect().receive()).isEqualTo(Message.Hello.fromEditor("sesame"));
        assertThat(game.send(HELLO + "\n" + AGENTS).receive()).isEqualTo(new Message.Watch("7", 1000));
        game.send("{'agent': 7, 'time': 1, 'state': {'fear': 3}}");
        LiveSnapshot snapshot = awaitFrameAt(1);
        assertThat(snapshot.state()).isEqualTo(LinkState.ATTACHED);
        assertThat(List.of(
                        snapshot.game(),
                        snapshot.design().name(),
                        snapshot.chosen().label()))
                .containsExactly("Night", "Guard", "Zoë");
        assertThat(inputsSeen(snapshot)).containsExactly("fear");

        client.choose("b");
        assertThat(game.receive()).isEqualTo(new Message.Watch("b", 1000));
        assertThat(client.snapshot().frame()).isNull();
        assertThat(inputsSeen(client.snapshot())).isEmpty();
        client.setPeriod(50);
        assertThat(game.receive()).isEqualTo(new Message.Watch("b", 50));
        game.send("{'type': 'design', 'design': {'format': 1, 'name': 'Tuned'}}");
        await(now -> now.design().name().equals("Tuned"));
        client.close();
        assertThat(game.receive()).isNull();
    }

    @Test
    void learnsTheLeastGamesAgentsFromFramesAndSaysOnlyHello() throws Exception {
        connect()
                .send(
                        "{'agent': 'a', 'time': 1}",
                        "{'agent': 'b', 'time': 2}",
                        "{'type': 'weather'}",
                        "{'agent': 'a', 'time': 3}");
        assertThat(awaitFrameAt(3).agents()).map(AgentInfo::id).containsExactly("a", "b");
        assertThat(frames.take().time()).isEqualTo(1);
        assertThat(frames.take().time()).isEqualTo(3);
        client.setPeriod(10);
        assertThat(game.receive()).isInstanceOf(Message.Hello.class);
        client.close();
        assertThat(game.receive()).isNull();
    }

    @Test
    void asksAGameThatListsNoAgentsForEveryone() throws Exception {
        connect().receive();
        assertThat(game.send(HELLO).receive()).isEqualTo(new Message.Watch("*", 1000));
        assertThat(game.send("{'agent': 'a'}").receive()).isEqualTo(new Message.Watch("a", 1000));
    }

    @Test
    void waitsForTheGameAndKeepsItsAgentThroughARestart() throws Exception {
        int port = game.address().port();
        game.close();
        client.choose("b");
        client.start();
        assertThat(await(LinkState.NOT_LISTENING).message()).contains("Nothing is listening at 127.0.0.1:" + port);
        game = new FakeGame(port).accept().send(HELLO, AGENTS, "{'agent': 'b', 'time': 1, 'state': {'old': 1}}");
        awaitFrameAt(1);
        game.close();
        LiveSnapshot gone = await(LinkState.GONE);
        assertThat(gone.message()).isEqualTo("The game at 127.0.0.1:" + port + " has gone away");
        assertThat(gone.frame().time()).isEqualTo(1);

        game = new FakeGame(port).accept();
        game.receive();
        assertThat(game.send(HELLO, AGENTS).receive()).isEqualTo(new Message.Watch("b", 1000));
        game.send("{'agent': 'b', 'time': 2, 'state': {'new': 1}}");
        assertThat(inputsSeen(awaitFrameAt(2))).containsExactly("new");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                              | SILENT         | sent nothing
            {'agent':                                                       | SILENT         | no whole message
            {'type': 'hello', 'protocol': 2}                                | OTHER_VERSION  | version: 2
            {'type': 'error', 'for': 'hello', 'message': 'Protocol 3 only'} | OTHER_VERSION  | Protocol 3 only
            {'type': 'error', 'for': 'hello', 'message': 'wrong token'}     | WRONG_TOKEN    | refused the token
            {'type': 'error', 'for': 'hello', 'message': 'full'}            | REFUSED        | full
            SSH-2.0                                                         | OTHER_PROTOCOL | SSH-2.0
            """)
    void saysWhichIsTheCase(String answer, LinkState state, String words) throws Exception {
        connect().write(answer);
        assertThat(await(state).message()).contains(words);
    }

    @Test
    void withNoHistoryItKeepsNothingAndStaysWithItsAgent() throws Exception {
        connect().send(HELLO, AGENTS, "{'type': 'select', 'agent': 'b'}", "{'agent': 7, 'time': 1}");
        assertThat(awaitFrameAt(1).history().tracks()).isEmpty();
    }

    @Test
    void aHundredAttachesAndDetachesLeaveNoThreadOrPortBehind() throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        for (int i = 0; i < 100; i++) {
            client = newClient();
            client.keepHistory();
            connect().receive();
            if (i % 2 == 0) {
                game.send(HELLO, AGENTS).receive();
            }
            client.close();
            assertThat(game.receive()).as("the end of the connection").isNull();
            game.hangUp();
        }
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!before.contains(thread) && thread.getName().startsWith("ponder-live")) {
                thread.join(60_000);
                assertThat(thread.isAlive()).as(thread.getName()).isFalse();
            }
        }
    }

    @Test
    void aWebServersErrorIsNoFrame() throws Exception {
        connect().receive();
        game.write("HTTP/1.1 400 Bad Request\r\n\r\n{'error': 'bad'}").hangUp();
        game.accept();
        assertThat(frames).isEmpty();
        assertThat(client.snapshot().agents()).isEmpty();
    }

    @Test
    void aBannerBeforeTheFramesIsSkipped() throws Exception {
        connect().send("Welcome", "{'time': 1, 'state': {'x': 1}}");
        LiveSnapshot snapshot = awaitFrameAt(1);
        assertThat(snapshot.state()).isEqualTo(LinkState.ATTACHED);
        assertThat(snapshot.fault()).contains("skipped");
    }

    @Test
    void aBadMessageIsReportedAndSkipped() throws Exception {
        connect().send("{'state': {'stam", "{'time': 1}");
        assertThat(awaitFrameAt(1).fault()).contains("skipped", "stam");
    }

    @Test
    void aMessageOverTheLimitEndsTheConnectionWithThatReason() throws Exception {
        connect().receive();
        game.write("{" + " ".repeat(JsonText.MAX_BYTES));
        assertThat(game.receive()).isNull();
        assertThat(client.snapshot().fault()).contains("32 MiB");
    }

    @Test
    void aFloodIsBoundedAndAnnouncedOnce() throws Exception {
        int count = KnownAgents.MAX_LEARNED + 100;
        connect()
                .send(
                        IntStream.range(0, count)
                                .mapToObj(i -> "{'agent': " + i + "}")
                                .collect(joining("\n")),
                        "{'agent': 0}");
        assertThat(frames.poll(60, TimeUnit.SECONDS)).isNotNull();
        assertThat(frames.poll(60, TimeUnit.SECONDS)).isNotNull();
        assertThat(changes.availablePermits()).isEqualTo(1);
        assertThat(client.snapshot().agents()).hasSize(KnownAgents.MAX_LEARNED);
    }

    @Test
    void aGameThatNeverReadsHoldsUpNoCaller() throws Exception {
        connect().send(HELLO);
        await(LinkState.ATTACHED);
        String filler = "x".repeat(1 << 20);
        CompletableFuture.runAsync(() -> IntStream.range(0, 64).forEach(i -> client.choose(i + filler)))
                .get(60, TimeUnit.SECONDS);
        client.choose("a");
        game.send("{'agent': 'a', 'time': 1}");
        assertThat(awaitFrameAt(1).agent()).isEqualTo("a");
    }
}
