package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    @TempDir
    Path folder;

    private static String hello(String design) {
        return "{'type': 'hello', 'protocol': 1, 'design': " + design + "}";
    }

    private static String frame(String agent, int time, int stamina) {
        return "{'agent': '%s', 'time': %d, 'state': {'stamina': %d}, 'current': 'patrol'}"
                .formatted(agent, time, stamina);
    }

    /** Rest wins below a stamina of 50, where in {@link CommandRun#DESIGN} it wins below 75. */
    private CommandRun replay(List<String> lines, String... options) throws IOException {
        Path design = CommandRun.save(folder, "guard.json", CommandRun.DESIGN.replace("0.25", "0.5"));
        Path recording = CommandRun.save(folder, "run.jsonl", String.join("\n", lines));
        return CommandRun.of(Stream.concat(Stream.of("replay", design, recording), Stream.of(options))
                .toArray());
    }

    @Test
    void printsTheCountTheTableAndFoldedRuns() throws IOException {
        CommandRun run = replay(List.of(
                hello(CommandRun.DESIGN),
                frame("a", 1, 80),
                frame("a", 2, 70),
                frame("b", 2, 10),
                frame("a", 3, 60),
                frame("a", 4, 40),
                frame("a", 5, 55)));
        assertThat(run.out()).isEqualTo("""
                3 of 6 frames are decided differently

                frames  was   now
                     3  Rest  Patrol

                frames  agent  time            was   now
                     2  a      2.00 to 3.00 s  Rest  Patrol
                     1  a      5.00 s          Rest  Patrol
                """);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void comparesEachFrameWithTheDesignOfItsTime() throws IOException {
        CommandRun run = replay(
                List.of(
                        hello(CommandRun.DESIGN),
                        frame("a", 1, 60),
                        "{'type': 'design', 'design': " + CommandRun.DESIGN.replace("0.25", "0.9") + "}",
                        frame("a", 2, 60),
                        frame("a", 3, 20),
                        "{'agent': 'a', 'ti"),
                "--json");
        assertThat(run.out().replace('"', '\''))
                .isEqualTo(
                        "{'differences': ["
                                + "{'agent': 'a', 'time': 1, 'was': {'task': 'Rest', 'target': null}, 'now': {'task': 'Patrol', 'target': null}}, "
                                + "{'agent': 'a', 'time': 3, 'was': {'task': 'Patrol', 'target': null}, 'now': {'task': 'Rest', 'target': null}}], 'frames': 3}\n");
        assertThat(run.err()).contains("run.jsonl: the last line is cut short");
        assertThat(run.status()).isZero();
    }

    @Test
    void withNoDesignComparesWithWhatTheGameChose() throws IOException {
        List<String> lines = List.of(frame("a", 1, 90), frame("a", 2, 10), "{'state': {'stamia': 1}}");
        CommandRun run = replay(lines, "--json");
        assertThat(run.each("/differences/0/time")).containsExactly("2");
        assertThat(run.each("/differences/1/was")).containsExactly("null");
        assertThat(run.err()).contains("did you mean \"stamina\"");
        assertThat(replay(lines).out()).contains("2 of 3 frames", "has no design", "(no goal)");
        assertThat(replay(lines.subList(0, 1), "--json").out()).isEqualTo("{\"differences\": [], \"frames\": 1}\n");
    }

    @Test
    void listsOnlyTheFirstRuns() throws IOException {
        CommandRun run = replay(IntStream.range(0, 200)
                .mapToObj(time -> frame("a", time, time % 2 * 100))
                .toList());
        assertThat(run.out()).contains("100 of 200 frames", "and 50 more");
    }

    @Test
    void refusesADesignInPlaceOfARecording() throws IOException {
        replay(List.of(CommandRun.DESIGN), "--json").assertRefused("run.jsonl", "it is a design");
    }
}
