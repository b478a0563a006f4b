package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.middleOf;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.program.TaskKind;
import java.awt.Point;
import java.io.IOException;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JSlider;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

/** Tests editing a task's steps, options and conditions in the window. */
class TaskWindowTest extends WindowFixture {
    private static final Design ERRAND = Examples.design("""
    'inputs': [{'name': 'hour', 'type': 'number', 'max': 24},
               {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']},
               {'name': 'at', 'type': 'vector', 'size': 2},
               {'name': 'desk', 'type': 'vector', 'size': 2}],
    'tasks': [{'name': 'Errand', 'kind': 'compound', 'steps': ['Go', 'Wait', 'Return'], 'score': {}},
              {'name': 'Go'}, {'name': 'Wait'}, {'name': 'Return'}],
    'scenarios': [{'name': 'Noon'}]
    """);

    private Task task(String name) {
        return state().catalog().task(name);
    }

    private List<String> calls(String name) {
        return task(name).body().subtasks().stream().map(Subtask::task).toList();
    }

    private static Point button(String name) {
        return middleOf(() -> named(name, JButton.class));
    }

    private void addNew(String button, String name) {
        click(button);
        eventually(() -> assertThat(
                        named("Search, or name a new task", JTextField.class).isFocusOwner())
                .isTrue());
        robot.typeOver(name);
        robot.hit("ENTER");
    }

    private static void awaitFirstOption() {
        eventually(() -> assertThat(named("Search, or name its first option", JTextField.class)
                        .isFocusOwner())
                .isTrue());
    }

    private void slideStamina(int direction) {
        Point middle = middleOf(() -> named("stamina slider", JSlider.class));
        int width = ask(() -> named("stamina slider", JSlider.class).getWidth());
        robot.press(middle);
        robot.dragTo(new Point(middle.x + direction * width / 2, middle.y));
    }

    private static void awaitOption(String taken, int number) {
        eventually(() -> assertThat(rows("Plan"))
                .anyMatch(row -> row.startsWith(taken) && !row.contains("not taken"))
                .anyMatch(row -> row.startsWith("Travel, takes option " + number)));
    }

    @Test
    void anAbstractTaskIsBuiltAndReorderedAndItsPlanFollowsASlider() throws IOException {
        open(GUARD);
        choose(Command.ADD_GOAL);
        enter("Name", "Travel");
        enter("Weight", "2");
        pick("Kind of task", "abstract: one of its options");
        awaitFirstOption();
        robot.typeOver("Walk");
        robot.hit("ENTER");
        addNew("Add option…", "Run");
        click("Option 2");
        pickFrom("Add pre", "stamina");
        pick("Pre 1 comparison", "is above");
        enter("Pre 1 value", "60");
        select("Travel");

        robot.press(button("Option 2"));
        robot.dragTo(button("Option 1"));
        robot.release();

        assertThat(calls("Travel")).containsExactly("Run", "Walk");
        assertThat(state().undoName()).isEqualTo("Move Option");
        assertThat(state().selected().name()).isEqualTo("Travel");
        click("Plan tab");
        awaitOption("Walk", 2);
        slideStamina(1);
        awaitOption("Run", 1);
        robot.release();
        slideStamina(-1);
        awaitOption("Walk", 2);
        robot.release();
    }

    @Test
    void aTaskBecomesAbstractWithItsFirstOptionOrNotAtAll() throws IOException {
        open(ERRAND);
        select("Errand");
        click("Step 1");
        pick("Kind of task", "abstract: one of its options");
        awaitFirstOption();
        robot.hit("ESCAPE");
        assertThat(design()).isEqualTo(ERRAND);
        assertThat(ask(() -> named("Kind of task", JComboBox.class).getSelectedItem()))
                .isEqualTo(TaskKind.SIMPLE);

        pick("Kind of task", "abstract: one of its options");
        robot.click(OnScreen.row("Choices", "Wait"));
        eventually(() -> assertThat(task("Go").body().options()).containsExactly(new Subtask("Wait", "")));
        assertThat(Examples.problems(design())).isEmpty();
        choose(Command.UNDO);
        assertThat(design()).isEqualTo(ERRAND);
    }

