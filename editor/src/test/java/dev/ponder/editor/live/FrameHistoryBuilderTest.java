package dev.ponder.editor.live;

import static dev.ponder.editor.live.StoredFrameTest.message;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The history stays within its limits of memory, age and agents. */
class FrameHistoryBuilderTest {
    private static final long BUDGET = 1 << 20;
    private static final List<String> NAMES =
            IntStream.range(0, 250).mapToObj(i -> "input" + i).toList();

    private double now;
    private FrameHistoryBuilder flooded;
    private final FrameHistoryBuilder historyBuilder = new FrameHistoryBuilder(BUDGET, () -> now);

    private static Frame frame(String agent, double time, int inputs, Frame.Event... events) {
        Map<String, Value> values = new LinkedHashMap<>();
        NAMES.subList(0, inputs).forEach(name -> values.put(name, new Value.Scalar(time)));
        return frame(agent, Situation.DEFAULTS.withState(new State(values)), time, events);
    }

    private static Frame frame(String agent, Situation situation, double time, Frame.Event... events) {
        return new Frame(agent, time, situation, List.of(), null, List.of(events));
    }

    private static Frame.Event event(Frame.Event.Kind kind, String text) {
        return new Frame.Event(null, kind, "", text);
    }

    private List<StoredFrame> frames(String agent) {
        return historyBuilder.history().track(agent).frames();
    }

    @Test
    void aFrameOf250NumbersTakesLittleMoreThanTheNumbers() {
        historyBuilder.take(frame("a", 0, 250));
        long first = historyBuilder.bytes();
        historyBuilder.take(frame("a", 1, 250));
        assertThat(historyBuilder.bytes() - first).isBetween(2000L, 2250L);
    }

    @Test
    void itKeepsTenMinutesAndThoseWhoLeftKeepTheirNamesUntilThen() {
        historyBuilder.take(message("{'type': 'agents', 'agents': [{'id': 'gone', 'name': 'Zoë'}, 'a']}"));
        historyBuilder.take(frame("gone", 0, 9));
        historyBuilder.take(message("{'type': 'agents', 'agents': ['a']}"));
        for (; now < 590; now++) {
            historyBuilder.take(frame("a", now, 1));
        }
        FrameHistory earlier = historyBuilder.history();
        for (; now <= 1000; now++) {
            historyBuilder.take(frame("a", now, 1));
        }
        assertThat(historyBuilder.history().agents()).map(AgentInfo::label).containsExactly("a");
        assertThat(frames("a").get(0).time()).isEqualTo(400);
        assertThat(earlier.agents()).map(AgentInfo::label).containsExactly("Zoë", "a");
        assertThat(earlier.track("a").frames())
                .hasSize(590)
                .first()
                .extracting(StoredFrame::time)
                .isEqualTo(0.0);
    }

    @Test
    void aLongPauseNeitherFillsNorAgesIt() {
        historyBuilder.take(frame("a", 1, 9));
        historyBuilder.take(frame("a", 2, 9, event(Frame.Event.Kind.NOTE, "once")));
        long bytes = historyBuilder.bytes();
        for (; now < 3600; now++) {
            historyBuilder.take(frame("a", 2, 9));
        }
        assertThat(historyBuilder.bytes()).isEqualTo(bytes);
        historyBuilder.take(frame("a", 2, 8));
        historyBuilder.take(frame("a", 3, 8));
        assertThat(frames("a")).map(StoredFrame::time).containsExactly(1.0, 2.0, 2.0, 3.0);
    }

    @Test
    void framesWithNoTimeArePlacedByTheClockAlsoAfterRepeats() {
        for (int x : new int[] {1, 1, 1, 2, 3}) {
            historyBuilder.take(message("{'agent': 'a', 'state': {'x': " + x + "}}"));
            now += 0.5;
        }
        assertThat(frames("a")).map(StoredFrame::time).containsExactly(0.0, 1.5, 2.0);
    }

