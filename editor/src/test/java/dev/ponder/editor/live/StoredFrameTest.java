package dev.ponder.editor.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.file.JsonText;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Packing frames, and placing them on the timeline. */
class StoredFrameTest {
    static Message message(String json) {
        return MessageJson.read(new JsonText("test", json.replace('\'', '"')), fault -> {});
    }

    private static AgentTrack track(String... lines) {
        FrameHistoryBuilder historyBuilder = FrameHistoryBuilder.unbounded();
        Stream.of(lines).map(StoredFrameTest::message).forEach(historyBuilder::take);
        return historyBuilder.history().track(Frame.DEFAULT_AGENT);
    }

    @Provide
    Arbitrary<List<Frame>> frames() {
        Arbitrary<String> text = Arbitraries.of("", "a", "A", "a ", "s", "sv", "Zoë", "3");
        Arbitrary<Double> number =
                Arbitraries.of(0.0, -0.0, 1.0, 2.0, 0.1, -1e308, Double.NaN, Double.POSITIVE_INFINITY);
        Arbitrary<Value> value = Arbitraries.oneOf(
                number.map(Value.Scalar::new),
                text.map(Value.Word::new),
                number.list().ofMaxSize(4).map(Value.Vector::new),
                Arbitraries.of(Value.UNKNOWN, new Value.Flag(true), new Value.Flag(false)));
        Arbitrary<State> state = Arbitraries.maps(text, value).ofMaxSize(5).map(State::new);
        Arbitrary<GoalTarget> goalTarget =
                Combinators.combine(text, text.injectNull(0.3)).as(GoalTarget::new);
        Arbitrary<Situation> situation = Combinators.combine(
                        text.injectNull(0.3),
                        state,
                        Combinators.combine(text, text, state, value.injectNull(0.5), value.injectNull(0.5))
                                .as(TargetState::new)
                                .list()
                                .ofMaxSize(3),
                        goalTarget.injectNull(0.3),
                        goalTarget.list().ofMaxSize(2),
                        text.list().ofMaxSize(2))
                .as((profile, own, targets, current, cooling, traits) ->
                        new Situation(profile, traits, own, targets, current, cooling));
        Arbitrary<Double> time = Arbitraries.of(0.0, 0.5, 7.0, -3.0, 1e308, -1e308);
        return Combinators.combine(
                        Arbitraries.just("a"),
                        time,
                        situation,
                        Combinators.combine(text, text.list().ofMaxSize(2))
                                .as(Frame.Step::new)
                                .list()
                                .ofMaxSize(2),
                        Arbitraries.integers().between(0, 1).injectNull(0.5),
                        Combinators.combine(time.injectNull(0.3), Arbitraries.of(Frame.Event.Kind.class), text, text)
                                .as(Frame.Event::new)
                                .list()
                                .ofMaxSize(2))
                .as(Frame::new)
                .list()
                .ofMaxSize(8);
    }

    @Property(tries = 200, seed = "5", edgeCases = EdgeCasesMode.NONE)
    void unpackingGivesTheFramesThatCameAndTimeNeverGoesBack(@ForAll("frames") List<Frame> frames) {
        FrameHistoryBuilder historyBuilder = FrameHistoryBuilder.unbounded();
        frames.forEach(historyBuilder::take);
        List<StoredFrame> stored = historyBuilder.history().track("a").frames();
        // Text tells the order of the names too, which equals does not.
        assertThat(stored.stream().map(StoredFrame::frame).toList())
                .isEqualTo(frames)
                .hasToString(frames.toString());
        assertThat(stored.stream().map(StoredFrame::time).toList()).isSorted().allMatch(Double::isFinite);
    }

    @Test
    void theTimelineGoesOnThroughARestartAndThroughFramesWithNoTime() {
        List<StoredFrame> frames = track(
                        "{'time': 50}",
                        "{'time': 0}",
                        "{'time': 2, 'events': [{'time': 1.5}, {'time': -9}, 'now']}",
                        "{}",
                        "{'time': 0}")
                .frames();
        assertThat(frames).map(StoredFrame::time).containsExactly(50.0, 51.0, 53.0, 54.0, 55.0);
        assertThat(frames).map(stored -> stored.frame().time()).containsExactly(50.0, 0.0, 2.0, 54.0, 0.0);
        assertThat(frames.get(2).events()).map(frames.get(2)::timeOf).containsExactly(52.5, 51.0, 53.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                  | Old
            {'time': 2, 'kind': 'switch', 'task': 'New'}                        | New
            {'kind': 'switch', 'task': 'New'}, 'a note'                         | New
            {'time': 2, 'kind': 'switch'}, {'kind': 'switch', 'task': 'New'}    | New
            {'time': 2, 'kind': 'switch', 'text': 'dropped'}                    |
            {'kind': 'switch', 'text': 'to whatever is current'}                | Old
            {'time': 1, 'kind': 'switch', 'task': 'Earlier'}                    | Old
            {'time': 2, 'kind': 'failure', 'task': 'Walk'}                      | Old
            """)
    void theChosenGoalIsTheOneFromThisFrameOn(String events, String chosen) {
        StoredFrame stored = track("{'time': 2, 'current': 'Old', 'events': [" + events + "]}")
                .frames()
                .get(0);
        assertThat(stored.chosen()).isEqualTo(chosen);
        assertThat(stored.current().task()).isEqualTo("Old");
    }

    @Test
    void aTrackFindsFramesByTimeAndByIdentity() {
        AgentTrack track = track("{'time': 1}", "{'time': 2}", "{'time': 2}", "{'time': 4}");
        assertThat(DoubleStream.of(0, 1, 1.9, 2, 3, 9).mapToObj(track::indexAt)).containsExactly(0, 0, 0, 2, 2, 3);
        assertThat(track.frames()).map(track::indexOf).containsExactly(0, 1, 2, 3);
        StoredFrame foreign = track("{'time': 2}").frames().get(0);
        assertThat(List.of(track.indexOf(foreign), AgentTrack.EMPTY.indexOf(foreign), AgentTrack.EMPTY.indexAt(1)))
                .containsOnly(-1);
    }

    @Test
    void eachFrameKnowsTheDesignOfItsTimeAlsoWhenNobodyElseHoldsIt() {
        AgentTrack track = track(
                "{}",
                "{'type': 'hello', 'protocol': 1, 'design': {'format': 1, 'name': 'A'}}",
                "{}",
                "{}",
                "{'type': 'design', 'design': {'format': 1, 'name': 'B'}}",
                "{}");
        System.gc();
        List<Design> designs = track.frames().stream().map(StoredFrame::design).toList();
        assertThat(designs)
                .containsExactly(
                        null, Design.EMPTY.withName("A"), Design.EMPTY.withName("A"), Design.EMPTY.withName("B"));
        assertThat(designs.get(1)).isSameAs(designs.get(2));
    }
}
