package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.disk.DesignFile;
import dev.ponder.file.DesignJson;
import dev.ponder.program.Program;
import dev.ponder.program.ProgramReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesTheSameProgramEachTimeWithTheDesignsText() throws IOException {
        Path design = Run.save(folder, "fox.json", Run.DESIGN);
        Path out = folder.resolve("fox.program");

        assertThat(Run.of("compile", design, "--out", out)).isEqualTo(new Run(0, "", ""));
        byte[] first = Files.readAllBytes(out);
        assertThat(Run.of("compile", design, "--out", out)).isEqualTo(new Run(0, "", ""));

        assertThat(out).hasBinaryContent(first);
        assertThat(ProgramReader.read(first).designText()).isEqualTo(DesignJson.text(DesignFile.read(design)));
    }

    @Test
    void stripsTheText() throws IOException {
        Path out = folder.resolve("fox.program");
        Run.of("compile", Run.save(folder, "fox.json", Run.DESIGN), "--out", out, "--strip");

        Program program = ProgramReader.read(Files.readAllBytes(out));
        assertThat(program.designText()).isNull();
        assertThat(program.design().tasks()).hasSize(3);
    }

    @Test
    void overwritesNoDesign() throws IOException {
        Path design = Run.save(folder, "fox.json", Run.DESIGN);
        Path other = Run.save(folder, "cub.json", Run.DESIGN);

        Run.of("compile", design, "--out", design).assertRefused("overwrite a design");
        Run.of("compile", design, "--out", other).assertRefused("cub.json", "overwrite a design");

        assertThat(design).hasSameBinaryContentAs(other).content().startsWith("{");
    }

    @Test
    void refusesBadInputAndWritesNothing() throws IOException {
        Path design = Run.save(folder, "fox.json", Run.DESIGN);
        Path broken = Run.save(folder, "broken.json", Run.DESIGN.replace("'input': 'stamina'", "'input': 'stamin'"));
        Path program = folder.resolve("fox.program");
        Path out = folder.resolve("out");
        Run.of("compile", design, "--out", program);

        Run.of("compile", broken, "--out", out).assertRefused("broken.json", "stamin");
        Run.of("compile", program, "--out", out).assertRefused("fox.program", "compiled program");
        Run.of("compile", design, "--out", out.resolve("within")).assertRefused("cannot be written");

        assertThat(out).doesNotExist();
    }
}
