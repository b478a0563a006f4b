package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.Input;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.io.IOException;
import java.nio.file.Files;
import javax.swing.JLabel;
import javax.swing.JSlider;
import org.junit.jupiter.api.Test;

/** Writes formulas with the keys and the mouse. */
class FormulaWindowTest extends WindowFixture {
    static final Design MERCHANT = Examples.design("""
            'inputs': [{'name': 'gold', 'type': 'number', 'max': 100, 'default': 50, 'note': 'What the merchant carries.'},
              {'name': 'discount', 'type': 'number', 'max': 0.5, 'default': 0.2},
              {'name': 'position', 'type': 'vector', 'size': 2, 'min': -10, 'max': 10},
              {'name': 'target.price', 'type': 'number', 'min': 20, 'max': 100},
              {'name': 'savings', 'type': 'number', 'max': 100, 'formula': 'gold - 10'}],
            'tasks': [{'name': 'Buy', 'score': {}}, {'name': 'Wait', 'weight': 0.05, 'score': {}},
              {'name': 'Go home', 'weight': 0.3, 'score': {'of': [{'name': 'Rich', 'input': 'savings', 'curve': {'type': 'linear', 'from': 0, 'to': 100}},
                {'name': 'Far', 'input': 'position', 'measure': 'distance', 'to': [3, 4]}]}}],
            'scenarios': [{'name': 'Market', 'targets': [{'id': 'sword', 'kind': 'ware', 'state': {'price': 40}},
              {'id': 'shield', 'kind': 'ware', 'state': {'price': 80}}]}]
            """);

    private static void awaitText(String field, String text) {
        eventually(() -> assertThat(OnScreen.text(field)).isEqualTo(text));
    }

    private static void awaitFocus(String control) {
        eventually(() -> assertThat(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())
                .isNotNull()
                .extracting(Component::getName)
                .isEqualTo(control));
    }

    private static boolean isCompleting() {
        return ask(() -> OnScreen.components().anyMatch(shown -> "Completions".equals(shown.getName())));
    }

    private String savings() {
        return state().catalog().input("savings").formula();
    }

    @Test
    void aGoalWeighsGoldAgainstEachPrice() throws IOException {
        open(MERCHANT);
        select("Buy");
        pickFrom("Add consideration…", "New formula…");
        awaitFocus("Formula");
        robot.type("gold / pri");
        eventually(() -> assertThat(OnScreen.rows("Completions")).containsExactly("target.price number"));
        robot.hit("TAB");
        awaitText("Formula value", "= 1.25 for sword");
        robot.hit("ENTER");
        awaitFocus("Formula name");
        robot.type("means");
        robot.hit("ENTER");
        awaitFocus("Curve");
        assertThat(state().catalog().input("target.means"))
                .extracting(Input::formula, Input::max)
                .containsExactly("gold / target.price", 5.0);
        eventually(() -> assertThat(OnScreen.ranking()).containsSubsequence("Buy → sword", "Buy → shield"));
        enter("gold", "80");
        awaitText("Formula value", "= 2 for sword");
    }

    @Test
    void theKeysDoWhatTheyDoInAnyField() throws IOException {
        open(MERCHANT);
        select("Rich");
        type("Formula", "2 * go");
        assertThat(isCompleting()).isTrue();
        robot.hit("ESCAPE");
        assertThat(isCompleting()).isFalse();
        awaitText("Formula", "2 * go");
        robot.hit("ESCAPE");
        awaitText("Formula", "gold - 10");
        robot.typeOver("2 * di");
        robot.click(OnScreen.row("Completions", "discount"));
        eventually(
                () -> assertThat(OnScreen.named("Formula detail", JLabel.class).getText())
                        .startsWith("discount = 0.2"));
        robot.hit("TAB");
        awaitFocus("Open Formula");
        eventually(() -> assertThat(savings()).isEqualTo("2 * discount"));
        robot.click(OnScreen.middleOf(() -> OnScreen.named("discount slider", JSlider.class)));
        eventually(
                () -> assertThat(OnScreen.named("Formula detail", JLabel.class).getText())
                        .startsWith("discount = 0.25"));
        awaitText("Formula value", "= 0.5");
        robot.hit(Command.UNDO.shortcut());
        robot.hit(Command.UNDO.shortcut());
        awaitText("Formula", "gold - 10");
        assertThat(design()).isEqualTo(MERCHANT);
    }

    @Test
    void aMistakeIsShownAndSaved() throws IOException {
        open(MERCHANT);
        select("Rich");
        click("Open Formula");
        awaitText("Name", "savings");
        type("Formula", "gold * (1 +");
        awaitText("Formula value", "A value must follow \"+\"");
        robot.hit(Command.SAVE.shortcut());
        eventually(() -> assertThat(state().isUnsaved()).isFalse());
        assertThat(Files.readString(file())).contains("gold * (1 +");
    }

    @Test
    void anInputIsMadeDerivedAndOfferedItsPrefix() throws IOException {
        open(MERCHANT);
        select("Rich");
        click("Open Formula");
        click("Reads gold");
        click("Worked out by a formula");
        awaitFocus("Formula");
        awaitText("Formula", "50");
        enter("Formula", "target.price * 2");
        awaitText("Name", "target.gold");
        enter("Name", "cost");
        click("Suit the formula");
        awaitText("Name", "target.cost");
        click("Worked out by a formula");
        eventually(() ->
                assertThat(state().catalog().input("target.cost").isDerived()).isFalse());
    }

    @Test
    void aPointAndAConditionGetNewFormulas() throws IOException {
        open(MERCHANT);
        select("Far");
        pick("To", "New formula…");
        awaitFocus("Formula 2");
        awaitText("Formula 2", "[3, 4]");
        robot.hit(Command.UNDO.shortcut());
        eventually(() -> assertThat(design()).isEqualTo(MERCHANT));

        select("Buy");
        pickFrom("Add pre", "New formula…");
        awaitFocus("Pre 1 text");
        robot.type("gold > 20");
        robot.hit("ENTER");
        eventually(() ->
                assertThat(design().tasks().get(0).rules().pre()).containsExactly(new FormulaCondition("gold > 20")));
    }

    @Test
    void theAddMenuMakesFormulasKindsAndTraits() throws IOException {
        open(MERCHANT);
        choose(Command.ADD_FORMULA);
        awaitFocus("Formula");
        choose(Command.ADD_KIND);
        awaitText("Name", "new kind");
        choose(Command.ADD_TRAIT);
        awaitText("Name", "New trait");
    }
}
