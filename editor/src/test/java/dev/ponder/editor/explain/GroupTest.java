package dev.ponder.editor.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.program.Combiner;
import dev.ponder.situation.Situation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** How each combiner scores a group. */
class GroupTest {
    private static ScoreBreakdown.Branch scored(String group) {
        return Scorers.of("""
                'inputs': [
                  {'name': 'High', 'type': 'number', 'default': 0.8}, {'name': 'Half', 'type': 'number', 'default': 0.5},
                  {'name': 'Low', 'type': 'number', 'default': 0.2}, {'name': 'Noisy', 'type': 'number', 'default': 0.5000000000001}],
                'considerations': [
                  {'name': 'Both', 'combine': 'min', 'weight': 100, 'of': [{'input': 'high'}, {'use': 'keen'}]},
                  {'name': 'Keen', 'input': 'half'}, {'name': 'Parked', 'input': 'low', 'muted': true}],
                'tasks': [{'name': 'Go', 'score': {
                """ + group + "}}]")
                .rank(Situation.DEFAULTS)
                .rows()
                .get(0)
                .group();
    }

    @ParameterizedTest
    @CsvSource({
        "product, 0.08",
        "compensated, 0.185362962963",
        "geometric, 0.430886938006",
        "mean, 0.35",
        "sum, 0.7",
        "min, 0.2",
        "max, 0.8"
    })
    void combinesItsMembersAndLeavesOutMutedOnes(String combine, double score) {
        assertThat(scored("'combine': '" + combine + "', " + """
                'of': [{'input': 'high', 'weight': 0.25}, {'input': 'half', 'weight': 0.5}, {'input': 'low', 'weight': 1.25},
                  {'input': 'low', 'muted': true}, {'use': 'Parked'}, {'use': 'Keen', 'muted': true}, {'of': [], 'muted': true}]
                """).score()).isCloseTo(score, within(1e-11));
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyGroupScoresOne(Combiner combiner) {
        assertThat(scored("'combine': '" + combiner.word() + "', 'of': [{'input': 'low', 'muted': true}]")
                        .score())
                .isEqualTo(1);
    }

    @Test
    void aSumStopsAtOne() {
        assertThat(scored("'combine': 'sum', 'of': [{'input': 'high'}, {'input': 'half'}]")
                        .score())
                .isEqualTo(1);
    }

    @Test
    void aUseTakesTheSharedNameAndItsOwnWeight() {
        ScoreBreakdown.Branch group =
                scored("'combine': 'mean', 'of': [{'use': 'BOTH'}, {'input': 'low', 'weight': 2}]");
        assertThat(group.score()).isCloseTo(0.3, within(1e-12));
        assertThat(group.members().get(0))
                .returns("Both", ScoreBreakdown::name)
                .returns(new Place(Section.TASK, 0).child(0), ScoreBreakdown::place);
    }

    @Test
    void membersAreSortedByRoundedScoreThenFileOrderAndNamedAsDeclared() {
        assertThat(scored(
                                "'of': [{'input': 'low'}, {'input': 'half'}, {'input': 'noisy'}, {'combine': 'max', 'of': [{'input': 'high'}]}]")
                        .members())
                .extracting(ScoreBreakdown::name)
                .containsExactly("max", "Half", "Noisy", "Low");
    }
}
