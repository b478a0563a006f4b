package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Expectation;
import dev.ponder.design.Group;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests using the window with the keyboard alone. */
class KeyboardWindowTest extends WindowFixture {
    @BeforeEach
    void openTheGuard() throws IOException {
        open(GUARD);
    }

    @Test
    void aButtonThatVanishesLeavesTheFocusBesideIt() {
        enter("stamina", "70");
        click("Reset");
        awaitFocusOn("Expect another…");

        click("Plan tab");
        click("Expect this plan");
        awaitFocusOn("Plan");
    }

    @Test
    void enterInANameGoesOnToThePageOrBackToTheOutline() {
        robot.hit(Command.ADD_GOAL.shortcut());
        awaitFocusOn("Name");
        robot.hit("ENTER");
        awaitFocusOn("Weight");
        eventually(() ->
                assertThat(named("Weight", JTextField.class).getSelectedText()).isEqualTo("1"));

        robot.hit(Command.ADD_TARGET_INPUT.shortcut());
        awaitFocusOn("Name");
        eventually(() ->
                assertThat(named("Name", JTextField.class).getSelectedText()).isEqualTo("new input"));

        robot.hit(Command.GO_OUTLINE.shortcut());
        awaitFocusOn("Outline");
        robot.hit(Command.RENAME.shortcut());
        awaitFocusOn("Name");
        robot.hit("ENTER");
        awaitFocusOn("Outline");
    }

    @Test
    void aFitIsAcceptedWithOneMoreKey() {
        pickFrom("Expect another…", "Patrol");
        awaitEvaluation();

        robot.hit(Command.FIT.shortcut());
        awaitFocusOn("Accept");
        robot.hit("SPACE");

        eventually(() -> assertThat(rows("Outline")).contains("Evening, passes"));
    }

    @Test
    void theCurveTypesAreOneStopAndArrowsMoveAmongThem() {
        robot.hit(Command.GO_PAGE.shortcut());
        awaitFocusOn("Curve");
        robot.hit("TAB");
        awaitFocusOn("Linear");
        robot.hit("RIGHT");
        awaitFocusOn("Power");
        robot.hit("TAB");
        awaitFocusOn("Invert");
        assertThat(design()).isEqualTo(GUARD);
    }

    @Test
    void thePageScrollsToTheControlThatHasTheFocus() {
        select("Rest");
        Group many = Group.EMPTY.withMembers(Collections.nCopies(30, Group.EMPTY));
        EventThread.run(() -> editor.workspace()
                .edit(
                        "Grow",
                        design -> design.replace(
                                state().selection(), design.tasks().get(0).withScore(many))));
        eventually(() -> assertThat(
                        named("Cost", JTextField.class).getVisibleRect().isEmpty())
                .isTrue());

        EventThread.run(() -> named("Cost", JTextField.class).requestFocusInWindow());

        eventually(() -> assertThat(
                        named("Cost", JTextField.class).getVisibleRect().isEmpty())
                .isFalse());
    }

    @Test
    void keysAloneMakeAnInputOfATargetAndATestOfIt() {
        robot.hit(Command.ADD_CONSIDERATION.shortcut());
        awaitFocusOn("Search, or name a new input");
        robot.typeOver("target.size");
        robot.hit("ENTER");
        eventually(() -> assertThat(rows("Ranking")).contains("Rest, out: no target"));

        EventThread.run(() -> named("+ target", JButton.class).requestFocusInWindow());
        awaitFocusOn("+ target");
        robot.hit("SPACE");
        awaitFocusOn("target.size 1");
        robot.typeOver("1");
        robot.hit(Command.KEEP_SCENARIO.shortcut());
        awaitEvaluation();
        robot.hit(Command.EXPECT_WINNER.shortcut());
        robot.hit(Command.EXPECT_PLAN.shortcut());

        eventually(() -> assertThat(design().scenarios().get(1).expect())
                .isEqualTo(
                        Expectation.NONE.withWinner("Rest").withTarget("thing").withPlan(List.of("Rest"))));
    }

    @Test
    void aClickSelectsANumberAndRefusedTextStaysUntilAnotherEdit() {
        select("Patrol");
        robot.click(OnScreen.middleOf(() -> named("Weight", JTextField.class)));
        eventually(() ->
                assertThat(named("Weight", JTextField.class).getSelectedText()).isEqualTo("0.5"));

        robot.typeOver("0.7x");
        robot.hit("ENTER");
        eventually(() -> assertThat(
                        named("Weight", JTextField.class).getAccessibleContext().getAccessibleDescription())
                .contains("0.7x"));
        eventually(() -> assertThat(text("Weight")).isEqualTo("0.7x"));
        assertThat(design()).isEqualTo(GUARD);

        enter("Priority", "1");
        eventually(() -> assertThat(text("Weight")).isEqualTo("0.5"));
    }

    @Test
    void theRankingUnfoldsOnlyTheGoalThatTheSelectionIsIn() {
        robot.hit(Command.ADD_GOAL.shortcut());
        robot.hit(Command.ADD_SUBGROUP.shortcut());
        eventually(() -> assertThat(rows("Ranking")).contains("Any of, 1.000"));

        unfold("Listen");
        select("Loud");

        eventually(() -> assertThat(rows("Ranking")).contains("Clues, 0.800").doesNotContain("Any of, 1.000"));
    }

    private void awaitFocusOn(String name) {
        eventually(() -> assertThat(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())
                .isNotNull()
                .extracting(Component::getName)
                .isEqualTo(name));
        EventThread.awaitIdle();
    }
}
