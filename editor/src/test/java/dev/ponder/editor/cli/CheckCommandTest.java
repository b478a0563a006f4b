package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String DESIGN = """
{'format': 1, 'inputs': [{'name': 'x', 'type': 'number'}],
 'tasks': [{'name': 'Idle', 'weight': 0.25, 'score': {}}, {'name': 'Eat', 'score': {'of': [{'name': 'Hungry', %s}]}}]}
""";

    @TempDir
    Path folder;

    private Path save(String name, String keys) throws IOException {
        return CommandRun.save(folder, name, DESIGN.formatted(keys));
    }

    @Test
    void aCleanDesignPassesStrictlyAndShowsItsShares() throws IOException {
        CommandRun run = CommandRun.of("check", save("clean.json", "'input': 'x'"), "--strict");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("clean.json: no problems", "sample of 2,000")
                .containsPattern("Eat +\\d+ % +█");
    }

    @Test
    void aWarningFallsShortOnlyWhenStrictAndNoOtherCommandGivesIt() throws IOException {
        Path file = save("odd.json", "'input': 'x', 'weight': 2");
        CommandRun run = CommandRun.of("check", file, "--json");
        assertThat(run.each("/problems/0/severity")).containsExactly("warning");
        assertThat(run.each("/problems/0/where")).containsExactly("task \"Eat\" > \"Hungry\"");
        assertThat(run.each("/shares/0/goal")).containsExactly("Eat");
        assertThat(CommandRun.of("check", file, "--strict").status()).isEqualTo(1);
        assertThat(CommandRun.of("rank", file).err()).isEmpty();
    }

    @Test
    void aWrongDesignListsItsErrors() throws IOException {
        CommandRun run = CommandRun.of("check", save("wrong.json", "'input': 'y'"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("error: task \"Eat\" > \"Hungry\": there is no input \"y\"");
    }

    @Test
    void anUnreadableFileDoesNotHideTheOthers() throws IOException {
        CommandRun run =
                CommandRun.of("check", "--json", save("torn.json", "'input'"), save("clean.json", "'input': 'x'"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("torn.json").hasLineCount(1);
        assertThat(run.out()).contains("clean.json").hasLineCount(1);
    }
}
