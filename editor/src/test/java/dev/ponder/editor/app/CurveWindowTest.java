package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.handle;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.question;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.Examples;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.editor.workspace.Document;
import dev.ponder.program.CurveType;
import java.awt.AWTException;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.RepaintManager;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests editing a response curve in the window. */
class CurveWindowTest extends WindowFixture {
    @BeforeEach
    void openOnACurve() throws IOException {
        open(GUARD);
    }

    /** Leaves the mouse down, with the top of Tired's ramp most of the way to its foot. */
    private void flattenTheRamp() {
        Point top = handle("To");
        Point foot = handle("From");
        robot.press(top);
        robot.dragTo(InputRobot.between(top, foot, 0.4));
        robot.dragTo(InputRobot.between(top, foot, 0.7));
        eventually(() -> assertThat(ranking()).containsExactly("Patrol", "Rest", "Listen"));
    }

    @Test
    void aDragShowsEverywhereWhileTheMouseIsDown() {
        eventually(() -> assertThat(ranking()).containsExactly("Rest", "Patrol", "Listen"));
        flattenTheRamp();
        eventually(() -> {
            assertThat(Double.parseDouble(text("To"))).isCloseTo(70, within(2.0));
            assertThat(Double.parseDouble(text("High"))).isCloseTo(0.3, within(0.02));
            assertThat(rows("Outline")).contains("Evening, fails");
        });
        assertThat(state().history().undoName()).isNull();
    }

    @Test
    void whatIsPaintedInPiecesLooksAsIfPaintedWhole() throws AWTException {
        Robot eye = new Robot();
        Point top = handle("To");
        Point foot = handle("From");
        robot.press(top);
        for (double share : new double[] {0.05, 0.1, 0.4, 0.7}) {
            Design before = design();
            robot.dragTo(InputRobot.between(top, foot, share));
            eventually(() -> assertThat(design()).isNotEqualTo(before));
            assertNothingIsStale(eye);
        }
        robot.release();
        robot.hit(Command.UNDO.shortcut());
        eventually(() -> assertThat(design()).isEqualTo(GUARD));
        assertNothingIsStale(eye);
    }

    /** It looks only when no painting is due, and only once, since looking paints. */
    private void assertNothingIsStale(Robot eye) {
        for (String name : List.of("Ranking", "Outline", "Curve")) {
            boolean same = EventThread.once(() -> {
                JComponent part = named(name, JComponent.class);
                assertThat(state().isEvaluated()
                                && RepaintManager.currentManager(part)
                                        .getDirtyRegion(part)
                                        .isEmpty())
                        .isTrue();
                Rectangle area = new Rectangle(
                        part.getLocationOnScreen(), part.getVisibleRect().getSize());
                Supplier<int[]> pixels =
                        () -> eye.createScreenCapture(area).getRGB(0, 0, area.width, area.height, null, 0, area.width);
                int[] pieced = pixels.get();
                part.paintImmediately(part.getVisibleRect());
                return Arrays.equals(pieced, pixels.get());
            });
            assertThat(same).as(name).isTrue();
        }
    }

    @Test
    void whyNotCatchesUpWhileTheMouseRests() {
        flattenTheRamp();
        eventually(() -> assertThat(rows("Ranking")).anyMatch(row -> row.startsWith("No input would do, but weight")));
    }

    @Test
    void aDragIsOneUndoStep() {
        flattenTheRamp();
        robot.release();
        Design dragged = design();
        assertThat(state().history().undoName()).isEqualTo("Drag To");

        robot.hit(Command.UNDO.shortcut());
        assertThat(design()).isEqualTo(GUARD);
        assertThat(state().history().undoName()).isNull();
        eventually(() -> assertThat(ranking()).startsWith("Rest"));

        choose(Command.REDO);
        assertThat(design()).isEqualTo(dragged).isNotEqualTo(GUARD);
    }

