package dev.ponder.editor.explain;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Rounding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The order and status of the rows of a ranking. */
class RankingTest {
    private static final String PACK =
            "'targets': [{'id': 'w1', 'kind': 'wolf'}, {'id': 's1', 'kind': 'sheep'}, {'id': 'w2', 'kind': 'WOLF'}]";

    /** Returns each row as goal, target, score and status, having checked that the fast path picks the same winner. */
    private static List<String> rows(String design, String situation) {
        Scorer scorer = new Scorer(Examples.design(design));
        ScoringContext context = ScoringContexts.of(scorer, Examples.situation("{" + situation + "}"));
        ScoringPropertiesTest.assertDecidesAsItRanks(scorer, context);
        return scorer.rank(context).rows().stream()
                .map(row -> row.goalTarget().label() + " " + Rounding.brief(row.score()) + " "
                        + row.status().word())
                .toList();
    }

    /** Makes goals that score their weight, from a name and more keys each. */
    private static String goals(String... goals) {
        return Stream.of(goals)
                .map(goal -> "{'score': {}, 'name': " + goal + "}")
                .collect(joining(", ", "'tasks': [", "]"));
    }

    @Test
    void theFinalScoreIsGroupTimesWeightTimesMultiplierTimesMomentum() {
        assertThat(rows("""
                'inputs': [{'name': 'hunger', 'type': 'number'}],
                'tasks': [{'name': 'Graze', 'weight': 600, 'momentum': 0.25, 'score': {'of': [{'input': 'hunger'}]}}],
                'profiles': [{'name': 'Lamb', 'multipliers': {'graze': 3}}]
                """, "'profile': 'LAMB', 'state': {'hunger': 0.4}, 'current': {'task': 'GRAZE'}"))
                .containsExactly("Graze 900 ok");
    }

    @Test
    void priorityOrdersOnlyTheRowsThatAreOk() {
        assertThat(rows(
                        goals(
                                "'Nap', 'priority': -1, 'weight': 9",
                                "'Graze', 'weight': 2",
                                "'Flee', 'priority': 1, 'weight': 0.1",
                                "'Panic', 'priority': 5, 'weight': 0.2, 'minScore': 0.2",
                                "'Bleat', 'weight': 7"),
                        "'cooling': ['bleat']"))
                .containsExactly("Flee 0.1 ok", "Graze 2 ok", "Nap 9 ok", "Bleat 7 cooling", "Panic 0.2 low");
    }

    @Test
    void tiesGoToTheCurrentRowThenFileOrderThenTargetOrder() {
        assertThat(rows(
                        goals("'Graze'", "'Flee', 'targets': ['*'], 'weight': 1.0000000001", "'Nap'"),
                        PACK + ", 'current': {'task': 'Flee', 'target': 'w2'}"))
                .containsExactly("Flee → w2 1 ok", "Graze 1 ok", "Flee → w1 1 ok", "Flee → s1 1 ok", "Nap 1 ok");
    }

    @Test
    void theNinthDecimalStillCounts() {
        assertThat(rows(goals("'Graze'", "'Nap', 'weight': 1.000000001"), ""))
                .containsExactly("Nap 1 ok", "Graze 1 ok");
    }

    @Test
    void momentumHoldsTheCurrentTargetAboveMinScore() {
        String design = goals("'Flee', 'targets': ['Wolf'], 'weight': 0.4, 'minScore': 0.5, 'momentum': 0.5");
        assertThat(rows(design, PACK + ", 'current': {'task': 'Flee', 'target': 'w2'}"))
                .containsExactly("Flee → w2 0.6 ok", "Flee → w1 0.4 low");
        assertThat(rows(design, PACK + ", 'current': {'task': 'Flee', 'target': 'gone'}"))
                .containsExactly("Flee → w1 0.4 low", "Flee → w2 0.4 low");
    }

