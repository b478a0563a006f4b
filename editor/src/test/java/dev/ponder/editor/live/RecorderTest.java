package dev.ponder.editor.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ponder.file.JsonText;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recording a game's messages to a file. */
class RecorderTest {
    private static final String DESIGN = "{'format': 1, 'tasks': [{'name': 'Rest', 'score': {}}]}";

    @TempDir
    Path folder;

    private final BlockingQueue<String> failures = new LinkedBlockingQueue<>();

    private Recorder recorder(Path file, String onlyAgent) {
        return new Recorder(
                file, new LiveClient(GameAddress.DEFAULT, "", () -> {}).snapshot(), onlyAgent, failures::add);
    }

    private static Message hear(Recorder recorder, String text) {
        byte[] line = text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        Message message = MessageJson.read(new JsonText("game", line), fault -> {});
        recorder.received(line, message);
        return message;
    }

    @Test
    void keepsLinesAsTheyCameOneALineAndEachWithATime() throws IOException {
        Path file = folder.resolve("run.jsonl");
        Message first;
        try (Recorder recorder = recorder(file, "755")) {
            first = hear(recorder, "{'agent':755,  'time':40.50, 'mine':1, 'state':{'a':0.1}}");
            hear(recorder, "{'agent': 3, 'time': 41}");
            hear(recorder, "{\r\n\t'agent': 755, // Unreal\r\n\t'mine': 2\r\n}");
            hear(recorder, "{'agent': 755, 'Time': null}");
            assertThat(recorder.frames()).isEqualTo(3);
        }
        List<String> lines = Files.readAllLines(file);
        assertThat(lines).hasSize(3).startsWith("{\"agent\":755,  \"time\":40.50, \"mine\":1, \"state\":{\"a\":0.1}}");
        assertThat(lines.get(1)).startsWith("{\"agent\": 755, \"mine\": 2, \"time\": ");
        List<Frame> frames = RecordingFileTest.frames(RecordingFileTest.read(file), "755");
        assertThat(frames).hasSize(3).startsWith((Frame) first).map(Frame::time).isSorted();
        assertThat(failures).isEmpty();
    }

    @Test
    void oneStartedInMidGameStandsAloneAndIsOnDiskBeforeItIsClosed() throws Exception {
        Path file = folder.resolve("run.jsonl");
        Instant deadline = Instant.now().plusSeconds(60);
        try (FakeGame game = new FakeGame();
                LiveClient client = new LiveClient(game.address(), "", () -> {})) {
            client.start();
            game.accept()
                    .send(
                            "{'type': 'hello', 'protocol': 1, 'game': 'Keep', 'design': " + DESIGN + "}",
                            "{'type': 'agents', 'agents': [{'id': 1, 'name': 'Ann'}]}");
            while (client.snapshot().agents().isEmpty() && Instant.now().isBefore(deadline)) {
                Thread.sleep(5);
            }
            try (Recorder recorder = new Recorder(file, client.snapshot(), null, failures::add)) {
                hear(recorder, "{'agent': 1, 'time': 1}");
                hear(recorder, "{'type': 'design', 'design': " + DESIGN.replace("Rest", "Nap") + "}");
                hear(recorder, "{'agent': 1, 'time': 2}");
                while ((!Files.exists(file) || Files.readAllLines(file).size() < 5)
                        && Instant.now().isBefore(deadline)) {
                    Thread.sleep(5);
                }
                FrameHistory history = RecordingFileTest.read(file).history();
                assertThat(history.game()).isEqualTo("Keep");
                assertThat(history.agents()).map(AgentInfo::name).containsExactly("Ann");
                assertThat(history.track("1").frames())
                        .map(stored -> stored.design().tasks().get(0).name())
                        .containsExactly("Rest", "Nap");
            }
        }
    }

    @Test
    void leavesAnOldFileAloneUntilAFrameComes() throws IOException {
        Path file = Files.writeString(folder.resolve("run.jsonl"), "precious");
        try (Recorder recorder = recorder(file, "a")) {
            hear(recorder, "{'type': 'hello', 'protocol': 1}");
            hear(recorder, "{'agent': 'b'}");
        }
        assertThat(file).hasContent("precious");
    }

    @Test
    void saysAtOnceThatThereIsNoSuchFolder() {
        recorder(folder.resolve("gone/run.jsonl"), null).close();
        assertThat(failures).singleElement().asString().contains("run.jsonl", "no such folder");
    }

    @Test
    void reportsAFullDiskOnce() throws InterruptedException {
        Path full = Path.of("/dev/full");
        assumeTrue(Files.isWritable(full));
        try (Recorder recorder = recorder(full, null)) {
            hear(recorder, "{'time': 1}");
            assertThat(failures.poll(60, TimeUnit.SECONDS)).contains("cannot be written");
            hear(recorder, "{'time': 2}");
            assertThat(recorder.frames()).isEqualTo(1);
        }
        assertThat(failures).isEmpty();
    }
}
