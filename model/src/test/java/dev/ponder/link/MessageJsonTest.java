package dev.ponder.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.design.Design;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.SkippedKey;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessageJsonTest {
    private final List<String> faults = new ArrayList<>();

    private Message read(String json) {
        return MessageJson.read(new JsonText("message", json.replace('\'', '"')), faults::add);
    }

    static Stream<Message> messages() {
        Situation situation = Situation.DEFAULTS
                .withState(State.EMPTY.with("far", new Value.Scalar(Double.POSITIVE_INFINITY)))
                .withCurrent(new GoalTarget("Chase", "7"));
        return Stream.of(
                Message.Hello.fromEditor("sesame"),
                new Message.Pause(),
                new Message.Resume(),
                new Message.Step(),
                new Message.Force("9007199254740993", "Chase", "p1"),
                new Message.Force("3", null, null),
                new Message.Select("755"),
                Message.Hello.fromGame("Library\nat night", List.of("pause"), Design.EMPTY.withName("巡回")),
                new Message.Agents(List.of()),
                new Message.Agents(List.of(new AgentInfo("7", "Zoë", "Rookie", "Rest"), new AgentInfo("", "", "", ""))),
                new Message.Watch(null, 1000),
                new Message.Watch("*", 50, 2000, true),
                new Message.NewDesign(Design.EMPTY),
                new Message.Ok("design"),
                Message.Refusal.wrongToken(),
                new Frame("a", null, Situation.DEFAULTS, List.of(), null, List.of()),
                new Frame(
                        "a",
                        1.5,
                        situation,
                        List.of(new Frame.Step("Run", List.of("Chase"))),
                        0,
                        List.of(new Frame.Event(1.25, Frame.Event.Kind.SWITCH, "Chase", "saw him"))));
    }

    @ParameterizedTest
    @MethodSource("messages")
    void eachMessageIsOneLineThatReadsBack(Message message) {
        String line = new String(MessageJson.line(message), StandardCharsets.UTF_8);
        assertThat(line).hasLineCount(1).endsWith("}\n");
        assertThat(read(line)).isEqualTo(message);
    }

    @Test
    void theEditorsHelloIsSpelledAsGamesExpect() {
        assertThat(MessageJson.line(Message.Hello.fromEditor("")))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo("{\"type\": \"hello\", \"protocol\": 1}\n");
    }

    @Test
    void anObjectWithNoTypeIsAFrame() {
        assertThat(read("{'frameRate': 60}"))
                .isEqualTo(new Frame(
                        "agent",
                        null,
                        Situation.DEFAULTS.withSkippedKeys(List.of(new SkippedKey("frameRate", false, null))),
                        List.of(),
                        null,
                        List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'agent': 7.0, 'time': '2.5', 'plan': ['Run'], 'step': '0', 'events': ['ouch']}",
                "{'Type': 'Frame', 'Agent': 7, 'Time': 2.5, 'Plan': 'Run', 'Step': 'run', 'Events': 'ouch'}",
                "{'agent': '7', 'time': 2.5, 'plan': [{'task': 'Run', 'within': {}}], 'step': 0.0, 'events': [{'kind': 'new', 'text': 'ouch'}]}"
            })
    void everySpellingOfAFrameReadsAlike(String json) {
        assertThat(read(json))
                .isEqualTo(new Frame(
                        "7",
                        2.5,
                        Situation.DEFAULTS,
                        List.of(new Frame.Step("Run", List.of())),
                        0,
                        List.of(new Frame.Event(null, Frame.Event.Kind.NOTE, "", "ouch"))));
    }

    @Test
    void emptyTablesAndAStepOutsideThePlanMeanNothing() {
        assertThat(read("{'time': NaN, 'plan': {}, 'step': -1, 'events': {}}")).isEqualTo(read("{}"));
    }

    @Test
    void skipsUnknownTypesWhateverTheyHold() {
        assertThat(read("{'type': 'weather', 'state': 3}")).isNull();
    }

    @Test
    void aHelloStandsWithoutItsUnreadableDesign() {
        assertThat(read("{'type': 'hello', 'protocol': 1, 'game': 'G', 'design': {'format': 99}}"))
                .isEqualTo(Message.Hello.fromGame("G", List.of(), null));
        assertThat(faults).singleElement().asString().contains("format 99");
    }

    @Test
    void ofAnotherVersionsHelloOnlyTheNumberIsRead() {
        assertThat(read("{'type': 'hello', 'protocol': 2, 'can': 5}"))
                .isEqualTo(new Message.Hello(2, "", "", List.of(), null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[]", "3", "HTTP/1.1 400", "{'state': 3}", "{'time': 'noon'}", "{'type': 'hello'}", "{'a':"})
    void refusesWhatIsNoMessage(String json) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(UnreadableException.class)
                .hasMessageStartingWith("message, line 1: ");
    }
}
