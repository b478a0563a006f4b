package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetCommandsTest {
    private static final String SHEET = "[Draft] playtest\nName;Stamina\nWorn out;12,5\n;100\n";

    @TempDir
    Path folder;

    private Path design;

    @BeforeEach
    void saveTheDesign() throws IOException {
        design = CommandRun.save(folder, "guard.ponder.json", CommandRun.DESIGN);
    }

    @Test
    void aSheetIsReadFromAFileOfAnyNameOrFromStandardInput() throws IOException {
        for (Object source :
                List.of("-", CommandRun.save(folder, "a.CSV", SHEET), CommandRun.save(folder, "a.txt", SHEET))) {
            assertThat(CommandRun.withInput(SHEET, "rank", design, "--situations", source, "--json")
                            .each("/ranking/0/score"))
                    .containsExactly("0.875", "0.25");
        }
        assertThat(CommandRun.withInput(SHEET, "rank", design, "--situations", "-")
                        .out())
                .contains("Worn out: Rest wins", "Situation 2: Patrol wins");
        assertThat(CommandRun.withInput(SHEET, "plan", design, "--situations", "-", "--json")
                        .each("/goal"))
                .containsExactly("Rest", "Patrol");
    }

    @Test
    void aBadCellIsNamedAndNothingIsPrinted() {
        CommandRun.withInput(SHEET + ";lots", "rank", design, "--situations", "-")
                .assertRefused("standard input, row 5, column B (Stamina)", "lots");
    }

    @Test
    void theResultsOfATestRankAsTheScenariosDid() {
        Path results = folder.resolve("reports/results.csv");
        assertThat(CommandRun.of("test", design, "--csv", results).status()).isZero();
        assertThat(CommandRun.of("rank", design, "--situations", results, "--json")
                        .each("/winner/task"))
                .containsExactly("Patrol", "Chase");
    }

    @Test
    void resultsNeverReplaceADesignOrMixTwo() {
        CommandRun.of("test", "--csv", design, design).assertRefused("overwrite");
        CommandRun.of("test", design, design, "--csv", folder.resolve("a.csv")).assertRefused("one design");
    }
}
