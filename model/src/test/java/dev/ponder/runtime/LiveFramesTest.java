package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.FrameSubscription;
import dev.ponder.link.Message;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiveFramesTest {
    private final Brain<TestCharacter> brain = TestCharacter.brain("""
            'inputs': [
              {'name': 'fear', 'type': 'number'}, {'name': 'dark', 'type': 'predicate'}, {'name': 'agent.since.Flee', 'type': 'number'},
              {'name': 'target.at', 'type': 'vector', 'size': 2}, {'name': 'target.kind', 'type': 'choice', 'options': ['cat', 'apple']}],
            'tasks': [
              {'name': 'Work', 'weight': 0.5, 'momentum': 0.2, 'cooldown': 5, 'score': {}},
              {'name': 'Eat', 'weight': 0.4, 'targets': ['apple'], 'score': {}},
              {'name': 'Flee', 'score': {'of': [{'input': 'fear'}, {'input': 'dark'}]}}]
            """, "Work", "Eat", "Flee");
    private final Handle<Double> fear = brain.number("fear");
    private final Set<Thread> askers = ConcurrentHashMap.newKeySet();
    private long millis;
    private long nanosPerLook;
    private long looks;
    private boolean dark = true;
    private Agent<TestCharacter> ann;
    private LiveServer server;
    private Editor editor;

    @BeforeEach
    void attach() throws IOException {
        brain.predicate("dark", actor -> {
            askers.add(Thread.currentThread());
            return dark;
        });
        ann = brain.spawn("ann", new TestCharacter());
        brain.spawn("bob", new TestCharacter());
        server = new LiveServer(
                brain,
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                "",
                () -> millis * 1_000_000 + nanosPerLook * looks++);
        editor = Editor.attachedTo(server);
    }

    @AfterEach
    void detach() throws IOException {
        editor.close();
        server.close();
    }

    private List<String> agentsSentAt(long time) throws IOException {
        millis = time;
        return editor.frames().stream().map(Frame::agent).toList();
    }

    private static long timesWaited() {
        return ManagementFactory.getThreadMXBean()
                .getThreadInfo(Thread.currentThread().getId())
                .getWaitedCount();
    }

    private void watch(String keys) throws IOException {
        editor.say("{'type': 'watch', " + keys + "}");
    }

    @Test
    void aFrameIsTheWholeSituation() throws IOException {
        ann.addTarget("a1", "apple", "Cox").set(brain.vector("target.at"), 3, 4);
        ann.addTarget("a2", "apple", "Gala").setUnknown(brain.vector("target.at"));
        ann.self().onStep = run -> run.target() == null ? Outcome.SUCCESS : Outcome.FAILURE;
        for (int i = 0; i < 2; i++) {
            ann.think();
            ann.step(0.25);
        }
        ann.think();
        ann.set(fear, 0.125);
        watch("'agent': 'ann'");

        assertThat(editor.nextLine().replace('"', '\'')).isEqualTo("""
                {'type': 'frame', 'agent': 'ann', 'time': 0.5, 'state': {'fear': 0.125, 'dark': true, 'agent.since.Flee': 'Infinity'}, \
                'targets': [{'id': 'a1', 'kind': 'apple', 'state': {'at': [3, 4]}}, {'id': 'a2', 'kind': 'apple', 'state': {'at': null}}], \
                'current': {'task': 'Eat', 'target': 'a2'}, 'cooling': ['Work', {'task': 'Eat', 'target': 'a1'}], \
                'plan': [{'task': 'Eat'}], 'step': 0}""");
        assertThat(askers).containsExactly(Thread.currentThread());
    }

    @Test
    void framesComeAtOnceAndThenOnTheBeatWithNoBurstAfterAStall() throws IOException {
        watch("'agent': 'ann'");
        assertThat(agentsSentAt(0)).containsExactly("ann");
        assertThat(agentsSentAt(999)).isEmpty();
        assertThat(agentsSentAt(1016)).containsExactly("ann");
        assertThat(agentsSentAt(2000)).containsExactly("ann");
        assertThat(agentsSentAt(9900)).containsExactly("ann");
        assertThat(agentsSentAt(10_000)).isEmpty();
    }

    @Test
    void eachWatchReplacesTheLast() throws IOException {
        watch("'agent': '*', 'every': 100");
        assertThat(agentsSentAt(0)).containsExactly("ann", "bob");
        assertThat(agentsSentAt(100)).containsExactly("ann", "bob");
        watch("'agent': 'bob', 'every': 100, 'others': 300");
        assertThat(agentsSentAt(100)).containsExactly("bob", "ann");
        assertThat(agentsSentAt(200)).containsExactly("bob");
        assertThat(agentsSentAt(400)).containsExactly("bob", "ann");
        watch("'agent': null");
        assertThat(agentsSentAt(400)).isEmpty();
        assertThat(agentsSentAt(5000)).isEmpty();
    }

    @Test
    void aWatchedAgentMayComeLaterAndGo() throws IOException {
        watch("'agent': 'cy'");
        assertThat(agentsSentAt(0)).isEmpty();
        Agent<TestCharacter> cy = brain.spawn("cy", new TestCharacter());
        assertThat(agentsSentAt(1)).containsExactly("cy");
        cy.despawn();
        assertThat(agentsSentAt(5000)).isEmpty();
    }

    @Test
    void agentsAreListedOnChangeAtMostOnceASecond() throws IOException {
        brain.agent("bob").despawn();
        ann.think();
        millis = 999;
        assertThat(editor.drain()).isEmpty();
        millis = 1000;
        assertThat(editor.drain())
                .containsExactly(new Message.Agents(List.of(new AgentInfo("ann", "ann", "", "Work"))));
        millis = 5000;
        assertThat(editor.drain()).isEmpty();
    }

    @Test
    void eachEditorGetsTheEventsSinceItsOwnLastFrame() throws IOException {
        try (Editor slow = Editor.attachedTo(server)) {
            slow.say("{'type': 'watch', 'agent': 'ann', 'every': 2000}");
            watch("'agent': 'ann'");
            assertThat(slow.frames()).hasSameSizeAs(editor.frames()).hasSize(1);
            ann.think();
            brain.agent("bob").note("not watched");
            millis = 1000;
            Frame.Event started =
                    new Frame.Event(0.0, Frame.Event.Kind.SWITCH, "Work", "Work (0.5) starts, as the best goal");
            assertThat(editor.frames()).flatMap(Frame::events).containsExactly(started);
            ann.step(2);
            ann.note("bored");
            millis = 2000;

            Frame.Event noted = new Frame.Event(2.0, Frame.Event.Kind.NOTE, "Work", "bored");
            assertThat(editor.frames()).flatMap(Frame::events).containsExactly(noted);
            assertThat(slow.frames()).flatMap(Frame::events).containsExactly(started, noted);
        }
    }

    @Test
    void aFloodOfEventsKeepsTheLatest() throws IOException {
        watch("'agent': 'ann'");
        editor.drain();
        for (int i = 1; i <= 1000; i++) {
            ann.note("note " + i);
        }
        millis = 1000;

        assertThat(editor.frames())
                .flatMap(Frame::events)
                .map(Frame.Event::text)
                .hasSize(FrameSubscription.MAX_EVENTS)
                .endsWith("note 1000");
    }

    @Test
    void theFrameAtASwitchScoresAsThinkDid() throws IOException {
        ann.think();
        watch("'agent': 'ann', 'switches': true");
        editor.drain();
        ann.self().onStop = run -> {
            ann.set(fear, 0);
            dark = false;
        };
        ann.set(fear, 0.75);
        ann.think();
        brain.agent("bob").think();

        List<Frame> frames = editor.frames();
        assertThat(frames)
                .flatMap(Frame::events)
                .map(Frame.Event::text)
                .containsExactly("Flee (0.75) outscores Work (0.6)");
        assertThat(Inspector.ranking(brain, frames.get(0).situation()).entrySet())
                .map(row -> row.getKey().task() + " " + row.getValue())
                .startsWith("Flee 0.75", "Work 0.6");
    }

    @Test
    void othersAndSwitchesGiveAFrameAtEveryAgentsChangeOfGoal() throws IOException {
        watch("'agent': null, 'others': 1000, 'switches': true");
        editor.drain();
        ann.step(2);
        ann.think();
        brain.spawn("cy", new TestCharacter()).think();
        ann.step(1);
        ann.set(fear, 1);
        ann.think();

        assertThat(editor.frames())
                .filteredOn(frame -> !frame.events().isEmpty())
                .allMatch(frame -> frame.events().get(0).time().equals(frame.time())
                        && frame.events().get(0).kind() == Frame.Event.Kind.SWITCH)
                .map(frame -> frame.agent() + " " + frame.time() + " "
                        + frame.events().get(0).task())
                .containsExactly("ann 2.0 Work", "cy 2.0 Work", "ann 3.0 Flee");
    }

    @Test
    void aClickIsToldToEveryEditor() throws IOException {
        try (Editor second = Editor.attachedTo(server)) {
            server.select(ann);
            assertThat(editor.drain()).containsExactly(new Message.Select("ann"));
            assertThat(second.drain()).containsExactly(new Message.Select("ann"));
        }
    }

    @Test
    void aCrowdThatDoesNotFitInOneUpdateIsServedInTurn() throws IOException {
        for (int i = 0; i < 8; i++) {
            brain.spawn("extra" + i, new TestCharacter());
        }
        nanosPerLook = 3_000_000;
        watch("'agent': '*', 'every': 0");
        Set<String> seen = new HashSet<>();
        while (seen.size() < 10) {
            if (editor.next() instanceof Frame frame) {
                assertThat(seen.add(frame.agent()))
                        .as("first frame of %s", frame.agent())
                        .isTrue();
            }
        }
    }

    @Test
    void aReaderThatStallsLosesWholeFramesAndHoldsNobodyUp() throws IOException {
        for (int i = 0; i < 200; i++) {
            ann.addTarget("x".repeat(200) + i, "cat", "Tom");
        }
        watch("'agent': 'ann', 'every': 1");
        editor.drain();
        int updates = 20_000;
        long waits = timesWaited();
        for (int i = 0; i < updates; i++) {
            millis++;
            ann.step(1);
            server.update();
        }
        // A write that blocked would never have returned, as nothing has been read.
        assertThat(timesWaited()).isEqualTo(waits);
        Editor.attachedTo(server).close();

        List<Frame> frames = new ArrayList<>(editor.frames());
        frames.addAll(editor.frames());
        assertThat(frames)
                .hasSizeBetween(1, updates / 10)
                .allMatch(frame -> frame.situation().targets().size() == 200);
        assertThat(frames).map(Frame::time).isSorted().endsWith((double) updates);
    }
}
