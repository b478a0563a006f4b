package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input that the heap cannot hold is refused by a limit, before the memory runs out. */
class SmallHeapTest {
    @TempDir
    Path folder;

    private static String run(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx48m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        Process ponder = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(ponder.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    @Test
    void aDesignWithTooManyValues() throws IOException {
        Path design = CommandRun.save(folder, "d.json", "{'format': 1, 'tasks': [" + "{},".repeat(500_000) + "]}");

        assertThat(run("rank", design.toString())).contains("keys, values and brackets; give Java more memory");
    }

    @Test
    void aProjectWithTooManyElements() throws IOException {
        Path project = CommandRun.save(folder, "p.xml", "<Project>" + "<a/>".repeat(500_000));

        assertThat(run(
                        "import",
                        project.toString(),
                        "--out",
                        folder.resolve("d.json").toString()))
                .contains("too many elements", "give Java more memory");
    }
}
