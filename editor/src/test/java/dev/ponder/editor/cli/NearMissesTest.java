package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Likely typos get a warning from each command that reads them. */
class NearMissesTest {
    @TempDir
    Path folder;

    @Test
    void replayWarnsOfThoseInARecording() throws IOException {
        Path recording = CommandRun.save(folder, "r.jsonl", """
                {'type': 'frame', 'agent': 'a', 'time': 1, 'fps': 60, 'state': {'stamina': inf}}
                {'type': 'frame', 'agnet': 'a', 'time': 2, 'state': {}, 'stamina': 5, 'targets': [{'kind': 'theif'}]}
                """);

        assertThat(CommandRun.of("replay", CommandRun.save(folder, "d.json", CommandRun.DESIGN), recording)
                        .err()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("at 2.0 s", "did you mean \"agent\"?"),
                        line -> assertThat(line).contains("\"stamina\" is skipped"),
                        line -> assertThat(line).contains("did you mean \"thief\"?"));
    }

    @Test
    void checkNamesAGoalsKindThatIsCloseToTheScenarios() throws IOException {
        assertThat(CommandRun.of(
                                "check",
                                CommandRun.save(folder, "d.json", CommandRun.DESIGN.replace("['thief']", "'theif'")))
                        .out())
                .contains("task \"Chase\": no scenario has a target of the kind \"theif\"; did you mean \"thief\"?");
    }
}
