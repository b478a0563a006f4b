package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.components;
import static dev.ponder.editor.app.OnScreen.question;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.row;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.file.DesignJson;
import java.awt.Point;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests selecting and editing through the outline. */
class OutlineWindowTest extends WindowFixture {
    private static final String MARKUP = "<html><b>x";

    @BeforeEach
    void openTheGuard() throws IOException {
        open(GUARD);
    }

    @Test
    void aRenameCarriesItsUses() {
        select("Rest");
        enter("Name", "Nap");
        unfold("Inputs");
        select("stamina");
        enter("Name", "energy");

        assertThat(design().profiles().get(0).tasks()).containsExactly("Nap");
        assertThat(design().scenarios().get(0).expect().winner()).isEqualTo("Nap");
        assertThat(DesignJson.text(design())).doesNotContain("stamina");
        assertThat(Examples.problems(design())).isEmpty();
        eventually(() -> {
            assertThat(rows("Ranking")).contains("Nap, 0.600, wins");
            assertThat(rows("Outline")).contains("Evening, passes");
            assertThat(text("energy")).isEqualTo("40");
        });
    }

    @Test
    void aNewSubgroupIsNamedAtOnce() {
        select("Patrol");
        click("Add subgroup");
        eventually(() -> assertThat(OnScreen.named("Name", JTextField.class).isFocusOwner())
                .isTrue());
    }

    @Test
    void theCurveOfANewInputFollowsItsRangeAndTypeButOthersStay() {
        select("Patrol");
        pickFrom("Add consideration…", "A new input…");
        enter("Name", "fear");
        enter("Max", "80");
        enter("fear", "20");
        eventually(() -> assertThat(rows("Ranking")).contains("Patrol, 0.125"));
        pick("Type", "choice");
        assertThat(Examples.problems(design())).isEmpty();

        select("noise");
        enter("Max", "5");
        assertThat(design().tasks().get(2)).isEqualTo(GUARD.tasks().get(2));
    }

    @Test
    void aNameThatIsTakenIsRefused() {
        select("Rest");
        enter("Name", "patrol");
        eventually(() -> assertThat(text("Name")).isEqualTo("patrol"));
        robot.hit("ESCAPE");
        eventually(() -> assertThat(text("Name")).isEqualTo("Rest"));
        assertThat(design()).isEqualTo(GUARD);
    }

    @Test
    void aRowIsDraggedIntoASubgroup() {
        unfold("Listen");
        Point group = row("Outline", "Clues");
        robot.press(row("Outline", "Loud"));
        robot.dragTo(group);
        robot.release();

        List<Member> members = design().tasks().get(2).score().members();
        assertThat(members).extracting(Member::name).containsExactly("Clues");
        assertThat(((Group) members.get(0)).members()).extracting(Member::name).containsExactly("Faint", "Loud");
        eventually(() -> assertThat(rows("Ranking")).contains("Listen, 0.800, wins"));

        choose(Command.UNDO);
        assertThat(design()).isEqualTo(GUARD);
    }

    @Test
    void deletingWhatIsInUseSaysWhere() {
        select("Rest");
        choose(Command.DELETE);
        eventually(() -> assertThat(labels())
                .anyMatch(text -> text.contains("profile \"Lazy\""))
                .anyMatch(text -> text.contains("scenario \"Evening\"")));
        answer("Delete task \"Rest\"", "Cancel");
        assertThat(design()).isEqualTo(GUARD);
    }

    @Test
    void aNameThatLooksLikeHtmlIsShownAsText() {
        select("Rest");
        enter("Name", MARKUP);
        eventually(() -> assertThat(ranking()).startsWith(MARKUP));
        assertNoHtml();

        select("Tired");
        eventually(() -> assertThat(labels()).contains(MARKUP));
        assertNoHtml();

        unfold("Profiles");
        select("Lazy");
        eventually(() -> assertThat(labels()).contains(MARKUP));
        assertNoHtml();

        select("Evening");
        assertNoHtml();

        select(MARKUP);
        choose(Command.DELETE);
        eventually(() -> assertThat(question()).contains(MARKUP));
        assertNoHtml();
    }

    private static List<String> labels() {
        return components()
                .map(component -> component instanceof JLabel label
                        ? label.getText()
                        : component instanceof AbstractButton button ? button.getText() : null)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Swing keeps the rendering of what it took for HTML in a client property, also on a list's renderer. */
    private static void assertNoHtml() {
        EventThread.run(() -> assertThat(components().flatMap(OnScreen::inside).distinct())
                .isNotEmpty()
                .allSatisfy(component -> {
                    assertThat(component.getClientProperty(BasicHTML.propertyKey))
                            .isNull();
                    assertThat(BasicHTML.isHTMLString(component.getToolTipText()))
                            .isFalse();
                }));
    }
}
