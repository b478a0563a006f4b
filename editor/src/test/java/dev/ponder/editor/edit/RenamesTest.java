package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.InputType;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that a rename updates every reference and changes no score. */
class RenamesTest {
    private static final Place FIRST_TASK = new Place(Section.TASK, 0);

    @Property(tries = 25, seed = "1")
    void renamingEverythingKeepsEveryScoreAndMakesNoProblem(@ForAll long seed) {
        Design original = RandomDesigns.secondFormat(seed);
        Design design = original;
        int number = 0;
        for (Place place : RandomEdits.places(original)) {
            Named named = design.at(place);
            if (named instanceof Input input && input.isTargetKind()) {
                continue;
            }
            String name = (named instanceof Input input && input.belongsToTarget() ? Input.TARGET_PREFIX : "")
                    + "renamed " + number++;
            design = Renames.rename(design, place, name);
            assertThat(design.at(place).name()).isEqualTo(name);
            for (int i = 0; named instanceof Input input && i < input.options().size(); i++) {
                design = Renames.renameOption(design, place, i, "renamed option " + i);
            }
        }
        assertThat(Examples.problems(design))
                .hasSameSizeAs(Examples.problems(original))
                .noneMatch(problem -> problem.startsWith("error"));
        assertThat(Scores.inScenarios(design)).isEqualTo(Scores.inScenarios(original));
        assertThat(passes(design)).isEqualTo(passes(original));
    }

    private static List<Boolean> passes(Design design) {
        Scorer scorer = new Scorer(design);
        return design.scenarios().stream()
                .map(scenario ->
                        ScenarioResult.of(new PlanFinder(scorer), scenario).passed())
                .toList();
    }

    @Test
    void aTargetsValueFollowsItsInputHoweverItsKeyIsSpelled() {
        Design design = Examples.design("""
        'inputs': [{'name': 'target.size', 'type': 'number'}],
        'scenarios': [{'name': 'Theft', 'targets': [{'id': 'a', 'kind': 'thief', 'state': {' SIZE ': 2}}]}]
        """);
        Design renamed = Renames.rename(design, new Place(Section.INPUT, 0), "target.height");
        assertThat(renamed.scenarios().get(0).written().targets().get(0).state().values())
                .containsOnlyKeys("height");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            x       ; coins   ; X  *x(at)+x_2                        ; coins  *x(at)+x_2
            x       ; is rich ; 1<x                                  ; 1<`is rich`
            is rich ; rich    ; not`is rich`or(`IS RICH`)            ; not rich or(rich)
            x       ; coins   ; (x + 'x'                             ; (coins + 'x'
            target.x; target.a b; goalTarget.x - target.x            ; `goalTarget.a b` - `target.a b`
            """)
    void aFormulaFollowsAnInputAndKeepsItsLayout(String before, String after, String formula, String rewritten) {
        Design design = Design.EMPTY.withInputs(
                List.of(new Input(before, InputType.NUMBER), new Input("f", InputType.NUMBER).withFormula(formula)));

        assertThat(Renames.rename(design, new Place(Section.INPUT, 0), after)
                        .inputs()
                        .get(1)
                        .formula())
                .isEqualTo(rewritten);
    }

    @Test
    void anOptionAndAKindOfOneNameAreRenamedApart() {
        String formula = "(mood == '%s') == (wish == 'wolf') and count( '%s' , target.kind != '%2$s') > 0";
        Design design = Examples.design("""
                'inputs': [{'name': 'mood', 'type': 'choice', 'options': 'wolf'}, {'name': 'wish', 'type': 'choice', 'options': 'wolf'},
                  {'name': 'target.kind', 'type': 'choice', 'options': 'wolf'}, {'name': 'f', 'type': 'boolean'}],
                'kinds': [{'name': 'wolf'}], 'tasks': [{'name': 'Flee', 'targets': 'Wolf', 'score': {}}]""");
        design = design.replace(
                new Place(Section.INPUT, 3), design.inputs().get(3).withFormula(formula.formatted("wolf", "wolf")));

        Design option = Renames.renameOption(design, new Place(Section.INPUT, 0), 0, "won't");
        Design kind = Renames.rename(design, new Place(Section.KIND, 0), "dog");

        assertThat(option.inputs().get(3).formula()).isEqualTo(formula.formatted("won''t", "wolf"));
        assertThat(kind.inputs().get(3).formula()).isEqualTo(formula.formatted("wolf", "dog"));
        assertThat(kind.tasks().get(0).settings().targets()).containsExactly("dog");
        assertThat(Renames.renameOption(design, new Place(Section.INPUT, 2), 0, "dog"))
                .isEqualTo(kind);
    }

    @Test
    void aRenamedTaskKeepsItsAction() {
        Design design = Examples.design("'tasks': [{'name': 'Rest', 'score': {}}]");
        Design twice = Renames.rename(Renames.rename(design, FIRST_TASK, "Nap"), FIRST_TASK, "Doze");
        assertThat(twice.tasks().get(0).action()).isEqualTo("Rest");
        assertThat(Renames.rename(twice, FIRST_TASK, "Rest")).isEqualTo(design);
    }

    @Test
    void theFirstNameOfANewGoalIsItsAction() {
        Design named = Renames.rename(NewEntries.addGoal(Design.EMPTY).design(), FIRST_TASK, "Rest");
        assertThat(named.tasks().get(0).action()).isEqualTo("Rest");
    }

    @Test
    void theAgentsOwnInputsFollowATask() {
        String keys = """
                'inputs': [{'name': 'agent.since.%1$s', 'type': 'number'}, {'name': 'agent.goal', 'type': 'choice', 'options': ['%1$s']}],
                'tasks': [{'name': '%1$s', 'action': 'sit', 'score': {'of': [{'input': 'agent.since.%1$s'},
                  {'input': 'agent.goal', 'curve': {'type': 'table', 'values': {'%1$s': 0.5}}}]}}]
                """;
        assertThat(Renames.rename(Examples.design(String.format(Locale.ROOT, keys, "Rest")), FIRST_TASK, "Nap"))
                .isEqualTo(Examples.design(String.format(Locale.ROOT, keys, "Nap")));
    }

    @Test
    void aNameMustBeGivenAndFreeInAnyLetterCase() {
        Catalog catalog = new Catalog(Examples.design("'tasks': [{'name': 'Rest'}, {'name': 'Patrol'}]"));
        assertThat(Renames.whyInvalid(catalog, FIRST_TASK, " ")).isEqualTo("It needs a name");
        assertThat(Renames.whyInvalid(catalog, FIRST_TASK, "PATROL")).isEqualTo("Another task has that name");
        assertThat(Renames.whyInvalid(catalog, FIRST_TASK, "REST")).isNull();
    }

    @Test
    void anUnnamedSharedConsiderationKeepsItsUsesWhenItsInputIsRenamedOrChanged() {
        Design design = Examples.design("""
                'inputs': [{'name': 'noise', 'type': 'number'}, {'name': 'light', 'type': 'number'}],
                'considerations': [{'input': 'noise'}],
                'tasks': [{'name': 'Listen', 'score': {'of': [{'use': 'noise'}]}}]
                """);
        assertThat(Examples.problems(Renames.rename(design, new Place(Section.INPUT, 0), "sound")))
                .isEmpty();

        Consideration reread = InputExpressionEdits.withExpression(
                (Consideration) design.shared().get(0), new InputExpression("light"), new Catalog(design));
        assertThat(Examples.problems(design.withShared(List.of(reread)))).isEmpty();
    }
}
