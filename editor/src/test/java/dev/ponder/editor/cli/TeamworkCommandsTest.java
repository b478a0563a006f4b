package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.disk.DesignFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeamworkCommandsTest {
    private static final String BASE = """
        {'format': 1, 'inputs': [{'name': 'health', 'type': 'number', 'max': 100}],
         'tasks': [{'name': 'Flee', 'score': {'of': [{'name': 'Hurt', 'input': 'health', 'curve': {'type': 'logistic', 'midpoint': 30, 'steepness': -1}}]}}, {'name': 'Rest', 'weight': 0.5, 'score': {}}],
         'scenarios': [{'name': 'Winded', 'state': {'health': 35}, 'expect': {'winner': 'Rest'}}]}""";

    @TempDir
    Path folder;

    private Path saved(String name, String text) throws IOException {
        return CommandRun.save(folder, name, text);
    }

    @Test
    void diffSaysWhatChangedAndWhatThatDoes() throws IOException {
        Path old = saved("old", BASE);
        Path changed = saved("new", BASE.replace("30", "45"));
        assertThat(CommandRun.of("diff", old, changed).out())
                .contains("Flee > Hurt: midpoint 30 → 45", "Winded: Rest → Flee, now fails")
                .containsPattern("Rest → Flee: \\d+ %, as with health [34]\\d");
        assertThat(CommandRun.of("diff", old, changed, "--json").out())
                .startsWith(
                        "{\"changes\": [{\"kind\": \"changed\", \"where\": \"task \\\"Flee\\\" > \\\"Hurt\\\"\", \"text\": \"midpoint 30 → 45\"}], \"scenarios\": [{\"name\": \"Winded\", \"was\": \"Rest\", \"now\": \"Flee\"")
                .contains("\"sample\": 2000, \"shifts\": [{\"was\": \"Rest\", \"now\": \"Flee\", \"count\": ");
        assertThat(CommandRun.of("diff", old, old).out()).isEqualTo("No changes.\n");
    }

    @Test
    void aUsersTextStaysTextInMarkdown() throws IOException {
        assertThat(CommandRun.of(
                                "diff",
                                saved("old", BASE),
                                saved("new", BASE.replace("Flee", "<b>`@all`\\n# x")),
                                "--markdown")
                        .out()
                        .lines())
                .contains("- `` <b>`@all`\\u000a# x ``: `renamed from \"Flee\"`");
    }

    @Test
    void mergeListsAConflictKeepsOursAndTakesTheRest() throws IOException {
        Path ours = saved("ours", BASE.replace("30", "45"));
        CommandRun run = CommandRun.of(
                "merge",
                saved("base", BASE),
                ours,
                saved("theirs", BASE.replace("30", "20").replace("0.5", "0.25")));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("Flee > Hurt: midpoint", "45", "20");
        assertThat(DesignFile.read(ours))
                .isEqualTo(
                        DesignFile.read(saved("wanted", BASE.replace("30", "45").replace("0.5", "0.25"))));
    }

    @Test
    void aFileThatCannotBeReadLeavesOursAsItWas() throws IOException {
        Path ours = saved("ours", BASE);
        String before = Files.readString(ours);
        CommandRun.of("merge", saved("base", BASE), ours, saved("theirs", "{'format': 1, 'tasks': 3}"))
                .assertRefused("theirs");
        CommandRun.of("diff", ours, folder.resolve("missing")).assertRefused("missing");
        assertThat(ours).hasContent(before);
    }
}
