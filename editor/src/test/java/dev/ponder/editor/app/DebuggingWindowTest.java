package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.row;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.live.RecordingFile;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests debugging a game or a recording in the window. */
class DebuggingWindowTest extends WindowFixture {
    private FakeGame game;

    @BeforeEach
    void listen() throws IOException {
        game = new FakeGame();
    }

    @AfterEach
    void hangUp() throws IOException {
        game.close();
    }

    private static String hello() {
        return new String(
                        MessageJson.line(Message.Hello.fromGame("Keep", List.of("design", "pause", "force"), GUARD)),
                        StandardCharsets.UTF_8)
                .strip();
    }

    private static String frame(int time, int stamina, String goal) {
        return "{'agent': 'g1', 'time': %s, 'state': {'stamina': %s, 'noise': 0.2}, 'current': '%s'}"
                .formatted(time, stamina, goal);
    }

    private void attach() throws IOException {
        open(GUARD);
        choose(Command.ATTACH);
        enter("Address", game.address().label());
        game.accept().send(hello(), "{'type': 'agents', 'agents': ['g1']}", frame(1, 70, "Patrol"));
        eventually(() -> assertThat(ranking()).startsWith("Patrol"));
    }

    private Message request() throws IOException {
        Message message = game.receive();
        return message instanceof Message.Hello || message instanceof Message.Watch ? request() : message;
    }

    private void weighPatrol(String weight) {
        select("Patrol");
        enter("Weight", weight);
    }

    @Test
    void theEditorSaysWhetherTheGameHasTheDesignAndWhyItRefusedOne() throws IOException {
        attach();
        eventually(() -> assertThat(text("Design notice")).isEqualTo("The game has the design on screen."));
        weighPatrol("0.1");
        eventually(() -> assertThat(text("Design notice")).isEqualTo("Designs differ."));

        click("Send design");
        assertThat(request()).isEqualTo(new Message.NewDesign(design()));
        game.send("{'type': 'error', 'for': 'design', 'message': '<html>no such action'}");
        eventually(() -> assertThat(text("Refusal")).isEqualTo("The game refused the design: <html>no such action"));
        click("Send design");
        request();
        game.send("{'type': 'error', 'for': 'design', 'message': 'a\\nb\\nc\\nd\\ne'}");
        eventually(() -> assertThat(text("Refusal")).endsWith(": a\nb\nc\nand 2 more."));

        click("Send every edit");
        assertThat(request()).isEqualTo(new Message.NewDesign(design()));
        game.send("{'type': 'ok', 'for': 'design'}");
        eventually(() -> assertThat(text("Design notice")).isEqualTo("The game has the design on screen."));
        enter("Weight", "0.2");
        assertThat(request()).isEqualTo(new Message.NewDesign(design()));
        assertThat(design().tasks().get(1).settings().weight()).isEqualTo(0.2);
    }

    @Test
    void theGameIsPausedSteppedForcedAndResumed() throws IOException {
        attach();
        click("Pause");
        assertThat(request()).isInstanceOf(Message.Pause.class);
        game.send("{'type': 'ok', 'for': 'pause'}");
        eventually(() -> assertThat(named("Pause", JButton.class).getText()).isEqualTo("Resume"));
        click("Step a frame");
        assertThat(request()).isInstanceOf(Message.Step.class);
        pickFrom("Force a goal…", "Listen");
        assertThat(request()).isEqualTo(new Message.Force("g1", "Listen", null));
        click("Pause");
        assertThat(request()).isInstanceOf(Message.Resume.class);
    }

    @Test
    void aPinnedInputStandsInForEveryFrameUntilItIsUnpinned() throws IOException {
        attach();
        robot.click(row("Live state", "stamina"));
        enter("Pinned stamina", "5");
        game.send(frame(2, 90, "Patrol"));
        eventually(() -> {
            assertThat(rows("Live state")).contains("stamina, 90, pinned");
            assertThat(ranking()).startsWith("Rest");
        });
        assertThat(design()).isEqualTo(GUARD);

        click("Unpin stamina");
        eventually(() -> assertThat(ranking()).startsWith("Patrol"));
    }

    @Test
    void aRecordingWithACutLastLineOpensReplaysAndPlaysToItsEnd() throws IOException {
        Path file = Files.writeString(
                folder.resolve("crash.jsonl"),
                String.join(
                                "\n",
                                hello(),
                                frame(0, 90, "Patrol"),
                                frame(1, 70, "Patrol"),
                                frame(2, 20, "Rest"),
                                "{'agent': 'g1', 'ti")
                        .replace('\'', '"'));
        start();
        EventThread.run(() -> editor.openRecording(file));
        eventually(() -> assertThat(rows("Live state")).contains("stamina, 90"));
        assertThat(design()).isEqualTo(GUARD);

        weighPatrol("0.2");
        click("Replay tab");
        eventually(() -> {
            assertThat(named("Replay count", JLabel.class).getText()).contains("1 of 3 frames");
            assertThat(rows("Goal to goal")).containsExactly("Patrol  becomes  Rest, 1");
        });
        robot.click(row("Differences", "0:01.0"));
        eventually(() -> assertThat(rows("Live state")).contains("stamina, 70"));

        click("Pause");
        eventually(() -> {
            assertThat(rows("Live state")).contains("stamina, 20");
            assertThat(named("Pause", JButton.class).getText()).isEqualTo("Play");
        });
    }

    @Test
    void theLastMinutesAndWhatFollowsAreRecordedThroughTheFileChooser() throws IOException {
        attach();
        choose(Command.SAVE_MINUTES);
        nameFile(folder.resolve("before"));
        choose(Command.RECORD_AGENT);
        nameFile(folder.resolve("after"));
        eventually(() ->
                assertThat(named("Stop recording", JButton.class).isEnabled()).isTrue());
        game.send(frame(2, 10, "Rest"));
        eventually(() -> assertThat(ranking()).startsWith("Rest"));
        click("Stop recording");

        eventually(() -> assertThat(named("Notice", JLabel.class).getText()).isEqualTo("Recorded 1 frame"));
        assertThat(goals("before.jsonl")).containsExactly("Patrol");
        assertThat(goals("after.jsonl")).containsExactly("Rest");
    }

    private List<String> goals(String file) {
        Recording recording = RecordingFile.read(folder.resolve(file), share -> {}, () -> false);
        assertThat(recording.design()).isEqualTo(GUARD);
        return recording.history().track("g1").frames().stream()
                .map(StoredFrame::chosen)
                .toList();
    }
}
