package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.handle;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.nio.file.Path;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Follows docs/tutorial.md in the window, and takes its pictures. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class TutorialPictures extends WindowFixture {
    @Test
    void aShopkeeperIsDesignedFromNothing() throws Exception {
        start();
        choose(Command.NEW);
        addInputs();
        addThreeGoals();
        Screenshots.shoot(editor.window(), "tutorial-curve");
        addSubgroup();
        Screenshots.shoot(editor.window(), "tutorial-subgroup");
        addTargets();
        Screenshots.shoot(editor.window(), "tutorial-targets");
        addPlan();
        Screenshots.shoot(editor.window(), "tutorial-plan");
        breakAScenario();
        Screenshots.shoot(editor.window(), "tutorial-failure");
        undoAndSave();
    }

    private void addInputs() {
        add(Command.ADD_INPUT, "tiredness");
        add(Command.ADD_INPUT, "dirt");
        add(Command.ADD_INPUT, "stock");
        enter("Max", "100");
        enter("Default", "100");
        add(Command.ADD_INPUT, "hour");
        enter("Max", "24");
        enter("Default", "12");
        add(Command.ADD_INPUT, "hasCrate");
        pick("Type", "boolean");
    }

    private void addThreeGoals() {
        add(Command.ADD_GOAL, "Idle");
        enter("Weight", "0.2");
        add(Command.ADD_GOAL, "Restock");
        consider("stock", "Shelves are bare");
        click("Invert");
        add(Command.ADD_GOAL, "Rest");
        consider("tiredness", "Worn out");
        click("Logistic");
        Point middle = handle("Midpoint");
        robot.press(middle);
        robot.dragTo(new Point(middle.x + 130, middle.y));
        robot.release();
        enter("Steepness", "12");
        eventually(() -> assertThat(ranking()).startsWith("Idle"));
        enter("tiredness", "0.8");
        eventually(() -> assertThat(ranking()).startsWith("Rest"));
    }

    private void addSubgroup() {
        click("Reset");
        add(Command.ADD_GOAL, "Sweep");
        consider("dirt", "Dirty");
        click("Up to level 1");
        click("Add subgroup");
        name("Shop is shut");
        consider("hour", "Early");
        click("Step");
        enter("Threshold", "9");
        click("Invert");
        consider("hour", "Late");
        click("Step");
        enter("Threshold", "18");
        click("Up to level 1");
        enter("dirt", "0.8");
        eventually(() -> assertThat(ranking()).startsWith("Idle"));
        enter("hour", "19");
        keepAndExpect("Sweep");
    }

    private void addTargets() {
        add(Command.ADD_INPUT, "target.waited");
        enter("Max", "60");
        add(Command.ADD_GOAL, "Serve");
        enter("Weight", "2");
        enter("Targets", "customer");
        consider("target.waited", "Kept waiting");
        enter("Low", "0.5");
        click("+ target");
        enter("target.waited 1", "10");
        click("+ target");
        enter("target.waited 2", "45");
        keepAndExpect("Serve");
        assertThat(design().scenarios().get(1).expect().target()).isEqualTo("customer 2");
    }

    private void addPlan() {
        pickFrom("Scenario list", "Default values");
        enter("stock", "20");
        keepAndExpect("Restock");
        select("Restock");
        pick("Kind of task", "compound: steps in order");
        addStep("FillShelf");
        addStep("PriceGoods");
        click("Step 1");
        pickFrom("Add pre", "hasCrate");
        eventually(() -> assertThat(OnScreen.text("Ranking notice")).startsWith("Restock cannot be planned"));
        add(Command.ADD_STEP, "FetchCrate");
        pickFrom("Add post", "hasCrate");
        select("Restock");
        click("Plan tab");
        click("Expect this plan");
        eventually(() -> assertThat(design().scenarios().get(2).expect().plan())
                .containsExactly("FetchCrate", "FillShelf", "PriceGoods"));
    }

    private void breakAScenario() {
        select("Time to Serve");
        robot.hit(Command.PLAN.shortcut());
        select("Serve");
        enter("Weight", "0.5");
        eventually(() -> assertThat(rows("Outline")).contains("Time to Serve, fails"));
    }

    private void undoAndSave() throws Exception {
        choose(Command.UNDO);
        eventually(() -> assertThat(rows("Outline"))
                .contains("Time to Sweep, passes", "Time to Serve, passes", "Time to Restock, passes"));
        Path file = folder.resolve("shopkeeper.ponder.json");
        choose(Command.SAVE);
        nameFile(file);
        eventually(() -> assertThat(file).content().contains("FetchCrate"));
    }

    private void add(Command command, String name) {
        robot.hit(command.shortcut());
        name(name);
    }

    private void consider(String input, String name) {
        robot.hit(Command.ADD_CONSIDERATION.shortcut());
        robot.click(OnScreen.row("Choices", input));
        name(name);
    }

    private void addStep(String name) {
        click("Add step…");
        typeWhereTheFocusGoes("Search, or name a new task", name);
    }

    private void name(String name) {
        typeWhereTheFocusGoes("Name", name);
    }

    private void typeWhereTheFocusGoes(String field, String text) {
        eventually(
                () -> assertThat(named(field, JTextField.class).isFocusOwner()).isTrue());
        robot.typeOver(text);
        robot.hit("ENTER");
    }

    private void keepAndExpect(String winner) {
        awaitEvaluation();
        click("Keep as scenario");
        awaitEvaluation();
        click("Expect winner");
        eventually(() -> assertThat(rows("Outline")).contains("Time to " + winner + ", passes"));
    }
}
