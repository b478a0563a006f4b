package dev.ponder.editor.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Frame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading and writing recordings, good and bad. */
class RecordingFileTest {
    private static final String ONE = "{'agent': 'Zoë', 'time': 1, 'state': {'stamina': 5}}";
    private static final String TWO = "{'agent': 'Zoë', 'time': 2, 'state': {'stamina': 6}}";

    @TempDir
    Path folder;

    private static String hello(String goal) {
        return "{'type': 'hello', 'protocol': 1, 'game': 'Keep', 'design': " + design(goal) + "}";
    }

    private static String design(String goal) {
        return "{'format': 1, 'tasks': [{'name': '" + goal + "', 'score': {}}]}";
    }

    private Path save(String text) throws IOException {
        return Files.writeString(folder.resolve("run.jsonl"), text.replace('\'', '"'));
    }

    static Recording read(Path file) {
        return RecordingFile.read(file, share -> {}, () -> false);
    }

    static List<Frame> frames(Recording recording, String agent) {
        return recording.history().track(agent).frames().stream()
                .map(StoredFrame::frame)
                .toList();
    }

    private static List<String> goalsRun(Recording recording) {
        return recording.history().track("Zoë").frames().stream()
                .map(stored -> stored.design() == null
                        ? "unknown"
                        : stored.design().tasks().get(0).name())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\ufeff%s\r\n\r\n%s\r\n", "\n%s\n  \n{'type': 'new'}\n%s", "%s\r%s\r", "%s\n%s\n\0\0\0\0"})
    void readsAFileAsItMayHaveBeenSaved(String layout) throws IOException {
        List<Frame> clean = frames(read(save(ONE + "\n" + TWO + "\n")), "Zoë");
        Recording recording = read(save(layout.formatted(ONE, TWO.replace(", ", ",\n  "))));
        assertThat(frames(recording, "Zoë")).hasSize(2).isEqualTo(clean);
        assertThat(recording.faults()).isEmpty();
    }

    @Test
    void opensWhereverACrashCutTheLastLine() throws IOException {
        String last = "{'agent': 'Zoë', 'time': -2.5e1, 'state': {'a': true, 'b': null, 'c': [1, 2], 'd': '\\u00e9'}}";
        byte[] whole = Files.readAllBytes(save(ONE + "\n" + last));
        for (int length = ONE.getBytes(StandardCharsets.UTF_8).length + 2; length < whole.length; length++) {
            Recording recording = read(Files.write(folder.resolve("cut.jsonl"), Arrays.copyOf(whole, length)));
            assertThat(frames(recording, "Zoë")).hasSize(1);
            assertThat(recording.faults())
                    .as("cut at " + length)
                    .containsExactly("the last line is cut short, and was left out");
        }
    }

    @Test
    void countsBadLinesAndNamesTheFirst() throws IOException {
        Recording recording =
                read(save(String.join("\r\n", ONE, "", "{'agent': 'Zo", "", TWO, "oops", "{'state': 3}", TWO, "")));
        assertThat(frames(recording, "Zoë")).hasSize(3);
        assertThat(recording.faults())
                .singleElement()
                .asString()
                .startsWith("3 bad lines were skipped; the first is line 3: it is cut short");
    }

    @Test
    void keepsEachRunAndItsDesignsThroughASave() throws IOException {
        Recording recording = read(save(String.join(
                "\n",
                hello("Rest"),
                ONE,
                "{'type': 'design', 'design': " + design("Nap") + "}",
                TWO,
                "{'agent': 7, 'time': 2}",
                hello("Walk"),
                ONE,
                "{'type': 'hello', 'protocol': 1}",
                "{'agent': 'Zoë'}")));
        assertThat(goalsRun(recording)).containsExactly("Rest", "Nap", "Walk", "unknown");
        assertThat(recording.history().track("Zoë").frames())
                .map(StoredFrame::time)
                .isSorted();
        assertThat(recording.design().tasks().get(0).name()).isEqualTo("Walk");

        Path saved = folder.resolve("saved.jsonl");
        RecordingFile.write(saved, recording.history(), null);
        assertThat(goalsRun(read(saved))).isEqualTo(goalsRun(recording));
        assertThat(frames(read(saved), "Zoë")).isEqualTo(frames(recording, "Zoë"));
        assertThat(frames(read(saved), "7")).hasSize(1);
        RecordingFile.write(saved, recording.history(), "7");
        assertThat(read(saved).history().tracks()).containsOnlyKeys("7");
    }

    @Test
    void aSaveThatFailsLeavesTheOldFile() throws IOException {
        Path file = save(ONE);
        FrameHistory history = read(file).history();
        assertThatThrownBy(() -> RecordingFile.write(file, history, "nobody")).hasMessageContaining("no frames");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("full");
                }))
                .hasMessage("full");
        assertThat(frames(read(file), "Zoë")).hasSize(1);
        assertThat(folder.toFile().list()).containsExactly("run.jsonl");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                        | it is empty
            {\\n  'format': 1,\\n  'tasks': []\\n}    | it is a design
            {'agent': 'a', 'ranking': []}             | it holds rankings
            stamina,mood\\n3,calm                     | line 1: it is not a JSON object
            [\\n{'state': {}},\\n{'state': {}}\\n]    | it is a JSON array
            {'name': 'my-game'}                       | line 1: it is not a message
            {'type': 'hello', 'protocol': 2}          | protocol 2
            {'type': 'hello', 'protocol': 1}          | has no frames
            """)
    void saysWhyAFileIsNoRecording(String text, String cause) throws IOException {
        Path file = save(text.replace("\\n", "\n"));
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(UnreadableException.class)
                .hasMessageContainingAll("run.jsonl", cause);
    }

    @Test
    void refusesWhatIsNotTextOrNotThere() throws IOException {
        byte[] noise = new byte[100_000];
        new Random(1).nextBytes(noise);
        for (byte[] bytes :
                List.of(noise, ONE.getBytes(StandardCharsets.UTF_16), ONE.getBytes(StandardCharsets.UTF_16LE))) {
            Path file = Files.write(folder.resolve("run.bin"), bytes);
            assertThatThrownBy(() -> read(file)).hasMessageContaining("not text in UTF-8");
        }
        assertThatThrownBy(() -> read(folder.resolve("gone"))).hasMessageContaining("no such file");
    }

    @Test
    void reportsProgressAndStopsEarlyWhenCancelledOrTooLong() throws IOException {
        Path file = save((ONE + "\n").repeat(20_000));
        List<Double> shares = new ArrayList<>();
        assertThat(frames(RecordingFile.read(file, shares::add, () -> false), "Zoë"))
                .hasSize(20_000);
        assertThat(shares).hasSizeGreaterThan(3).isSorted().endsWith(1.0);

        shares.clear();
        assertThatThrownBy(() -> RecordingFile.read(file, shares::add, () -> !shares.isEmpty()))
                .isInstanceOf(CancellationException.class);
        assertThat(shares).hasSize(1);

        shares.clear();
        assertThatThrownBy(() -> RecordingFile.read(file, shares::add, () -> false, 1 << 20))
                .hasMessageContaining("the limit is 1 MiB");
        assertThat(shares).allMatch(share -> share < 0.5);
    }
}
