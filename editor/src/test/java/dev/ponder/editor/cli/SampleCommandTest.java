package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleCommandTest {
    @TempDir
    Path folder;

    private static String summary(int seed) {
        Run run = Run.of("sample", "library", "--headless", "--fast", "--port", 0, "--seconds", 20, "--seed", seed);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out().lines().reduce((earlier, later) -> later).orElseThrow();
    }

    @Test
    void theSummaryDependsOnTheSeedAlone() {
        assertThat(summary(5)).isEqualTo(summary(5)).isNotEqualTo(summary(6));
    }

    @Test
    void refusesWhatCannotRun() throws IOException {
        Run.of("sample", "libary", "--headless").assertRefused("libary", "library");
        Run.of("sample", "library", "--headless", "--port", 70_000).assertRefused("port");
        Run.of("sample", "library", "--headless", "--port", 0, "--design", Run.save(folder, "d.json", "{'format': 9}"))
                .assertRefused("d.json", "format 9");
    }
}
