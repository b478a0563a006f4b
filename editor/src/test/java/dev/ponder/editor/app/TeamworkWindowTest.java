package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.edit.GoalColors;
import dev.ponder.editor.edit.GoalNumber;
import dev.ponder.file.DesignJson;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import javax.swing.JRadioButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests comparing and merging versions, and working on many goals in the outline. */
class TeamworkWindowTest extends WindowFixture {
    private static final int REST = 0;
    private static final int PATROL = 1;
    private static final int LISTEN = 2;

    @BeforeEach
    void openTheGuard() throws IOException {
        open(GUARD);
    }

    private static Design weighted(Design design, int goal, double weight) {
        return design.replace(
                new Place(Section.TASK, goal),
                GoalNumber.WEIGHT.set(design.tasks().get(goal), weight));
    }

    private void setWeight(String goal, String weight) {
        select(goal);
        enter("Weight", weight);
    }

    @Test
    void aComparisonListsChangesAndFlipsAndTakesOneBack() {
        setWeight("Patrol", "3");
        setWeight("Listen", "0.7");
        choose(Command.COMPARE_SAVED);
        eventually(() -> assertThat(rows("Changes")).hasSize(2));
        eventually(
                () -> assertThat(rows("What they do")).anyMatch(row -> row.contains("Rest") && row.contains("Patrol")));

        robot.click(OnScreen.row("Changes", "Patrol:"));
        click("Take back");
        assertThat(design()).isEqualTo(weighted(GUARD, LISTEN, 0.7));
        eventually(() -> assertThat(rows("Changes")).singleElement().asString().startsWith("Listen"));
    }

    @Test
    void unsavedEditsMergeWithAChangeOnDiskAndEachConflictIsAsked() throws IOException {
        setWeight("Rest", "2");
        setWeight("Patrol", "3");
        DesignFile.save(weighted(weighted(GUARD, PATROL, 4), LISTEN, 5), file());
        answer("has changed on disk", "Merge");
        robot.click(OnScreen.middleOf(() -> OnScreen.components()
                .filter(it -> it instanceof JRadioButton && it.getName().startsWith("On disk"))
                .findFirst()
                .orElseThrow(AssertionError::new)));
        answer("1 change conflicts", "Merge");
        eventually(() ->
                assertThat(design()).isEqualTo(weighted(weighted(weighted(GUARD, REST, 2), PATROL, 4), LISTEN, 5)));
        assertThat(state().isUnsaved()).isTrue();
    }

    @Test
    void theSidesOfConflictMarkersAreMergedAndASaveReplacesThem() throws IOException {
        Files.writeString(
                file(),
                "<<<<<<< HEAD\n%s||||||| base\n%s=======\n%s>>>>>>> topic\n"
                        .formatted(
                                DesignJson.text(weighted(GUARD, REST, 2)),
                                DesignJson.text(GUARD),
                                DesignJson.text(weighted(GUARD, LISTEN, 5))));
        answer("conflict markers", "Merge");
        Design merged = weighted(weighted(GUARD, REST, 2), LISTEN, 5);
        eventually(() -> assertThat(design()).isEqualTo(merged));

        choose(Command.SAVE);
        eventually(() -> assertThat(file()).hasContent(DesignJson.text(merged)));
    }

    @Test
    void severalGoalsAreEditedFiledMutedAndDeletedTogether() {
        select("Rest");
        robot.clickHolding(KeyEvent.VK_CONTROL, OnScreen.row("Outline", "Listen"));
        enter("Weight", "*2");
        assertThat(design())
                .isEqualTo(weighted(
                        weighted(GUARD, REST, 2),
                        LISTEN,
                        2 * GUARD.tasks().get(LISTEN).settings().weight()));

        enter("Folder", "Idle");
        eventually(() -> assertThat(rows("Outline")).anyMatch(row -> row.startsWith("Idle, 2")));
        choose(Command.MUTE);
        eventually(() -> assertThat(OnScreen.ranking()).containsExactly("Patrol"));

        int color = GoalColors.rgb(GUARD, PATROL, true);
        choose(Command.DELETE);
        answer("Delete these 2", "Delete");
        assertThat(state().catalog().goalNames()).containsExactly("Patrol");
        assertThat(GoalColors.rgb(design(), 0, true)).isEqualTo(color);
    }

    @Test
    void aGoalThatIsDraggedOntoAFolderIsFiledThere() {
        select("Listen");
        robot.hit(Command.GO_ANYWHERE.shortcut());
        enter("Go to a goal, curve, input, scenario or command", "move to fo");
        enter("Choose a folder, or type a new one", "Senses");

        robot.press(OnScreen.row("Outline", "Patrol"));
        robot.dragTo(OnScreen.row("Outline", "Senses"));
        robot.release();
        assertThat(state().catalog().task("Patrol").folder()).isEqualTo("Senses");
    }

    @Test
    void goToAnythingPutsALeadingMatchBeforeOneWithinAName() {
        robot.hit(Command.GO_ANYWHERE.shortcut());
        robot.type("st");
        eventually(() -> assertThat(rows("Choices").get(0)).startsWith("stamina"));
        robot.hit("ENTER");
        eventually(() -> assertThat(OnScreen.text("Name")).isEqualTo("stamina"));
    }
}