    @Test
    void escapeCancelsADragForGood() {
        Point top = handle("To");
        Point foot = handle("From");
        flattenTheRamp();
        robot.hit("ESCAPE");
        assertThat(design()).isEqualTo(GUARD);

        robot.dragTo(InputRobot.between(top, foot, 0.5));
        robot.release();
        assertThat(design()).isEqualTo(GUARD);
        assertThat(state().history().undoName()).isNull();
        eventually(() -> assertThat(ranking()).startsWith("Rest"));
    }

    @Test
    void arrowKeysNudgeTheHandleThatWasClickedInOneUndoStep() {
        robot.click(handle("To"));
        robot.hit("RIGHT");
        robot.hit("shift RIGHT");
        eventually(() -> assertThat(text("To")).isEqualTo("11"));
        robot.hit(Command.UNDO.shortcut());
        assertThat(design()).isEqualTo(GUARD);
    }

    @ParameterizedTest
    @CsvSource({"To, soon, 0, number", "To, 100, 0, must differ", "High, 2, 1, within 0..1"})
    void aBadValueIsRefusedInPlace(String field, String typed, String kept, String why) {
        enter(field, typed);
        eventually(() -> {
            assertThat(named(field, JTextField.class).getAccessibleContext().getAccessibleDescription())
                    .contains(why);
            assertThat(text(field)).isEqualTo(typed);
            assertThat(question()).isNull();
        });
        assertThat(design()).isEqualTo(GUARD);
        robot.hit("ESCAPE");
        eventually(() -> assertThat(text(field)).isEqualTo(kept));
    }

    @Test
    void aCommaAndAPointAreTheSameUnderAGermanLocale() {
        Locale usual = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        try {
            enter("High", "0,5");
            enter("Low", "0.25");
            assertThat(((Consideration) state().selected()).curve())
                    .isEqualTo(new Curve(Parametric.of(CurveType.LINEAR, 100, 0), 0.25, 0.5));
            eventually(() -> assertThat(rows("Ranking")).contains("Rest, 0.400"));
        } finally {
            Locale.setDefault(Locale.Category.FORMAT, usual);
        }
    }

    @Test
    void aLongNameIsShownWholeAtTheCostOfItsCrumbs() {
        String name = "Near enough to care about, all told";
        Design deep = Examples.design("""
                'inputs': [{'name': 'x', 'type': 'number'}],
                'tasks': [{'name': 'A goal with a very long name', 'score': {'of': [
                  {'name': 'A group with a very long name', 'of': [{'name': 'Another with a very long name', 'of': [
                    {'name': '%s', 'input': 'x', 'curve': {'type': 'step', 'threshold': 1}}]}]}]}}]
                """.formatted(name));
        EventThread.run(() -> editor.open(Document.unsaved("deep", deep)));
        eventually(() -> {
            JTextField field = OnScreen.named("Name", JTextField.class);
            assertThat(field.getText()).isEqualTo(name);
            assertThat(field.getWidth())
                    .isGreaterThan(field.getFontMetrics(field.getFont()).stringWidth(name));
        });
    }

    @Test
    void aClickOnABarChangesNothingAndADragMovesIt() {
        Design table = Examples.design("""
                'inputs': [{'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']}],
                'tasks': [{'name': 'Rest', 'score': {'of': [
                  {'input': 'mood', 'curve': {'type': 'table', 'values': {'calm': 0.9, 'wary': 0.2}}}]}}]
                """);
        EventThread.run(() -> editor.open(Document.unsaved("table", table)));
        awaitEvaluation();
        Point inside = new Point(handle("calm").x, handle("wary").y);
        robot.click(inside);
        assertThat(design()).isEqualTo(table);
        robot.press(inside);
        robot.dragTo(new Point(inside.x, inside.y + 25));
        robot.release();
        eventually(() -> assertThat(Double.parseDouble(text("calm"))).isBetween(0.5, 0.89));
    }
}