    @Test
    void theKeysMoveAndRemoveAStepAndEscapeCancelsADrag() throws IOException {
        open(ERRAND);
        select("Errand");
        robot.press(button("Move step 1"));
        robot.dragTo(button("Move step 3"));
        robot.hit("ESCAPE");
        robot.release();
        assertThat(design()).isEqualTo(ERRAND);

        robot.hit("DOWN");
        eventually(() ->
                assertThat(named("Move step 2", JButton.class).isFocusOwner()).isTrue());
        robot.hit("DOWN");
        eventually(() ->
                assertThat(named("Move step 3", JButton.class).isFocusOwner()).isTrue());
        assertThat(calls("Errand")).containsExactly("Wait", "Return", "Go");
        robot.hit("DELETE");
        assertThat(calls("Errand")).containsExactly("Wait", "Return");
        assertThat(state().undoName()).isEqualTo("Remove Step");
    }

    @Test
    void wrongArgsAreRefusedInPlaceAndRightOnesAreTidied() throws IOException {
        open(ERRAND);
        select("Errand");
        enter("Step 2 args", "[1,");
        assertThat(design()).isEqualTo(ERRAND);
        eventually(() -> assertThat(named("Step 2 args", JTextField.class)
                        .getAccessibleContext()
                        .getAccessibleDescription())
                .startsWith("it is cut short"));

        robot.typeOver("[1,2.0]");
        robot.hit("ENTER");
        assertThat(task("Errand").body().steps().get(1)).isEqualTo(new Subtask("Wait", "[1, 2]"));
        eventually(() -> assertThat(text("Step 2 args")).isEqualTo("[1, 2]"));
    }

    @Test
    void aNewStepGetsEveryKeyOfASimpleTask() throws IOException {
        open(ERRAND);
        choose(Command.ADD_STEP);
        enter("Name", "Sit");
        enter("Action", "Animate");
        enter("Args", "7");
        enter("Cost", "2");
        enter("Timeout", "5");
        pick("Helper", "no");
        click("Interruptible");
        pickFrom("Add pre", "hour");
        eventually(() -> assertThat(named("Pre 1 value", JTextField.class).isFocusOwner())
                .isTrue());
        click("Pre 1 wraps");
        pickFrom("Add while", "mood");
        pick("While 1 value", "wary");
        pickFrom("Add post", "at");
        pick("Post 1 measure", "distance");
        enter("Post 1 value", "1");
        pickFrom("Add effect", "desk");
        enter("Effect 1 y", "3");

        assertThat(task("Sit")).isEqualTo(Examples.design("""
     'tasks': [{'name': 'Sit', 'action': 'Animate', 'args': 7, 'cost': 2,
       'timeout': 5, 'helper': false, 'interruptible': false,
       'pre': [{'input': 'hour', 'period': 24, 'op': '>=', 'value': 12}],
       'while': [{'input': 'mood', 'value': 'wary'}],
       'post': [{'input': 'at', 'measure': 'distance', 'to': 'desk', 'op': '<', 'value': 1}],
       'effects': [{'input': 'desk', 'set': [0, 3]}]}]
     """).tasks().get(0));
        click("Remove while 1");
        assertThat(task("Sit").rules().invariants()).isEmpty();
    }

    @Test
    void anotherKindKeepsTheStepsAndBringsItsOwnKeys() throws IOException {
        open(ERRAND);
        select("Errand");
        pick("Kind of task", "recursive: steps, retried");
        enter("Attempts", "0");
        assertThat(task("Errand").body().attempts()).isZero();
        pick("Kind of task", "abstract: one of its options");
        click("Preempt");
        pickFrom("Add option…", "Go");
        assertThat(task("Errand").body().preempt()).isTrue();
        assertThat(calls("Errand")).containsExactly("Go", "Wait", "Return", "Go");
        assertThat(Examples.problems(design())).isEmpty();
        eventually(() -> assertThat(rows("Outline")).contains("Errand, abstract"));
    }

    @Test
    void aScenarioListsThePlanThatItExpects() throws IOException {
        open(ERRAND);
        select("Noon");
        click("Expect a plan");
        pickFrom("Add step…", "Wait");
        pickFrom("Add step…", "Go");
        robot.press(button("Move step 1"));
        robot.dragTo(button("Move step 2"));
        robot.release();
        assertThat(design().scenarios().get(0).expect().plan()).containsExactly("Go", "Wait");
        click("Accept any plan");
        assertThat(design()).isEqualTo(ERRAND);
    }
}
