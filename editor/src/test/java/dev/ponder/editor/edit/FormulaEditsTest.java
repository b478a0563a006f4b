package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Severity;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.workspace.Document;
import dev.ponder.program.CurveType;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaEditsTest {
    private static final Design SHOP = Examples.design("""
            'inputs': [{'name': 'gold', 'type': 'number', 'max': 100}, {'name': 'at', 'type': 'vector', 'size': 2, 'min': -10, 'max': 10},
              {'name': 'target.price', 'type': 'number', 'max': 100}, {'name': 'spare', 'type': 'number', 'formula': '0'},
              {'name': 'half', 'type': 'number', 'formula': 'spare / 2'}],
            'tasks': [{'name': 'Buy', 'score': {'of': [{'input': 'half'}]}},
              {'name': 'Save', 'score': {'of': [{'name': 'Rich', 'input': 'gold', 'curve': {'type': 'linear', 'from': 20, 'to': 60}}]},
               'pre': [{'input': 'gold', 'op': '>', 'value': 5}], 'while': [{'input': 'gold', 'op': '>', 'value': 5}]}]
            """);
    private static final Place SPARE = new Place(Section.INPUT, 3);
    private static final Place ADDED = new Place(Section.INPUT, 5);
    private static final Place SAVE = new Place(Section.TASK, 1);

    private static Input spare(Design design) {
        return design.inputs().get(SPARE.index());
    }

    private static Design typed(Design start, Place place, String... formulas) {
        Design design = start;
        for (String formula : formulas) {
            design = FormulaEdits.setFormula(design, place, formula);
        }
        return design;
    }

    private static void assertSound(Design design) {
        assertThat(new Scorer(design).check().problems()).noneMatch(problem -> problem.severity() == Severity.ERROR);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            gold - target.price           ; -100 ; 100
            gold * target.price           ; 0    ; 10000
            gold / target.price           ; 0    ; 6
            max(0, gold - 95)             ; 0    ; 5
            length(at)                    ; 0    ; 16
            at * 2                        ; -20  ; 20
            count('foe')                  ; 0    ; 5
            least('foe', target.price)    ; 0    ; 100
            7                             ; 0    ; 1
            """)
    void suggestsARangeFromWhatTheFormulaReads(String formula, double min, double max) {
        assertThat(spare(typed(SHOP, SPARE, formula)))
                .extracting(Input::min, Input::max)
                .containsExactly(min, max);
    }

    @Test
    void theRangeFollowsTheFormulaUntilItIsSet() {
        Design followed = typed(SHOP, SPARE, "gold", "gold *", "gold * 2");
        assertThat(spare(followed).max()).isEqualTo(200);
        Design set = followed.replace(SPARE, spare(followed).withMax(1));
        assertThat(spare(typed(set, SPARE, "gold * 3")).max()).isEqualTo(1);
        assertThat(spare(FormulaEdits.withSuggestedRange(set, SPARE)).max()).isEqualTo(200);
    }

    @Test
    void theTypeFollowsTheFormulaButATestMayStayANumber() {
        Design test = typed(SHOP, SPARE, "gold > 1");
        assertThat(spare(test).type()).isEqualTo(InputType.BOOLEAN);
        assertThat(spare(typed(test, SPARE, "at")).width()).isEqualTo(2);
        assertThat(spare(typed(test, SPARE, "gold >")).type()).isEqualTo(InputType.BOOLEAN);
        Design asNumber = test.replace(SPARE, spare(test).withType(InputType.NUMBER));
        assertThat(spare(typed(asNumber, SPARE, "gold > 2")).type()).isEqualTo(InputType.NUMBER);
    }

    @Test
    void readingATargetRenamesTheInputAndItsReadersAndGivesTheirGoalsTargets() {
        Design design = typed(SHOP, SPARE, "gold - target.price");
        assertThat(design.inputs().subList(3, 5))
                .extracting(Input::name)
                .containsExactly("target.spare", "target.half");
        assertThat(design.tasks())
                .extracting(task -> task.settings().targets())
                .containsExactly(List.of("*"), List.of());
        assertSound(design);
    }

    @Test
    void goingOverTargetsNeedsNeitherThePrefixNorTargets() {
        Design design = NewFormulas.addConsideration(SHOP, SAVE.child(1), "sum('ware', target.price)")
                .design();
        assertThat(design.inputs().get(5).belongsToTarget()).isFalse();
        assertThat(design.tasks().get(1).settings().targets()).isEmpty();
    }

    @Test
    void aFormulaFromAFileIsSuitedInOneStep() {
        Design design =
                SHOP.replace(SPARE, spare(SHOP).withType(InputType.BOOLEAN).withFormula("target.price"));
        assertThat(FormulaEdits.isUnsuited(new Catalog(design), SPARE)).isTrue();
        assertSound(FormulaEdits.suit(design, SPARE));
    }

    @Test
    void aNewFormulaTakesOverATunedCurveAndStretchesIt() {
        Consideration rich = (Consideration) SHOP.at(SAVE.child(0));
        Design design = NewFormulas.replace(
                        SHOP, SAVE.child(0), rich.expression(), new Value.Word("gold"), InputExpression::withInput)
                .design();
        assertThat(design.inputs().get(5).formula()).isEqualTo("gold");
        assertThat(design.at(SAVE.child(0))).isEqualTo(rich.withExpression(new InputExpression("new formula")));
        assertThat(((Consideration) typed(design, ADDED, "gold / 10").at(SAVE.child(0))).curve())
                .isEqualTo(new Curve(Parametric.of(CurveType.LINEAR, 2, 6)));
        assertSound(typed(design, ADDED, "at"));
    }

    @Test
    void aNewFormulaReplacesTheInputOfOneConditionOnly() {
        InputExpression read =
                ((InputCondition) SHOP.tasks().get(1).rules().invariants().get(0)).expression();
        Design design = NewFormulas.replace(SHOP, SAVE, read, new Value.Word("gold"), InputExpression::withInput)
                .design();
        assertThat(design.tasks().get(1).rules().conditions())
                .extracting(Condition::label)
                .containsExactly("gold > 5", "new formula > 5");
        assertSound(typed(design, ADDED, "gold > target.price"));
    }

    @Test
    void anInputBecomesDerivedWithItsDefaultAsTheFormula() {
        Input at = SHOP.inputs().get(1);
        Input derived = FormulaEdits.derived(at.withDefaultValue(Value.Vector.of(1, -2.5)), true);
        assertThat(derived).isEqualTo(at.withFormula("[1, -2.5]"));
        assertThat(FormulaEdits.derived(derived, false)).isEqualTo(at);
        assertThat(ConditionEdits.changeable(SHOP)).noneMatch(Input::isDerived);
    }

    @Test
    void anyTextSurvivesSavingAndOpening(@TempDir Path folder) throws IOException {
        for (String text : List.of("", "gold +", "'open", "<html>\n\"", "1+".repeat(3000))) {
            Design design = typed(SHOP, SPARE, text);
            DesignFile.save(design, folder.resolve("shop.json"));
            assertThat(spare(Document.read(folder.resolve("shop.json")).saved()).formula())
                    .isEqualTo(text);
        }
    }
}
