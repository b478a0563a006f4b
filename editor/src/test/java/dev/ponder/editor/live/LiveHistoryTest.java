package dev.ponder.editor.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Message;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The history that a client keeps of a game on a real socket. */
class LiveHistoryTest extends ClientFixture {
    private static final String HUGE = "9007199254740993";

    @BeforeEach
    void keepHistory() {
        client.keepHistory();
    }

    private static List<Double> times(LiveSnapshot snapshot, String agent) {
        return snapshot.history().track(agent).frames().stream()
                .map(StoredFrame::time)
                .toList();
    }

    @Test
    void itAsksForTheOthersAndTheSwitchesOrForEveryone() throws Exception {
        client.setPeriod(16);
        connect().receive();
        assertThat(game.send(HELLO, AGENTS).receive()).isEqualTo(new Message.Watch("7", 16, 1000, true));
        client.watchEveryone(true);
        assertThat(game.receive()).isEqualTo(new Message.Watch("*", 16, null, true));
        client.watchEveryone(false);
        assertThat(game.receive()).isEqualTo(new Message.Watch("7", 16, 1000, true));
        assertThat(game.send("{'type': 'select', 'agent': 'b'}").receive())
                .isEqualTo(new Message.Watch("b", 16, 1000, true));
        assertThat(client.snapshot().agent()).isEqualTo("b");
    }

    @Test
    void idsStayApartAndTheSelectionSurvivesOthersComingAndGoing() throws Exception {
        client.choose(HUGE);
        connect()
                .send(
                        HELLO,
                        "{'type': 'agents', 'agents': [755, 3, '9007199254740993', 9007199254740992]}",
                        "{'agent': 755, 'time': 1}",
                        "{'agent': 3, 'time': 2}",
                        "{'agent': '9007199254740993', 'time': 3}",
                        "{'agent': 9007199254740992, 'time': 4}",
                        "{'type': 'agents', 'agents': [8, 9007199254740993, 3]}",
                        "{'agent': '3', 'time': 5}",
                        "{'agent': 9007199254740993, 'time': 6}");
        LiveSnapshot snapshot = awaitFrameAt(6);
        assertThat(snapshot.chosen().id()).isEqualTo(HUGE);
        assertThat(Stream.of("755", "3", HUGE, "9007199254740992").map(id -> times(snapshot, id)))
                .containsExactly(List.of(1.0), List.of(2.0, 5.0), List.of(3.0, 6.0), List.of(4.0));

        game.send("{'type': 'agents', 'agents': [755]}");
        assertThat(await(now -> now.chosen() == null).agent()).isEqualTo(HUGE);
        game.send("{'type': 'agents', 'agents': [3, 9007199254740993]}", "{'agent': 9007199254740993, 'time': 7}");
        assertThat(awaitFrameAt(7).chosen().id()).isEqualTo(HUGE);
    }

    @Test
    void choosingAnotherAgentShowsItsLatestFrameAtOnce() throws Exception {
        connect()
                .send(
                        HELLO,
                        AGENTS,
                        "{'agent': 'b', 'time': 1}",
                        "{'agent': 'b', 'time': 2, 'state': {'fear': 1}}",
                        "{'agent': 7, 'time': 3}");
        awaitFrameAt(3);
        client.choose("b");
        LiveSnapshot snapshot = client.snapshot();
        assertThat(snapshot.frame().time()).isEqualTo(2);
        assertThat(snapshot.arrived()).isNotNull();
        assertThat(inputsSeen(snapshot)).containsExactly("fear");
    }

    @Test
    void theHistorySurvivesAGameKilledInMidLineAndItsRestart() throws Exception {
        connect().receive();
        game.send(HELLO, AGENTS).receive();
        game.send("{'agent': 7, 'time': 40}", "{'type': 'weather'}")
                .write("{'agent': 7, 'time': 41, 'state': {'fe")
                .hangUp();
        LiveSnapshot gone = await(LinkState.GONE);
        assertThat(gone.message()).contains("has gone away");
        assertThat(times(gone, "7")).containsExactly(40.0);

        game.accept().send("{'agent': 7, 'time': 0}");
        LiveSnapshot back = awaitFrameAt(0);
        assertThat(times(back, "7")).containsExactly(40.0, 41.0);
        assertThat(back.history().track("7").frames())
                .map(StoredFrame::design)
                .containsExactly(Design.EMPTY.withName("Guard"), null);
        assertThat(back.history().agents()).map(AgentInfo::label).containsExactly("Zoë");
        assertThat(lines).containsExactly(HELLO, AGENTS, "{'agent': 7, 'time': 40}", "{'agent': 7, 'time': 0}");
    }
}
