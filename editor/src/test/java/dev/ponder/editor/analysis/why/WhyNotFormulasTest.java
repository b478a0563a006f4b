package dev.ponder.editor.analysis.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** "Why not?" through formulas, group curves, claims, overrides and traits. */
class WhyNotFormulasTest {
    private static final String WOLVES =
            "'targets': [{'id': 'w', 'kind': 'wolf', 'state': {'far': 80}}, {'id': 'b', 'kind': 'bed', 'state': {'far': 5}}]";

    /** Go scores the derived input f. */
    private static Scorer scorer(String type, String formula, String goal, String more, String situation) {
        return Scorers.of("""
                'inputs': [{'name': 'gold', 'type': 'number', 'max': 1000}, {'name': 'at', 'type': 'vector', 'size': 2, 'max': 100},
                           {'name': 'target.far', 'type': 'number', 'max': 100}, {'name': 'f', 'type': '%s', 'formula': '%s'}],
                'tasks': [{'name': 'Idle', 'weight': 0.5, 'score': {}}, {'name': 'Go', %s}], %s
                'scenarios': [{'name': 's', %s}]""".formatted(type, formula.replace("'", "\\u0027"), goal, more, situation));
    }

    private static WhyNotAnswer answer(Scorer scorer) {
        Situation situation = scorer.design().scenarios().get(0).written();
        return new WhyNot(scorer, situation, scorer.rank(situation), new GoalTarget("Go", null))
                .answer(Integer.MAX_VALUE);
    }

    private static WhyNotAnswer answer(String goal, String more, String situation) {
        return answer(scorer("number", "gold / 1000", goal, more, situation));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            boolean | gold >= 2 * 123                         | gold at least 246
            boolean | gold == 377                             | gold at 377
            boolean | gold > 611 and gold < 611.5             | gold between 611.1 and 611.4
            boolean | abs(gold - 313) <= 0.25                 | gold between 312.8 and 313.2
            boolean | floor(gold) % 500 == 123                | gold at least 123 and below 124
            boolean | at == [37, 0]                           | at.x at 37
            number  | 1 - (gold - 707) ^ 2 / 2                | gold between 706.5 and 707.5
            boolean | count('wolf', target.far < 30) >= 1     | w's far below 30
            boolean | abs(sum('*', target.far) - 18) <= 0.125 | w's far between 12.875 and 13.125
            """)
    void aNarrowWinIsFoundThroughAFormula(String type, String formula, String words) {
        assertThat(answer(scorer(type, formula, "'score': {'of': [{'input': 'f'}]}", "", WOLVES))
                        .changes())
                .map(Suggestion.Change::words)
                .containsExactly(words);
    }

    @Test
    void aChangeStartsFromWhatTheProfileGives() {
        WhyNotAnswer answer = answer(scorer(
                "boolean",
                "x(at) >= 50 and y(at) >= 50",
                "'score': {'of': [{'input': 'f'}]}",
                "'profiles': [{'name': 'P', 'state': {'at': [40, 70]}}, {'name': 'Q', 'base': 'P'}],",
                "'profile': 'Q'"));
        assertThat(answer.changes())
                .singleElement()
                .extracting(Suggestion.Change::value, Suggestion.Change::distance)
                .containsExactly(Value.Vector.of(50, 70), 0.1);
    }

    @Test
    void aTakenTargetIsNamed() {
        WhyNotAnswer answer = answer(
                "'targets': ['bed'], 'claim': true, 'score': {}",
                "",
                "'targets': [{'id': 'b', 'kind': 'bed', 'taken': true}]");
        assertThat(answer.reasons())
                .containsExactly("Its target b is taken: other agents have claimed every place in it.");
        assertThat(answer.conclusion()).endsWith("Nor would any weight, as its target is taken.");
    }

    @Test
    void aWeightGoesToTheOverrideAndCountsTheTraits() {
        Scorer scorer = scorer("number", "1", "'score': {}", """
                'profiles': [{'name': 'P', 'overrides': [{'task': 'Go', 'weight': 0.4}]}],
                'traits': [{'name': 'Lazy', 'multipliers': {'Go': 0.25}}],""", "'profile': 'P', 'traits': ['Lazy']");
        WhyNotAnswer answer = answer(scorer);
        assertThat(answer.reasons()).contains("The trait Lazy multiplies its score by 0.25.");
        assertThat(answer.weight().words()).isEqualTo("weight 2.01 for P");
        Design changed = answer.weight().applyTo(scorer.design());
        assertThat(changed.tasks()).isEqualTo(scorer.design().tasks());
        assertThat(answer(new Scorer(changed)).wins()).isTrue();
    }

    @Test
    void aGoalThatOnlyATraitAddsSaysSo() {
        assertThat(answer(
                                "'score': {}",
                                "'profiles': [{'name': 'P', 'tasks': ['Idle']}], 'traits': [{'name': 'Keen', 'tasks': ['Go']}],",
                                "'profile': 'P'")
                        .reasons())
                .containsExactly("The profile P does not have it. The trait Keen would add it.");
    }

    @Test
    void aMemberUnderAFallingCurveIsNotBlamedForBeingLow() {
        String group = "'curve': {'type': 'linear', 'from': 0.5, 'to': 0}, 'of': [{'input': 'f'}]";
        String rich = "'state': {'gold': 600}";
        assertThat(answer("'score': {'of': [{'name': 'Poor', " + group + "}]}", "", rich)
                        .reasons())
                .containsExactly("\"Poor\" is 0, as its members combine to 0.600.");
        WhyNotAnswer answer = answer("'score': {" + group + "}", "", rich);
        assertThat(answer.reasons()).containsExactly("Its group's curve gives 0.000, as its members combine to 0.600.");
        assertThat(answer.changes()).map(Suggestion.Change::words).containsExactly("gold below 250");
    }
}
