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
        Path design = CommandRun.save(folder, "fox.json", CommandRun.DESIGN);
        Path out = folder.resolve("fox.program");

        assertThat(CommandRun.of("compile", design, "--out", out)).isEqualTo(new CommandRun(0, "", ""));
        byte[] first = Files.readAllBytes(out);
        assertThat(CommandRun.of("compile", design, "--out", out)).isEqualTo(new CommandRun(0, "", ""));

        assertThat(out).hasBinaryContent(first);
        assertThat(ProgramReader.read(first).designText()).isEqualTo(DesignJson.text(DesignFile.read(design)));
    }

    @Test
    void stripsTheText() throws IOException {
        Path out = folder.resolve("fox.program");
        CommandRun.of("compile", CommandRun.save(folder, "fox.json", CommandRun.DESIGN), "--out", out, "--strip");

        Program program = ProgramReader.read(Files.readAllBytes(out));
        assertThat(program.designText()).isNull();
        assertThat(program.design().tasks()).hasSize(3);
    }

    @Test
    void overwritesNoDesign() throws IOException {
        Path design = CommandRun.save(folder, "fox.json", CommandRun.DESIGN);
        Path other = CommandRun.save(folder, "cub.json", CommandRun.DESIGN);

        CommandRun.of("compile", design, "--out", design).assertRefused("overwrite a design");
        CommandRun.of("compile", design, "--out", other).assertRefused("cub.json", "overwrite a design");

        assertThat(design).hasSameBinaryContentAs(other).content().startsWith("{");
    }

    @Test
    void refusesBadInputAndWritesNothing() throws IOException {
        Path design = CommandRun.save(folder, "fox.json", CommandRun.DESIGN);
        Path broken = CommandRun.save(
                folder, "broken.json", CommandRun.DESIGN.replace("'input': 'stamina'", "'input': 'stamin'"));
        Path program = folder.resolve("fox.program");
        Path out = folder.resolve("out");
        CommandRun.of("compile", design, "--out", program);

        CommandRun.of("compile", broken, "--out", out).assertRefused("broken.json", "stamin");
        CommandRun.of("compile", program, "--out", out).assertRefused("fox.program", "compiled program");
        CommandRun.of("compile", design, "--out", out.resolve("within")).assertRefused("cannot be written");

        assertThat(out).doesNotExist();
    }

    @Test
    void writesBindingsInAClassNamedAsTheFile() throws IOException {
        Path design = CommandRun.save(folder, "fox.json", CommandRun.DESIGN);
        Path bindings = folder.resolve("FoxNames.cs");

        assertThat(CommandRun.of("compile", design, "--bindings", bindings)).isEqualTo(new CommandRun(0, "", ""));
        assertThat(bindings).content().contains("public static class FoxNames", "InputName<double> Stamina");
        CommandRun.of("compile", design, "--bindings", folder.resolve("Fox.java"))
                .assertRefused("end in .cs");
        CommandRun.of("compile", design).assertRefused("--out");
    }
}
