package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LivePauseTest {
    private static final String PAUSE = "{'type': 'pause'}";
    private static final String RESUME = "{'type': 'resume'}";
    private static final String STEP = "{'type': 'step'}";

    private final Brain<TestCharacter> brain = TestCharacter.brain("'tasks': [{'name': 'Work', 'score': {}}]", "Work");
    private final Agent<TestCharacter> ann = brain.spawn("ann", new TestCharacter());
    private LiveServer server;
    private Editor editor;

    @BeforeEach
    void attach() throws IOException {
        server = LiveServer.start(brain, 0);
        editor = Editor.attachedTo(server, this::loop);
    }

    @AfterEach
    void detach() throws IOException {
        editor.close();
        server.close();
    }

    /** Each frame that is played is one game second. */
    private void loop() {
        if (server.beginFrame()) {
            ann.step(1);
        }
    }

    private int playedOutOf(int frames) {
        double before = ann.time();
        for (int i = 0; i < frames; i++) {
            loop();
        }
        return (int) (ann.time() - before);
    }

    private void awaitEditors(int count) {
        Editor.await(() -> {
            loop();
            return server.editors() == count;
        });
    }

    @Test
    void onlyAGameWhoseLoopAsksClaimsThatItCanPause() throws IOException {
        assertThat(editor.hello.can()).containsExactly("design", "pause", "force", "select");
        try (LiveServer heedless = LiveServer.start(brain, 0);
                Editor other = Editor.attachedTo(heedless)) {
            assertThat(other.hello.can()).containsExactly("design", "force", "select");
            assertThat(other.ask(PAUSE)).contains("cannot be paused", "beginFrame");
            assertThat(heedless.isPaused()).isFalse();
        }
    }

    @Test
    void aPausedGameStillAnswersAndSendsFramesUntilItIsResumed() throws IOException {
        assertThat(editor.ask(PAUSE)).isEqualTo("ok");
        double pausedAt = ann.time();
        editor.say("{'type': 'watch', 'agent': 'ann', 'every': 0}");
        assertThat(editor.frames()).map(Frame::time).containsOnly(pausedAt);
        assertThat(playedOutOf(10)).isZero();
        assertThat(editor.ask(RESUME)).isEqualTo("ok");
        assertThat(playedOutOf(10)).isEqualTo(10);
    }

    @Test
    void eachStepPlaysOneFrameAndIsAnsweredInOrderWithThatFrameBehindIt() throws IOException {
        editor.ask(PAUSE);
        editor.say("{'type': 'watch', 'agent': 'ann', 'every': 600000}");
        editor.drain();
        double pausedAt = ann.time();
        editor.say(STEP + "\n" + STEP + "\n{'type': 'force'}\n" + STEP);

        List<Message> heard = editor.drain();
        assertThat(heard)
                .filteredOn(message -> !(message instanceof Frame))
                .hasExactlyElementsOfTypes(Message.Ok.class, Message.Ok.class, Message.Refusal.class, Message.Ok.class);
        assertThat(heard)
                .filteredOn(Frame.class::isInstance)
                .map(frame -> ((Frame) frame).time() - pausedAt)
                .containsExactly(1.0, 2.0, 3.0);
        assertThat(playedOutOf(10)).isZero();
    }

    @Test
    void aStepPausesAGameThatWasRunning() throws IOException {
        assertThat(editor.ask(STEP)).isEqualTo("ok");
        assertThat(playedOutOf(10)).isZero();
    }

    @Test
    void itResumesWhenTheEditorThatPausedItDiesAndNotWhenAnotherDoes() throws IOException {
        try (Editor bystander = Editor.attachedTo(server, this::loop);
                Editor stepper = Editor.attachedTo(server, this::loop)) {
            editor.ask(PAUSE);
            stepper.ask(STEP);
            bystander.die();
            awaitEditors(2);
            assertThat(playedOutOf(10)).isZero();
            editor.die();
            awaitEditors(1);
            assertThat(playedOutOf(10)).isEqualTo(10);
        }
    }

    @Test
    void pausedByTwoItWaitsForBothToGoOrEitherToResume() throws IOException {
        try (Editor second = Editor.attachedTo(server, this::loop)) {
            editor.ask(PAUSE);
            second.ask(RESUME);
            assertThat(server.isPaused()).isFalse();
            editor.ask(PAUSE);
            second.ask(PAUSE);
            editor.die();
            awaitEditors(1);
            assertThat(server.isPaused()).isTrue();
        }
        awaitEditors(0);
        assertThat(playedOutOf(10)).isEqualTo(10);
    }

    @Test
    void closingTheServerLetsTheGameGo() throws IOException {
        editor.ask(PAUSE);
        server.close();
        assertThat(playedOutOf(10)).isEqualTo(10);
    }

    @Test
    void anEditorThatHasStoppedReadingCanStillResume() throws IOException {
        for (int i = 0; i < 200; i++) {
            ann.addTarget("x".repeat(200) + i, "cat", "Tom");
        }
        editor.ask(PAUSE);
        editor.say("{'type': 'watch', 'agent': 'ann', 'every': 0}");
        editor.next();
        assertThat(playedOutOf(20_000)).isZero();
        editor.say(RESUME);
        Editor.await(() -> playedOutOf(1) == 1);
    }

    @Test
    void everyEditorIsToldWhenAnyOfThemPausesOrResumes() throws IOException {
        editor.ask(PAUSE);
        try (Editor late = Editor.attachedTo(server, this::loop)) {
            assertThat(late.drain()).contains(new Message.Status(true));

            late.ask(RESUME);

            assertThat(editor.drain()).containsSubsequence(new Message.Status(true), new Message.Status(false));
        }
    }
}