    @Test
    void coolingNamesOneTargetOrAll() {
        String design = goals("'Flee', 'targets': ['wolf']");
        assertThat(rows(design, PACK + ", 'cooling': [{'task': 'Flee', 'target': 'w1'}]"))
                .containsExactly("Flee → w2 1 ok", "Flee → w1 1 cooling");
        assertThat(rows(design, PACK + ", 'cooling': ['Flee']"))
                .containsExactly("Flee → w1 1 cooling", "Flee → w2 1 cooling");
    }

    @Test
    void theFirstStatusThatAppliesIsShownAndThereMayBeNoWinner() {
        assertThat(rows(
                        goals(
                                "'Butt', 'targets': ['gate'], 'minScore': -1",
                                "'Nap', 'weight': 0",
                                "'Graze', 'weight': 0"),
                        PACK + ", 'cooling': ['Butt', 'Nap']"))
                .containsExactly("Butt 0 no-target", "Nap 0 cooling", "Graze 0 low");
    }

    @Test
    void onlyUnmutedGoalsOfTheProfileAreRanked() {
        String design = """
                'tasks': [{'name': 'Walk'}, {'name': 'Graze', 'score': {}}, {'name': 'Nap', 'score': {}}, {'name': 'Sing', 'muted': true, 'score': {}}],
                'profiles': [{'name': 'Old', 'tasks': ['sing', 'nap']}, {'name': 'Stuffed', 'tasks': []}]
                """;
        assertThat(rows(design, "")).containsExactly("Graze 1 ok", "Nap 1 ok");
        assertThat(rows(design, "'profile': 'Old'")).containsExactly("Nap 1 ok");
        assertThat(rows(design, "'profile': 'Stuffed'")).isEmpty();
    }

    @Test
    void eachTargetBringsItsOwnStateAndKind() {
        assertThat(
                        rows(
                                """
                'inputs': [{'name': 'target.size', 'type': 'number', 'default': 0.5}, {'name': 'Target.Kind', 'type': 'choice', 'options': ['fox', 'wolf']}],
                'tasks': [{'name': 'Flee', 'targets': ['*'], 'score': {'of': [
                  {'input': 'target.size'}, {'input': 'target.kind', 'curve': {'type': 'table', 'values': {'wolf': 1, 'fox': 0.5}}}]}}]
                """,
                                "'targets': [{'id': 1, 'kind': 'fox', 'state': {'size': 0.8}}, {'id': 2, 'kind': 'Wolf'}, {'id': 3, 'kind': 'hen'}]"))
                .containsExactly("Flee → 2 0.5 ok", "Flee → 1 0.4 ok", "Flee → 3 0 low");
    }

    @Test
    void eachOfTenThousandTargetsHasItsRow() {
        String crowd = IntStream.range(0, 10_000)
                .mapToObj(i -> "{'id': " + i + "}")
                .collect(joining(", ", "'targets': [", "]"));

        assertThat(rows(goals("'Greet', 'targets': ['*']"), crowd)).hasSize(10_000);
    }

    @Test
    void theDesignThatOpensTheManualScoresAsItSays() throws IOException {
        String example = Files.readString(Path.of("../docs/design-file.md")).split("```(json)?", -1)[1];
        Scorer scorer = new Scorer(DesignJson.read(new JsonText("design-file.md", example).value()));

        assertThat(scorer.rank(scorer.design().scenarios().get(0).written()).rows())
                .extracting(RankingRow::score)
                .containsExactly(0.4, 0.25);
    }

    @Test
    void aBrokenGoalIsShownAsBrokenAndTheOthersStillRank() {
        assertThat(rows("""
                'considerations': [{'name': 'Scared', 'input': 'fear'}],
                'tasks': [{'name': 'Flee', 'priority': 9, 'score': {'of': [{'use': 'Scared'}]}}, {'name': 'Graze', 'score': {}}]
                """, "")).containsExactly("Graze 1 ok", "Flee 0 broken");
    }
}
