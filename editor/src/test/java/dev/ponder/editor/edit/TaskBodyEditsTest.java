package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.TaskKind;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests editing a task's kind, steps, options and args. */
class TaskBodyEditsTest {
    private static final Design DESIGN = Examples.design("""
    'tasks': [
      {'name': 'Hunt', 'kind': 'abstract', 'preempt': true, 'options': ['Shoot', 'Wait'], 'score': {}},
      {'name': 'Shoot', 'kind': 'recursive', 'attempts': 5, 'steps': ['Aim', {'task': 'wait', 'args': 2}]},
      {'name': 'Wait', 'action': 'Idle', 'args': 1, 'cost': 3},
      {'name': 'Aim'},
      {'name': 'Sleep', 'score': {}}]
    """);

    private static Place task(int index) {
        return new Place(Section.TASK, index);
    }

    @Test
    void stepsBecomeOptionsAndComeBack() {
        Design changed = TaskBodyEdits.withKind(DESIGN, task(1), TaskKind.ABSTRACT);
        List<Subtask> calls = DESIGN.tasks().get(1).body().steps();
        assertThat(changed.tasks().get(1).body().options()).isEqualTo(calls);
        assertThat(TaskBodyEdits.withKind(changed, task(1), TaskKind.COMPOUND)
                        .tasks()
                        .get(1)
                        .body()
                        .steps())
                .isEqualTo(calls);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void noKindIsLeftWithAKeyThatItDoesNotUse(int index) {
        for (TaskKind kind : TaskKind.values()) {
            Design changed = TaskBodyEdits.withKind(DESIGN, task(index), kind);
            assertThat(changed.tasks().get(index).body().kind()).isEqualTo(kind);
            assertThat(Examples.problems(changed)).isSubsetOf("error: task 'Wait': an abstract task needs options");
        }
    }

    @Test
    void theKindThatATaskHasChangesNothing() {
        for (int i = 0; i < DESIGN.tasks().size(); i++) {
            assertThat(TaskBodyEdits.withKind(
                            DESIGN, task(i), DESIGN.tasks().get(i).body().kind()))
                    .isEqualTo(DESIGN);
        }
    }

    @Test
    void aTaskCanRunNeitherItselfNorWhatRunsIt() {
        assertThat(TaskBodyEdits.callable(DESIGN, DESIGN.tasks().get(3)))
                .extracting(Task::name)
                .containsExactly("Wait", "Sleep");
    }

    @Test
    void aNewTaskGetsANameOfItsOwn() {
        Design changed = TaskBodyEdits.callingNew(TaskBodyEdits.callingNew(DESIGN, task(0), ""), task(0), "");
        assertThat(changed.tasks().get(0).body().options())
                .extracting(Subtask::task)
                .containsExactly("Shoot", "Wait", "New step", "New step 2");
        assertThat(Examples.problems(changed)).isEmpty();
    }

    @Test
    void neitherGoalsNorOptionsHelpByDefault() {
        assertThat(DESIGN.tasks().stream().filter(task -> new Catalog(DESIGN).helpsByDefault(task)))
                .extracting(Task::name)
                .containsExactly("Aim");
    }

    @Test
    void argsAreSpelledAsInAFile() {
        assertThat(TaskBodyEdits.args("{ \"a\":2.0,\"b\":[1,2,] }")).isEqualTo("{\"a\": 2, \"b\": [1, 2]}");
        assertThat(TaskBodyEdits.args("null")).isEmpty();
        assertThat(TaskBodyEdits.args(" ")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{seconds: 2}", "{\"a\": 1", "1 2", "radio", "{\"a\": 1, \"a\": 2}"})
    void argsThatAreNotJsonAreRefused(String typed) {
        assertThatThrownBy(() -> TaskBodyEdits.args(typed)).isInstanceOf(UnreadableException.class);
    }

    @Test
    void argsAreNoDeeperThanAFileCanHold() {
        String deepest = "[".repeat(195) + "]".repeat(195);
        Design design = DESIGN.replace(
                task(1),
                TaskBodyEdits.withCalls(
                        DESIGN.tasks().get(1), calls -> List.of(new Subtask("Wait", TaskBodyEdits.args(deepest)))));
        assertThat(DesignJson.read(new JsonText("saved", DesignJson.text(design)).value()))
                .isEqualTo(design);
        assertThatThrownBy(() -> TaskBodyEdits.args("[" + deepest + "]")).hasMessageContaining("nested too deep");
    }

    @Property(tries = 60, seed = "1")
    void editsOfThePlannersKeysKeepASoundDesignSoundAndFitToSave(@ForAll long seed) {
        Design design = NewEntries.addStep(RandomDesigns.design(seed)).design();
        RandomEdits edits = new RandomEdits(seed);
        Random random = new Random(seed);
        for (int i = 0; i < 20; i++) {
            List<Supplier<Design>> offered =
                    edits.planning(design, task(random.nextInt(design.tasks().size())));
            design = offered.get(random.nextInt(offered.size())).get();
            assertThat(Examples.problems(design))
                    .noneMatch(problem -> problem.startsWith("error") && !problem.endsWith("needs options"));
            assertThat(DesignJson.read(new JsonText("saved", DesignJson.text(design)).value()))
                    .isEqualTo(design);
        }
    }
}
