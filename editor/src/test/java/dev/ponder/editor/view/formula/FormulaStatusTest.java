package dev.ponder.editor.view.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.FormulaType;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.TypedFormula;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.formula.FormulaException;
import dev.ponder.formula.Syntax;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each formula has a | at the caret. */
class FormulaStatusTest {
    private static final Design SHOP = Examples.design("""
            'inputs': [{'name': 'gold', 'type': 'number', 'default': 50}, {'name': 'at', 'type': 'vector', 'size': 2},
              {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']}, {'name': 'target.price', 'type': 'number'},
              {'name': 'edited', 'type': 'number', 'formula': '1'}, {'name': 'twice', 'type': 'number', 'formula': '2 * edited'},
              {'name': 'broken', 'type': 'number', 'formula': '1 +'}],
            'scenarios': [{'name': 'Market', 'state': {'mood': 'wary'}, 'targets': [
              {'id': 'sword', 'kind': 'ware', 'state': {'price': 40}}, {'id': 'apple', 'kind': 'ware', 'state': {'price': 5}},
              {'id': 'wolf', 'kind': 'foe', 'state': {'price': null}}]}]
            """);

    private static FormulaStatus status(String marked, String target) {
        Workspace workspace = new Workspace(Runnable::run, Runnable::run);
        workspace.open(null, SHOP);
        EditorState state = workspace.now();
        int caret = marked.indexOf('|');
        return FormulaStatus.of(
                marked.replace("|", ""),
                caret,
                caret,
                state.catalog(),
                new DerivedInputFields(new Bindings(workspace), new Place(Section.INPUT, 4)),
                formula -> new FormulaValues(formula, state.scorer(), state.situation(), target));
    }

    private static List<String> lines(String marked, String target) {
        FormulaStatus status = status(marked, target);
        return List.of(status.summary(), status.detail());
    }

    @Test
    void showsTheWholeAndThePartUnderTheCaret() {
        assertThat(lines("go|ld / target.price", "sword")).containsExactly("= 1.25 for sword", "gold = 50");
        assertThat(lines("1 + gold /| target.price", "apple"))
                .containsExactly("= 11 for apple", "gold / target.price = 10");
        assertThat(lines("1 + gold * 2|", null)).containsExactly("= 101", "gold * 2 = 100");
        assertThat(lines("mo|od == 'calm'", null)).containsExactly("= false", "mood = 'wary'");
        assertThat(lines("at + [1, gold|]", null)).containsExactly("= [1, 50]", "gold = 50");
    }

    @Test
    void listsTheInputsWhenNoPartIsChosen() {
        assertThat(lines("gold / target.price + gold", "wolf"))
                .containsExactly("= unknown for wolf", "gold = 50  ·  target.price = unknown");
    }

    @Test
    void everyPartOfAnyFormulaHasAValueAndTheWholeIsTheEngines() {
        int numbers = 0;
        for (int seed = 0; seed < 25; seed++) {
            Scorer scorer = new Scorer(RandomDesigns.secondFormat(seed));
            Situation situation = RandomDesigns.situation(scorer.design(), seed);
            ScoringContext context = ScoringContexts.of(scorer, situation);
            Blackboard target = context.targets().stream().findFirst().orElse(null);
            for (Input input :
                    scorer.design().inputs().stream().filter(Input::isDerived).toList()) {
                TypedFormula formula = TypedFormula.of(scorer.catalog(), input.formula());
                FormulaValues values =
                        new FormulaValues(formula, scorer, situation, target == null ? null : target.id());
                assertThat(partsOf(formula.formula().root()))
                        .allSatisfy(part -> assertThat(values.part(part)).containsAnyOf(" = ", " needs a target"));
                if (target != null
                        && formula.type(formula.formula().root()) == FormulaType.NUMBER
                        && scorer.value(input, context.own(), target) instanceof Value.Scalar value) {
                    assertThat(values.whole()).startsWith("= " + new PlotRange(0, 1, "").show(value.number()));
                    numbers++;
                }
            }
        }
        assertThat(numbers).isPositive();
    }

    private static Stream<Syntax> partsOf(Syntax whole) {
        return whole.parts().stream()
                .filter(part -> !(part instanceof Syntax.Option))
                .flatMap(part -> Stream.concat(Stream.of(part), partsOf(part)));
    }

    @Test
    void aFormulaThatTheEngineCannotHoldIsAMistakeWhileItIsTyped() {
        assertThat(status("1" + "*2/2".repeat(990) + "|", null).summary()).contains("nested too deep");
        assertThat(status("1" + "+2-2".repeat(990) + "|", null).summary()).isEqualTo("= 1");
    }

    @Test
    void saysWhenThereIsNoTarget() {
        assertThat(lines("gold / goalTarget.pr|ice", null))
                .containsExactly(
                        "No value: it reads a target, and this situation has none for it.",
                        "goalTarget.price needs a target");
    }

    @Test
    void goesOverTheTargetsOfAKindThatTheDesignDoesNotNameYet() {
        assertThat(lines("count('ware', target.price <| goalTarget.price)", "sword"))
                .containsExactly("= 1 for sword", "target.price < goalTarget.price = false for sword, true for apple");
        assertThat(lines("sum('bed', target.pr|ice)", null))
                .containsExactly("= 0", "target.price needs a target of the kind 'bed'");
    }

    @Test
    void pointsAtTheMistakeAndSaysHowTheFunctionIsCalled() {
        assertThat(status("1 + glod|", null).mistake())
                .extracting(FormulaException::start, FormulaException::end)
                .containsExactly(4, 8);
        assertThat(lines("clamp((gold), |", null))
                .containsExactly("A value must follow \",\"", "clamp(x, low, high): x, kept between low and high");
        assertThat(status("1 + twice", null).summary()).contains("\"twice\" reads this input");
        assertThat(status("edited", null).summary()).contains("cannot read itself");
        assertThat(status("broken", null).summary()).contains("\"broken\" has no value");
        assertThat(status("mood", null).summary()).contains("gives an option");
    }
}
