package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the clipboard's text format. */
class ClipboardJsonTest {
    static EditResult paste(Design design, Place near, String text) {
        return Paste.of(design, near, ClipboardJson.read(text), false).result();
    }

    @Property(tries = 40, seed = "2")
    void aGoalPastedIntoAnEmptyDesignRanksTheSame(@ForAll long seed) {
        Design design = RandomDesigns.secondFormat(seed).withKinds(List.of());
        Situation situation =
                RandomDesigns.situation(design, seed).withProfile(null).withTraits(List.of());
        for (int i = 0; i < design.tasks().size(); i++) {
            Task task = design.tasks().get(i);
            EditResult pasted = paste(
                    Design.EMPTY, Place.DESIGN, ClipboardJson.copy(new Catalog(design), new Place(Section.TASK, i)));
            assertThat(pasted.design().at(pasted.place())).isEqualTo(task);
            assertThat(Examples.problems(pasted.design())).isEmpty();
            assertThat(rows(pasted.design(), situation, task)).isEqualTo(rows(design, situation, task));
        }
    }

    private static List<String> rows(Design design, Situation situation, Task task) {
        return new Scorer(design)
                .rank(situation).rows().stream()
                        .filter(row -> row.name().equals(task.name()))
                        .map(Scores::of)
                        .toList();
    }

    @Property(tries = 15, seed = "3")
    void anyMemberCanBePastedIntoANewGoalOfAnotherDesign(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        EditResult goal = NewEntries.addGoal(Design.EMPTY);
        for (Place place : RandomEdits.places(design)) {
            if (design.at(place) instanceof Member member) {
                EditResult pasted = paste(goal.design(), goal.place(), ClipboardJson.copy(new Catalog(design), place));
                assertThat(pasted.design().at(pasted.place())).isEqualTo(member);
                assertThat(Examples.problems(pasted.design())).isEmpty();
            }
        }
    }

    @Test
    void aCopyTakesAlongItsKindsItsBasesAndWhatItsFormulasRead() {
        Catalog source = new Catalog(Examples.design("""
                'inputs': [{'name': 'gold', 'type': 'number'}, {'name': 'target.price', 'type': 'number'}, {'name': 'spare', 'type': 'number'},
                  {'name': 'target.cheap', 'type': 'boolean', 'formula': 'target.price < gold'}],
                'kinds': [{'name': 'inn', 'state': {'price': 2}}, {'name': 'well'}],
                'tasks': [{'name': 'Eat', 'targets': 'inn', 'score': {'of': [{'input': 'target.cheap'}]}}],
                'profiles': [{'name': 'Miser', 'base': 'Merchant'}, {'name': 'Merchant'}],
                'scenarios': [{'name': 'Dusk', 'base': 'Day'}, {'name': 'Day'}]"""));
        Design pasted = Examples.design("'inputs': [{'name': 'gold', 'type': 'boolean'}]");
        for (Section section : List.of(Section.TASK, Section.PROFILE, Section.SCENARIO)) {
            pasted = paste(pasted, Place.DESIGN, ClipboardJson.copy(source, new Place(section, 0)))
                    .design();
        }

        assertThat(Examples.problems(pasted)).isEmpty();
        assertThat(pasted.inputs())
                .extracting(Input::name)
                .containsExactlyInAnyOrder("gold", "gold 2", "target.price", "target.cheap");
        assertThat(new Catalog(pasted).input("target.cheap").formula()).isEqualTo("target.price < `gold 2`");
        assertThat(pasted.kinds()).containsExactly(source.kind("inn"));
    }

    @Test
    void aSecondCopyGetsANameOfItsOwnAndTheSameAction() {
        Design design = Examples.design("'tasks': [{'name': 'Rest', 'score': {}}]");
        Place rest = new Place(Section.TASK, 0);
        Design pasted = paste(design, rest, ClipboardJson.copy(new Catalog(design), rest))
                .design();
        assertThat(pasted.tasks()).extracting(Task::name).containsExactly("Rest", "Rest 2");
        assertThat(pasted.tasks()).extracting(Task::action).containsOnly("Rest");
    }

    @Test
    void anEntryLiftedFromAFileIsPastedWithItsComma() {
        assertThat(paste(Design.EMPTY, Place.DESIGN, "  {\"name\": \"noise\", \"type\": \"number\"},\n")
                        .design()
                        .inputs())
                .containsExactly(new Input("noise", InputType.NUMBER));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "hello",
                "[1, 2]",
                "{\"item\": 3}",
                "{\"use\": \"Near\"}",
                "{\"name\": \"x\", \"type\": \"colour\"}"
            })
    void otherTextIsRefused(String text) {
        assertThatThrownBy(() -> paste(Design.EMPTY, Place.DESIGN, text)).isInstanceOf(UnreadableException.class);
    }
}
