package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the commands do with a file that is already there. */
class OutputFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "export --to lua --out, other.ponder.json",
        "compile --out, other.bin",
        "map --x stamina --out, other.csv",
        "map --x stamina --out, other.png",
        "test --junit, other.xml",
        "test --csv, other.csv",
        "watch --record, other.jsonl"
    })
    void noOptionReplacesADesignWithSomethingElse(String command, String name) throws IOException {
        Path other = CommandRun.save(folder, name, CommandRun.DESIGN);
        byte[] before = Files.readAllBytes(other);
        List<Object> args = new ArrayList<>(List.of(command.split(" ")));
        args.addAll(List.of(other, CommandRun.save(folder, "d.json", CommandRun.DESIGN)));

        CommandRun.of(args.toArray()).assertRefused("overwrite a design");
        assertThat(other).hasBinaryContent(before);
    }

    @Test
    void fitAndImportSayWhenTheyReplaceAnotherDesign() throws IOException {
        Path design = CommandRun.save(folder, "d.json", CommandRun.DESIGN);
        Path other = CommandRun.save(folder, "other.json", "{'format': 1}");
        Path project = CommandRun.save(folder, "p.xml", "<Project><Behaviors/></Project>");

        assertThat(CommandRun.of("fit", design, "--out", design).err()).isEmpty();
        assertThat(CommandRun.of("fit", design, "--out", folder.resolve("new.json"))
                        .err())
                .isEmpty();
        assertThat(CommandRun.of("fit", design, "--out", other).err())
                .contains("another design, which has been replaced");
        assertThat(CommandRun.of("import", project, "--out", other).err())
                .contains("another design, which has been replaced");
    }

    @Test
    void aReportIsReplacedInOneStep() throws IOException {
        Path report = Files.writeString(folder.resolve("r.xml"), "old");
        Path sameFile = Files.createLink(folder.resolve("link.xml"), report);

        CommandRun.of("test", CommandRun.save(folder, "d.json", CommandRun.DESIGN), "--junit", report);

        assertThat(report).content().contains("<testsuites");
        assertThat(sameFile).hasContent("old");
    }
}
