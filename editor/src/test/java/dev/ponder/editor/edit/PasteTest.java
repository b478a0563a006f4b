package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.SearchMonitor;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests which entries a paste reuses, adds and renames. */
class PasteTest {
    private static final Place FIRST_TASK = new Place(Section.TASK, 0);
    private static final Design GUARD = Examples.design("""
            'inputs': [{'name': 'stamina', 'type': 'number', 'max': 100, 'default': 40}],
            'considerations': [{'name': 'Tired', 'input': 'stamina', 'curve': {'type': 'linear', 'from': 100, 'to': 0}}],
            'tasks': [{'name': 'Rest', 'score': {'of': [{'use': 'Tired'}]}}]
            """);
    private static final Design FOX =
            GUARD.withTasks(List.of()).withInputs(List.of(new Input("stamina", InputType.NUMBER)));
    private static final Design COOK = Examples.design("""
            'inputs': [{'name': 'fire', 'type': 'boolean'}, {'name': 'wood', 'type': 'number', 'max': 9},
                       {'name': 'clean', 'type': 'boolean'}],
            'tasks': [{'name': 'Cook', 'score': {}, 'kind': 'compound', 'steps': ['Boil']},
                      {'name': 'Boil', 'pre': [{'input': 'fire'}]},
                      {'name': 'Light', 'pre': [{'input': 'wood', 'op': '>=', 'value': 1}], 'post': [{'input': 'fire'}]},
                      {'name': 'Chop', 'effects': [{'input': 'wood', 'add': 1}]},
                      {'name': 'Burn the barn', 'helper': false, 'post': [{'input': 'fire'}]},
                      {'name': 'Sweep', 'post': [{'input': 'clean'}]}]
            """);

    private static Paste paste(Design from, Place place, Design into, boolean preferExisting) {
        return Paste.of(
                into, Place.DESIGN, ClipboardJson.read(ClipboardJson.copy(new Catalog(from), place)), preferExisting);
    }

    private static List<String> planOfLastGoal(Design design) {
        Scorer scorer = new Scorer(design);
        return PlannedGoal.of(new PlanFinder(scorer, SearchMonitor.limit(1_000_000)), scorer.rank(Situation.DEFAULTS))
                .chosen()
                .plan()
                .steps();
    }

    @Test
    void aGoalBringsItsHelpersAndTheirHelpers() {
        Paste paste = paste(COOK, FIRST_TASK, Design.EMPTY, false);
        assertThat(paste.result().design().tasks())
                .map(Task::name)
                .containsExactlyInAnyOrder("Cook", "Boil", "Light", "Chop");
        assertThat(planOfLastGoal(paste.result().design())).containsExactly("Chop", "Light", "Boil");
        assertThat(paste.needsConfirmation()).isTrue();
    }

    @Test
    void anInputThatDiffersIsRenamedAndSoIsWhatReadsIt() {
        Paste paste = paste(GUARD, FIRST_TASK, FOX, false);
        assertThat(paste.needsConfirmation()).isTrue();
        assertThat(paste.descriptions(Paste.Outcome.RENAMED))
                .containsExactly(
                        "input \"stamina\" becomes \"stamina 2\" (copied: number 0 to 100, default 40; here: number 0 to 1)",
                        "shared consideration \"Tired\" becomes \"Tired 2\"");
        assertThat(new Scorer(paste.result().design())
                        .rank(Situation.DEFAULTS)
                        .winner()
                        .score())
                .isEqualTo(new Scorer(GUARD).rank(Situation.DEFAULTS).winner().score());
    }

    @Test
    void theExistingEntriesCanBeUsedInstead() {
        assertThat(paste(GUARD, FIRST_TASK, FOX, true).result().design()).isEqualTo(FOX.withTasks(GUARD.tasks()));
    }

    @Test
    void aSecondPasteReusesWhatTheFirstRenamed() {
        Design once = paste(GUARD, FIRST_TASK, FOX, false).result().design();
        Paste second = paste(GUARD, FIRST_TASK, once, false);
        assertThat(second.needsConfirmation()).isFalse();
        assertThat(second.result().design().withTasks(once.tasks())).isEqualTo(once);
    }

    @Test
    void aRenamedHelperKeepsItsAction() {
        Design lumberjack = Examples.design("'tasks': [{'name': 'Chop', 'cost': 5}]");
        Design pasted = paste(COOK, FIRST_TASK, lumberjack, false).result().design();
        assertThat(new Catalog(pasted).task("Chop 2").action()).isEqualTo("Chop");
        assertThat(planOfLastGoal(pasted)).containsExactly("Chop 2", "Light", "Boil");
    }

    @Test
    void anInputThatPonderFillsKeepsItsName() {
        String goal = """
                'inputs': [{'name': 'agent.goalTime', 'type': 'number', 'max': %d}],
                'tasks': [{'name': 'Wait', 'score': {'of': [{'input': 'agent.goalTime'}]}}]
                """;
        Paste paste = paste(Examples.design(goal.formatted(5)), FIRST_TASK, Examples.design(goal.formatted(9)), false);
        assertThat(paste.result().design().inputs()).hasSize(1);
        assertThat(paste.descriptions(Paste.Outcome.REUSED_THOUGH_DIFFERENT)).hasSize(1);
        assertThat(paste.needsConfirmation()).isTrue();
    }

    @Test
    void missingInputsAndDifferentNotesNeedNoQuestion() {
        assertThat(paste(GUARD, FIRST_TASK, Design.EMPTY, false).needsConfirmation())
                .isFalse();
        Design noted = GUARD.withInputs(List.of(GUARD.inputs().get(0).withNote("0 is spent")));
        assertThat(paste(GUARD, FIRST_TASK, noted, false).needsConfirmation()).isFalse();
    }

    @Property(tries = 30, seed = "4")
    void aPasteWithinOneDesignNeedsNoQuestion(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        for (int i = 0; i < design.tasks().size(); i++) {
            assertThat(paste(design, new Place(Section.TASK, i), design, false).changes())
                    .allMatch(change -> change.outcome() == Paste.Outcome.REUSED);
        }
    }

    @Property(tries = 60, seed = "5")
    void aGoalPastedIntoAnyDesignLeavesItsEntriesAloneAndAddsNoError(@ForAll long seed) {
        Design from = RandomDesigns.design(seed);
        Design into = RandomDesigns.design(seed + 1);
        for (int i = 0; i < from.tasks().size(); i++) {
            Paste paste = paste(from, new Place(Section.TASK, i), into, false);
            Design pasted = paste.result().design();
            assertThat(pasted.inputs()).containsAll(into.inputs());
            assertThat(pasted.shared()).containsAll(into.shared());
            assertThat(pasted.tasks()).containsAll(into.tasks());
            if (paste.descriptions(Paste.Outcome.REUSED_THOUGH_DIFFERENT).isEmpty()) {
                assertThat(new Scorer(pasted).check().errors()).isEmpty();
            }
        }
    }
}
