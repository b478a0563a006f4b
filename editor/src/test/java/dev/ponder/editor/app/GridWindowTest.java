package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.cell;
import static dev.ponder.editor.app.OnScreen.ranking;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JTable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests the grids as a spreadsheet's user works them. */
class GridWindowTest extends WindowFixture {
    private static final Design CAMP = Examples.design("""
            'inputs': [{'name': 'hunger', 'type': 'number', 'default': 0.5}],
            'tasks': [
              {'name': 'Eat', 'score': {'of': [{'input': 'hunger', 'curve': {'type': 'linear', 'from': 0, 'to': 1}}]}},
              {'name': 'Hunt', 'weight': 0.8, 'score': {'of': [{'input': 'hunger', 'curve': {'type': 'linear', 'from': 1, 'to': 0}}]}},
              {'name': '=Sit', 'weight': 0.1, 'score': {}}],
            'profiles': [{'name': 'Scout'}],
            'scenarios': [{'name': 'Peckish', 'state': {'hunger': 0.5}, 'expect': {'winner': 'Eat'}}]
            """);

    private Clipboard clipboard;

    @BeforeEach
    void openTheGrids() throws IOException {
        open(CAMP);
        clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
        choose(Command.GRIDS);
    }

    private List<Double> weights() {
        return design().tasks().stream().map(task -> task.settings().weight()).toList();
    }

    private void typeIn(int row, String heading, String text) {
        robot.click(cell(row, heading));
        robot.type(text);
        robot.hit("ENTER");
    }

    private void paste(String text) {
        clipboard.setContents(new StringSelection(text), null);
        robot.hit("control V");
    }

    private static String shown(int row, int column) {
        return OnScreen.named("Grid", JTable.class).getValueAt(row, column).toString();
    }

    @Test
    void typingFillingAndMultiplyingAreOneUndoStepEach() {
        typeIn(1, "Weight", "2");
        eventually(() -> assertThat(ranking()).startsWith("Hunt"));
        assertThat(weights()).containsExactly(1.0, 2.0, 0.1);
        assertThat(ask(() -> OnScreen.named("Grid", JTable.class).getSelectedRow()))
                .isEqualTo(2);

        robot.click(cell(1, "Weight"));
        robot.clickHolding(KeyEvent.VK_SHIFT, cell(2, "Weight"));
        robot.hit("control D");
        assertThat(weights()).containsExactly(1.0, 2.0, 2.0);

        robot.type("*1.5");
        robot.hit("ENTER");
        assertThat(weights()).containsExactly(1.0, 3.0, 3.0);

        choose(Command.UNDO);
        assertThat(weights()).containsExactly(1.0, 2.0, 2.0);
        choose(Command.UNDO);
        choose(Command.UNDO);
        assertThat(design()).isEqualTo(CAMP);
    }

    @Test
    void aPasteGoesByPositionOrByNamesAndABadCellChangesNothing() {
        robot.click(cell(0, "Weight"));
        paste("3\t1\r\n0,5\t0\r\n");
        assertThat(weights()).containsExactly(3.0, 0.5, 0.1);
        assertThat(design().tasks().get(0).settings().priority()).isEqualTo(1);
        choose(Command.UNDO);
        assertThat(design()).isEqualTo(CAMP);

        paste("Camp balance\n\nname\tMOMENTUM\tweight\n hunt \t0.25\t4\n\nEAT\t0\t2\n");
        assertThat(weights()).containsExactly(2.0, 4.0, 0.1);
        assertThat(design().tasks().get(1).settings().momentum()).isEqualTo(0.25);

        Design before = design();
        paste("7\nheavy\n");
        eventually(() -> assertThat(OnScreen.named("Grid message", JLabel.class).getText())
                .startsWith("Hunt, Weight: ")
                .endsWith("Nothing was changed."));
        assertThat(design()).isSameAs(before);
    }

    @Test
    void aWholeGridIsCopiedWithItsNamesAsTextAndPastesBackUnchanged() throws Exception {
        robot.click(cell(0, "Weight"));
        robot.hit("control A");
        robot.hit("control C");
        String copied = (String) clipboard.getData(DataFlavor.stringFlavor);
        assertThat(copied)
                .startsWith("Name\tScore\tWeight")
                .contains("Hunt\t0.4\t0.8")
                .doesNotContain("\n=Sit");

        typeIn(2, "Weight", "9");
        assertThat(weights()).endsWith(9.0);
        paste(copied);
        assertThat(design()).isEqualTo(CAMP);
    }

    @Test
    void anEditInAFilteredGridGoesToTheRowThatIsShown() {
        enter("Filter the rows", "hun");
        typeIn(0, "Weight", "5");
        assertThat(weights()).containsExactly(1.0, 5.0, 0.1);
    }

    @Test
    void theOtherGridsEditCurvesMultipliersAndScenarios() {
        click("Scenarios grid");
        typeIn(0, "hunger", "0.2");
        eventually(() -> assertThat(List.of(shown(0, 0), shown(0, 1))).containsExactly("Hunt", "✗ fails"));

        click("Profiles grid");
        typeIn(1, "Scout", "3");
        assertThat(design().profiles().get(0).multipliers()).isEqualTo(Map.of("Hunt", 3.0));

        click("Inputs grid");
        robot.click(cell(1, "hunger"));
        robot.hit("control D");
        assertThat(design().tasks().get(1).score())
                .isEqualTo(CAMP.tasks().get(0).score());
    }
}
