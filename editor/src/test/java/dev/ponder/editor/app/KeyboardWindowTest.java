package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.Showing.named;
import static dev.ponder.editor.app.Showing.rows;
import static dev.ponder.editor.app.Showing.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Expectation;
import dev.ponder.design.Group;
import dev.ponder.editor.edit.StructureEdits;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeyboardWindowTest extends WindowFixture {
    @BeforeEach
    void openTheGuard() throws IOException {
        open(GUARD);
    }

    @Test
    void aButtonThatVanishesLeavesTheFocusBesideIt() {
        enter("stamina", "70");
        click("Reset");
        awaitFocusOn("Should win…");

        click("Plan tab");
        click("Expect this plan");
        awaitFocusOn("Plan");
    }

    @Test
    void enterInANameGoesOnToThePageOrBackToTheOutline() {
        hands.hit(Command.ADD_GOAL.shortcut());
        awaitFocusOn("Name");
        hands.hit("ENTER");
        awaitFocusOn("Weight");
        eventually(() ->
                assertThat(named("Weight", JTextField.class).getSelectedText()).isEqualTo("1"));

        hands.hit(Command.ADD_TARGET_INPUT.shortcut());
        awaitFocusOn("Name");
        eventually(() ->
                assertThat(named("Name", JTextField.class).getSelectedText()).isEqualTo("new input"));

        hands.hit(Command.GO_OUTLINE.shortcut());
        awaitFocusOn("Outline");
        hands.hit(Command.RENAME.shortcut());
        awaitFocusOn("Name");
        hands.hit("ENTER");
        awaitFocusOn("Outline");
    }

    @Test
    void aFitIsAcceptedWithOneMoreKey() {
        pickFrom("Should win…", "Patrol");
        awaitEvaluation();

        hands.hit(Command.FIT.shortcut());
        awaitFocusOn("Accept");
        hands.hit("SPACE");

        eventually(() -> assertThat(rows("Outline")).contains("Evening, passes"));
    }

    @Test
    void theCurveTypesAreOneStopAndArrowsMoveAmongThem() {
        hands.hit(Command.GO_PAGE.shortcut());
        awaitFocusOn("Curve");
        hands.hit("TAB");
        awaitFocusOn("Linear");
        hands.hit("RIGHT");
        awaitFocusOn("Power");
        hands.hit("TAB");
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
                        design -> StructureEdits.replace(
                                design,
                                work().selection(),
                                design.tasks().get(0).withScore(many))));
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
        hands.hit(Command.ADD_CONSIDERATION.shortcut());
        awaitFocusOn("Search, or name a new input");
        hands.typeOver("target.size");
        hands.hit("ENTER");
        eventually(() -> assertThat(rows("Ranking")).contains("Rest, out: no target"));

        EventThread.run(() -> named("+ target", JButton.class).requestFocusInWindow());
        awaitFocusOn("+ target");
        hands.hit("SPACE");
        awaitFocusOn("target.size 1");
        hands.typeOver("1");
        hands.hit(Command.KEEP_SCENARIO.shortcut());
        awaitEvaluation();
        hands.hit(Command.EXPECT_WINNER.shortcut());
        hands.hit(Command.EXPECT_PLAN.shortcut());

        eventually(() -> assertThat(design().scenarios().get(1).expect())
                .isEqualTo(
                        Expectation.NONE.withWinner("Rest").withTarget("thing").withPlan(List.of("Rest"))));
    }

    @Test
    void aClickSelectsANumberAndRefusedTextStaysUntilAnotherEdit() {
        select("Patrol");
        hands.click(Showing.middleOf(() -> named("Weight", JTextField.class)));
        eventually(() ->
                assertThat(named("Weight", JTextField.class).getSelectedText()).isEqualTo("0.5"));

        hands.typeOver("0.7x");
        hands.hit("ENTER");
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
        hands.hit(Command.ADD_GOAL.shortcut());
        hands.hit(Command.ADD_SUBGROUP.shortcut());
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
