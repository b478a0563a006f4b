package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"cpp, namespace ponder::oldFox {", "CSharp, namespace Ponder.OldFox", "lua, -- old fox"})
    void writesTheSameSourceWhereverItGoes(String language, String heading) throws IOException {
        Path design = Run.save(folder, "old fox.ponder.json", Run.DESIGN);
        assertThat(Run.of("export", design, "--to", language, "--out", folder.resolve("one")))
                .isEqualTo(new Run(0, "", ""));
        Run.of("export", design, "--to", language, "--out", folder.resolve("two"));
        assertThat(Files.readString(folder.resolve("one")))
                .contains(heading)
                .doesNotContain(folder.toString())
                .isEqualTo(Files.readString(folder.resolve("two")));
    }

    @Test
    void takesAnotherName() throws IOException {
        Run.of(
                "export",
                Run.save(folder, "fox.json", Run.DESIGN),
                "--to",
                "cpp",
                "--out",
                folder.resolve("cub.h"),
                "--name",
                "Fox cub");
        assertThat(Files.readString(folder.resolve("cub.h"))).contains("namespace ponder::foxCub {");
    }

    @Test
    void refusesBadInputAndWritesNothing() throws IOException {
        Path design = Run.save(folder, "fox.json", Run.DESIGN);
        Path broken = Run.save(folder, "broken.json", Run.DESIGN.replace("'input': 'stamina'", "'input': 'stamin'"));
        Path out = folder.resolve("fox.lua");
        Run.of("export", broken, "--to", "lua", "--out", out).assertRefused("broken.json", "Rest", "stamin");
        Run.of("export", design, "--to", "rust", "--out", out).assertRefused("cpp, csharp, lua", "rust");
        Run.of("export", design, "--to", "lua", "--out", out.resolve("fox.lua")).assertRefused("cannot be written");
        Run.of("export", design, "--to", "lua", "--out", design).assertRefused("overwrite a design");
        assertThat(out).doesNotExist();
        assertThat(Files.readString(design)).startsWith("{");
    }
}
