package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.handle;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Section;
import java.awt.Point;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

/** Tests editing for one profile, and the page of a profile, in the window. */
class ProfileWindowTest extends WindowFixture {
    /** At 55 health Fight scores 0.55 and Flee nothing; for a coward Flee scores 0.7. */
    static final Design GUARDS = Examples.design("""
            'name': 'Guards',
            'inputs': [{'name': 'health', 'type': 'number', 'max': 100, 'default': 55},
                       {'name': 'threat', 'type': 'number', 'default': 1}],
            'considerations': [{'name': 'In danger', 'input': 'threat'}],
            'tasks': [
              {'name': 'Flee', 'score': {'of': [
                {'name': 'Hurt', 'input': 'health', 'curve': {'type': 'linear', 'from': 50, 'to': 10}}, {'use': 'In danger'}]}},
              {'name': 'Fight', 'score': {'of': [
                {'name': 'Healthy', 'input': 'health', 'curve': {'type': 'linear', 'from': 0, 'to': 100}}, {'use': 'In danger'}]}},
              {'name': 'Patrol', 'weight': 0.2, 'score': {}}],
            'profiles': [
              {'name': 'Guard', 'overrides': [{'task': 'Patrol', 'weight': 0.4}]},
              {'name': 'Coward', 'base': 'Guard', 'overrides': [
                {'task': 'Flee', 'member': ['Hurt'], 'curve': {'type': 'linear', 'from': 90, 'to': 40}},
                {'task': 'Fight', 'minScore': 0.5}]}],
            'scenarios': [{'name': 'Ambush'}, {'name': 'A coward in an ambush', 'profile': 'Coward'}]
            """);

    private static final Place HURT = new Place(Section.TASK, 0).child(0);

    private Profile profile(String name) {
        return state().catalog().profile(name);
    }

    @Test
    void aDragForOneProfileIsAnOverrideThatTheRankingShows() throws IOException {
        open(GUARDS);
        pick("Editing for", "Guard");
        robot.press(handle("From"));
        Point foot = handle("From");
        robot.dragTo(new Point(foot.x + (foot.x - handle("To").x) * 6 / 5, foot.y));
        eventually(() -> assertThat(ranking()).containsExactly("Fight", "Flee", "Patrol"));
        robot.release();
        assertThat(design().tasks()).isEqualTo(GUARDS.tasks());
        assertThat(profile("Guard").overrides().get(1).member()).containsExactly("Hurt");
        assertThat(state().undoName()).isEqualTo("Drag From for Guard");
        eventually(() -> {
            assertThat(rows("Outline")).contains("Flee, overridden", "Hurt, overridden", "Fight");
            assertThat(text("Edit scope")).contains("only Guard and the profiles based on it");
            assertThat(named("Input", JComponent.class).isEnabled()).isFalse();
        });

        click("Revert");
        assertThat(design()).isEqualTo(GUARDS);
        robot.hit(Command.UNDO.shortcut());
        click("Apply to base");
        assertThat(design().profiles()).isEqualTo(GUARDS.profiles());
        assertThat(design().member(HURT)).isNotEqualTo(GUARDS.member(HURT));
    }

    @Test
    void fieldsAndMutingFollowTheModeAndOneOverrideAmongSeveralIsApplied() throws IOException {
        open(GUARDS);
        pick("Editing for", "Coward");
        robot.hit(Command.MUTE.shortcut());
        assertThat(profile("Coward").overrides().get(0).muted()).isTrue();
        select("Fight");
        enter("Weight", "3");
        eventually(() -> {
            assertThat(named("Overridden", JLabel.class).getText()).isEqualTo("overridden: weight, min score");
            assertThat(named("Weight", JTextField.class).getToolTipText()).contains("without that it is 1");
            assertThat(named("Apply to base", JButton.class).getText()).isEqualTo("Apply to Guard");
            assertThat(Stream.of("Muted", "Targets", "Combine"))
                    .noneMatch(name -> named(name, JComponent.class).isEnabled());
        });
        click("Apply to base");
        click("Weight");
        assertThat(profile("Guard").overrides().get(1))
                .isEqualTo(ProfileOverride.NONE.withTask("Fight").withWeight(3.0));
        assertThat(profile("Coward").overrides().get(1).keys()).containsExactly("minScore");
        assertThat(design().tasks()).isEqualTo(GUARDS.tasks());

        click("Back to everyone");
        eventually(() -> assertThat(text("Weight")).isEqualTo("1"));
    }

    @Test
    void editingEveryoneWarnsWhenTheRankedProfileOverridesIt() throws IOException {
        open(GUARDS);
        pickFrom("Scenario list", "A coward in an ambush");
        eventually(() -> assertThat(text("Edit scope")).contains("The ranking shows Coward, which has its own curve"));
        click("Edit for the ranked profile");
        eventually(() -> assertThat(text("From")).isEqualTo("90"));
        select("In danger");
        eventually(() -> assertThat(text("Edit scope")).contains("in all its uses, but only for Coward"));
        enter("High", "0.5");
        assertThat(profile("Coward").overrides().get(2).use()).isEqualTo("In danger");
        assertThat(design().shared()).isEqualTo(GUARDS.shared());
    }

    @Test
    void theProfilesPageSetsDefaultsAndLeadsToEachOverride() throws IOException {
        open(GUARDS);
        unfold("Profiles");
        select("Guard");
        eventually(
                () -> assertThat(named("Base", JComboBox.class).getItemCount()).isEqualTo(1));
        pickFrom("Add default…", "health");
        enter("health default", "20");
        select("Coward");
        eventually(() -> {
            assertThat(text("Inherited")).isEqualTo("It inherits from Guard: its goals, 1 default, 1 override.");
            assertThat(text("health default")).isEqualTo("20");
        });
        click("Revert Fight min score");
        assertThat(profile("Coward").overrides()).hasSize(1);
        click("Flee › Hurt");
        assertThat(state().selection()).isEqualTo(HURT);
        eventually(() -> assertThat(rows("Ranking")).anyMatch(row -> row.startsWith("Flee, 1.000")));
    }

    @Test
    void aDesignWithMistakenProfilesOpensAndOneWithNoneShowsNoBar() throws IOException {
        open(GUARDS.withProfiles(List.of(new Profile("Guard")
                .withBase("Guard")
                .withOverrides(List.of(ProfileOverride.NONE.withTask("Gone").withWeight(2.0))))));
        unfold("Profiles");
        select("Guard");
        click("Edit for this profile");
        click("Remove");
        assertThat(profile("Guard").overrides()).isEmpty();
        EventThread.run(() -> editor.workspace().edit("Delete", design -> design.withProfiles(List.of())));
        eventually(
                () -> assertThat(OnScreen.components().map(JComponent::getName)).doesNotContain("Editing for"));
    }
}
