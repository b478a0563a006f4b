package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.row;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Scenario;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Trait;
import dev.ponder.editor.Village;
import dev.ponder.editor.live.FakeGame;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JTextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests formulas' values, traits, kinds and bases in the scenario panel and on their pages. */
class SituationWindowTest extends WindowFixture {
    @BeforeEach
    void openTheVillage() throws IOException {
        open(Village.DESIGN);
    }

    private static boolean shows(String name) {
        return OnScreen.components().anyMatch(component -> name.equals(component.getName()));
    }

    @Test
    void aDerivedValueFollowsTheSlidersAndANewTargetStartsWithWhatMattersToItsKind() {
        eventually(() -> assertThat(List.of(
                        text("gold"),
                        text("target.price 1"),
                        named("target.affordable 1", JLabel.class).getText()))
                .containsExactly("8", "4", "true"));
        enter("gold", "2");
        eventually(() ->
                assertThat(named("target.affordable 1", JLabel.class).getText()).isEqualTo("false"));

        pickFrom("+ target", "wolf");
        eventually(() -> {
            assertThat(named("danger", JLabel.class).getText()).isEqualTo("0.7");
            assertThat(named("target.ferocity 3", JTextField.class).isFocusOwner())
                    .isTrue();
            assertThat(shows("target.price 3") || shows("Taken 3")).isFalse();
        });
        click("More inputs 3");
        eventually(() -> assertThat(text("target.price 3")).isEqualTo("0"));

        click("danger formula");
        eventually(() -> assertThat(text("Name")).isEqualTo("danger"));
    }

    @Test
    void aTraitsFactorShowsInTheArithmeticOfWinnersAndLosers() {
        click("Trait Lazy");
        eventually(() -> assertThat(ranking()).startsWith("Sleep → bed"));
        click("Taken 2");
        eventually(() -> assertThat(rows("Ranking"))
                .containsSequence(
                        "Sleep → bed, out: taken by another",
                        "Soft, 0.300",
                        "product 0.300 → curve 0.375 × weight 1",
                        "× Lazy 1.5 = 0.562"));
        select("Sleep");
        eventually(() ->
                assertThat(text("Arithmetic")).contains("which its curve turns into 0.375", "× Lazy 1.5 = 0.562"));

        unfold("Traits");
        select("Lazy");
        enter("Work multiplier", "2");
        click("Hide");
        assertThat(design().traits().get(0))
                .isEqualTo(new Trait("Lazy", "", List.of("Hide"), Map.of("Work", 2.0, "Sleep", 1.5)));
        eventually(() -> assertThat(rows("Ranking")).startsWith("Work, 0.800, wins"));
    }

    @Test
    void aKindsDefaultsReachItsTargets() {
        unfold("Kinds of target");
        select("bed");
        enter("Default comfort", "0.6");
        enter("Capacity", "2");
        eventually(() ->
                assertThat(shows("Sleep")).as("a link to the goal that uses it").isTrue());
        eventually(() -> {
            assertThat(text("target.comfort 2")).isEqualTo("0.6");
            assertThat(rows("Ranking")).startsWith("Sleep → bed, 0.750, wins");
        });
        click("Revert default comfort");
        assertThat(design().kinds().get(1)).isEqualTo(new TargetKind("bed").withCapacity(2));
    }

    @Test
    void aNewScenarioOnABaseKeepsOnlyItsChanges() {
        enter("gold", "1");
        pickFrom("Scenario list", "New, based on Morning");
        eventually(
                () -> assertThat(named("Name", JTextField.class).isFocusOwner()).isTrue());
        eventually(() -> assertThat(text("Inherits")).contains("hunger 30").doesNotContain("gold"));
        assertThat(design().scenarios().get(2).written()).isEqualTo(Examples.situation("{'state': {'gold': 1}}"));

        enter("target.price 1", "9");
        click("Revert gold");
        click("Update");
        assertThat(design().scenarios().get(2).written())
                .isEqualTo(Examples.situation("{'targets': [{'id': 'inn', 'state': {'price': 9}}]}"));
        click("Revert change of inn · price");
        assertThat(design().scenarios().get(2).written()).isEqualTo(Situation.DEFAULTS);

        Situation whole = state().situation();
        pick("Based on", "nothing");
        assertThat(design().scenarios().get(2)).isEqualTo(new Scenario("Morning 2", whole));
    }

    @Test
    void removingAnInheritedTargetAsksBeforeTheBaseIsDropped() {
        select("Noon");
        click("Remove target 1");
        eventually(() -> assertThat(shows("Update")).isFalse());
        click("Restore");
        assertThat(state().preview().tried()).isNull();

        click("Remove target 1");
        Situation tried = state().situation();
        click("Drop the base");
        assertThat(design().scenarios().get(1).base()).isNull();
        assertThat(design().scenarios().get(1).written()).isEqualTo(tried);
    }

    @Test
    void aLiveAgentShowsItsTraitsAndDerivedValuesWhichCannotBePinned() throws IOException {
        try (FakeGame game = new FakeGame()) {
            choose(Command.ATTACH);
            enter("Address", game.address().label());
            game.accept()
                    .send(
                            "{'profile': 'Farmer', 'traits': ['Lazy'], 'state': {'danger': 3}, 'targets': [{'id': 'w', 'kind': 'wolf'}, {'id': 'b', 'kind': 'bed', 'taken': true}]}");
            eventually(() -> {
                assertThat(text("Agent's traits")).isEqualTo("Traits: Lazy");
                assertThat(rows("Live state"))
                        .contains(
                                "hunger, 20, not sent",
                                "gold, 8, from its profile",
                                "danger, 0.7, by formula",
                                "target.ferocity, 0.7, from its kind",
                                "TARGET   b · bed · taken");
                assertThat(rows("Live state")).noneMatch(line -> line.startsWith("target.price"));
                assertThat(shows("Add them")).isFalse();
            });
            robot.click(row("Live state", "danger"));
            eventually(() -> assertThat(text("Name")).isEqualTo("danger"));
            assertThat(state().preview().debugSources().pins().keys()).isEmpty();

            click("Keep the moment");
            assertThat(design().scenarios().get(2).written())
                    .isEqualTo(state().preview().frame().situation().withState(State.EMPTY));
        }
    }
}
