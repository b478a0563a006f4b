package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;

/** Tests importing scenarios from a spreadsheet and exporting their results. */
class SheetWindowTest extends WindowFixture {
    private void importSheet(String text) throws IOException {
        choose(Command.IMPORT_SCENARIOS);
        nameFile(Files.writeString(folder.resolve("playtest.csv"), text));
    }

    @Test
    void aSheetComesInAsOneStepAndItsResultsGoOut() throws IOException {
        open(GUARD);
        importSheet("name;stamina;winner\nEvening;90,5;Patrol\n" + "=1+1;10;Patrol\n".repeat(300));
        eventually(() -> assertThat(design().scenarios()).hasSize(302));
        eventually(() -> assertThat(OnScreen.rows("Outline")).contains("Evening (2), passes", "=1+1, fails"));

        Path results = folder.resolve("results.csv");
        choose(Command.EXPORT_RESULTS);
        nameFile(results);
        eventually(() -> assertThat(results).exists());
        assertThat(Files.readString(results)).contains("\n'=1+1,10,,Patrol,Rest,,failed,");

        choose(Command.UNDO);
        eventually(() -> assertThat(design()).isEqualTo(GUARD));
    }

    @Test
    void anErrorChangesNothingAndAWarningAsksFirst() throws IOException {
        open(GUARD);
        importSheet("stamina\n1\nlots");
        answer("Could not import playtest.csv", "OK");
        assertThat(design()).isEqualTo(GUARD);

        importSheet("stamina,noize\n1,1");
        eventually(() -> assertThat(OnScreen.components())
                .anyMatch(part -> part instanceof JLabel label
                        && String.valueOf(label.getText()).contains("noize")));
        assertThat(design()).isEqualTo(GUARD);
        answer("Import 1 scenario in spite of", "Import");
        eventually(() -> assertThat(design().scenarios()).map(Scenario::name).containsExactly("Evening", "Row 2"));
    }
}