    @Test
    void downsamplingKeepsSwitchesFailuresTheNewestAndTheSpan() {
        List<Double> turns = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            Frame frame = switch (i % 500) {
                case 101 -> frame("a", i, 50, event(Frame.Event.Kind.SWITCH, "why"));
                case 303 -> frame("a", i, 50, event(Frame.Event.Kind.FAILURE, "why"));
                default -> i % 2 == 0 ? frame("a", i, 50) : frame("a", i, 50, event(Frame.Event.Kind.NOTE, "chatter"));
            };
            historyBuilder.take(frame(
                    "a",
                    frame.situation().withCurrent(new GoalTarget("Goal " + i / 777, null)),
                    i,
                    frame.events().toArray(Frame.Event[]::new)));
            if (i % 500 == 101 || i % 500 == 303 || i % 777 == 0 || i >= 19_900) {
                turns.add((double) i);
            }
        }
        List<Double> times = frames("a").stream().map(StoredFrame::time).toList();
        assertThat(times).hasSizeLessThan(2000).containsAll(turns);
        assertThat(IntStream.range(1, times.size()).mapToObj(i -> times.get(i) - times.get(i - 1)))
                .allMatch(gap -> gap < 100);
    }

    @Test
    void theWatchedAgentKeepsALargeShareAndTheOthersTheRest() {
        historyBuilder.watch("watched");
        for (int i = 0; i < 2000; i++) {
            historyBuilder.take(frame("watched", i, 250));
            for (int other = 0; other < 5; other++) {
                historyBuilder.take(frame("other " + (5 * i + other) % 50, i, 100));
            }
        }
        assertThat(frames("watched").size() * 2250L).isGreaterThan(BUDGET / 3);
        assertThat(historyBuilder.history().tracks().values())
                .hasSize(51)
                .allMatch(track -> track.frames().size() >= 3);
    }

    @Test
    void aFrameThatWouldPushOutMuchOfTheHistoryIsLeftOut() {
        historyBuilder.take(frame("a", 0, 9));
        long bytes = historyBuilder.bytes();
        historyBuilder.take(frame("a", 1, 9, event(Frame.Event.Kind.FAILURE, "x".repeat((int) BUDGET / 4))));
        assertThat(frames("a")).hasSize(1);
        assertThat(historyBuilder.bytes()).isEqualTo(bytes);
    }

    @Test
    void endlessIdsPushOutThoseNotHeardForLongest() {
        FrameHistoryBuilder roomy = new FrameHistoryBuilder(FrameHistoryBuilder.LIVE_BYTES, () -> now += 0.001);
        roomy.watch("0");
        IntStream.rangeClosed(0, FrameHistoryBuilder.MAX_AGENTS).forEach(i -> roomy.take(frame("" + i, 0, 0)));
        assertThat(roomy.history().tracks().keySet())
                .hasSizeLessThan(FrameHistoryBuilder.MAX_AGENTS)
                .contains("0", "5000")
                .doesNotContain("1");
    }

    enum Flood {
        NUMBERS(i -> frame("a", i, 250)),
        EMPTY_FRAMES(i -> frame("a", i, 0)),
        IDS(i -> frame(noise(i, 300), i, 0)),
        NAMES_AND_WORDS(i -> frame(
                "a", Situation.DEFAULTS.withState(State.EMPTY.with(noise(i, 99), new Value.Word(noise(-i, 99)))), i)),
        TARGETS(i -> frame(
                "a",
                Situation.DEFAULTS.withTargets(IntStream.range(0, 50)
                        .mapToObj(t -> new TargetState(i + " " + t, "", State.EMPTY))
                        .toList()),
                i)),
        GOALS(i -> new Frame(
                "a",
                1.0 * i,
                Situation.DEFAULTS.withCooling(List.of(new GoalTarget(noise(i, 99), noise(i, 9)))),
                List.of(new Frame.Step(noise(i, 99), List.of(noise(i, 99)))),
                0,
                List.of())),
        FAILURES(i -> frame("a", i, 0, event(Frame.Event.Kind.FAILURE, noise(i, 200)))),
        DESIGNS(i -> i % 2 == 0 ? new Message.NewDesign(Design.EMPTY.withNote(noise(i, 4000))) : frame("a", i, 0)),
        LISTED_NAMES(i -> i % 2 == 0
                ? frame("" + i, i, 0)
                : new Message.Agents(List.of(new AgentInfo("" + (i - 1), noise(i, 9000), "", ""))));

        @SuppressWarnings("ImmutableEnumChecker")
        private final IntFunction<Message> message;

        Flood(IntFunction<Message> message) {
            this.message = message;
        }

        /** Returns text of two bytes a letter that does not deflate. */
        private static String noise(int seed, int length) {
            return new String(
                    new SplittableRandom(seed).ints(length, 0x4E00, 0x9000).toArray(), 0, length);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theBudgetBoundsTheRealHeapWhateverComes(Flood flood) {
        long budget = 4 << 20;
        flooded = new FrameHistoryBuilder(budget, () -> 0);
        long most = 0;
        for (int i = 0, drops = 0; drops < 6; i++) {
            long before = flooded.bytes();
            flooded.take(flood.message.apply(i));
            drops += flooded.bytes() < before ? 1 : 0;
            most = Math.max(most, flooded.bytes());
            assertThat(i).isLessThan(1_000_000);
        }
        assertThat(most).isBetween(budget * 9 / 10, budget);
        long estimate = flooded.bytes();
        long with = heapInUse();
        flooded = null;
        assertThat(with - heapInUse()).isLessThan(estimate + budget / 4);
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
