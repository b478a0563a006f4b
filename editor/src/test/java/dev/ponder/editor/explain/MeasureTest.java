package dev.ponder.editor.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.Examples;
import dev.ponder.situation.Value;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lengths, distances, angles and components that considerations read from vectors. */
class MeasureTest {
    private static ScoreBreakdown.Leaf leaf(String consideration, String state) {
        Scorer scorer = Scorers.of("""
                'inputs': [
                  {'name': 'a', 'type': 'vector'}, {'name': 'b', 'type': 'vector'}, {'name': 'flat', 'type': 'vector', 'size': 2},
                  {'name': 'hour', 'type': 'number', 'max': 24}, {'name': 'fuel', 'type': 'number', 'default': null},
                  {'name': 'lit', 'type': 'boolean'}, {'name': 'safe', 'type': 'predicate', 'default': true},
                  {'name': 'sky', 'type': 'choice', 'options': ['Sun', 'Rain']}],
                'tasks': [{'name': 'Go', 'score': {'of': [{
                """ + consideration + "}]}}]");
        return (ScoreBreakdown.Leaf) scorer.rank(Examples.situation("{'state': {" + state + "}}"))
                .rows()
                .get(0)
                .considerations()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'input': 'a', 'measure': 'length'                               | 'a': [2, -3, 6]                    | 7
            'input': 'flat', 'measure': 'length'                            | 'flat': [3e200, 4e200]             | 5e200
            'input': 'a', 'measure': 'x'                                    | 'a': [2, -3, 6]                    | 2
            'input': 'a', 'measure': 'y'                                    | 'a': [2, -3, 6]                    | -3
            'input': 'a', 'measure': 'z'                                    | 'a': [2, -3, 6]                    | 6
            'input': 'a', 'measure': 'distance', 'to': 'B'                  | 'a': [1, 1, 1], 'b': [2, 3, 3]     | 3
            'input': 'flat', 'measure': 'distance', 'to': [4, 0]            | 'flat': [-1, 12]                   | 13
            'input': 'flat', 'measure': 'distance', 'to': [4, 0]            | 'flat': [-Infinity, 12]            | Infinity
            'input': 'a', 'measure': 'angle', 'to': 'b'                     | 'a': [1, 1, 1], 'b': [0, 0, 9]     | 54.735610317245
            'input': 'flat', 'measure': 'angle', 'to': [-0.3, -0.9]         | 'flat': [0.1, 0.3]                 | 180
            'input': 'flat', 'measure': 'angle', 'to': [0.3, 0.9]           | 'flat': [0.1, 0.3]                 | 0
            'input': 'flat', 'measure': 'angle', 'to': [5, 2], 'from': [6, 3] | 'flat': [1, 0]                   | 135
            'input': 'a', 'measure': 'angle', 'to': 'b'                     | 'b': [1, 0, 0]                     | 0
            'input': 'a', 'measure': 'angle', 'to': 'b', 'from': 'b'        | 'a': [1, 0, 0], 'b': [0, 1, 0]     | 0
            'input': 'hour'                                                 | 'hour': 99                         | 99
            'input': 'hour', 'period': 24                                   | 'hour': 50                         | 2
            'input': 'hour', 'period': 24                                   | 'hour': -1                         | 23
            'input': 'hour', 'period': 24                                   | 'hour': -1e-30                     | 0
            'input': 'a', 'measure': 'x', 'period': 360                     | 'a': [-90, 0, 0]                   | 270
            """)
    void theCurveIsGiven(String consideration, String state, double value) {
        assertThat(((Value.Scalar) leaf(consideration, state).value()).number())
                .isCloseTo(value, within(Double.isFinite(value) ? 1e-12 * Math.max(1, Math.abs(value)) : 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'input': 'fuel'                                | 'hour': 1
            'input': 'hour'                                | 'hour': null
            'input': 'hour'                                | 'hour': NaN
            'input': 'lit'                                 | 'lit': null
            'input': 'safe'                                | 'safe': NaN
            'input': 'hour', 'period': 24                  | 'hour': Infinity
            'input': 'a', 'measure': 'x'                   | 'a': [1, null, 3]
            'input': 'a', 'measure': 'length'              | 'a': [Infinity, NaN, 3]
            'input': 'a', 'measure': 'angle', 'to': 'b'    | 'b': null
            'input': 'a', 'measure': 'distance', 'to': 'b' | 'a': [Infinity, 0, 0], 'b': [Infinity, 0, 0]
            """)
    void anUnknownValueScoresZeroWhateverItsLow(String expression, String state) {
        assertThat(leaf(expression + ", 'curve': {'type': 'step', 'threshold': 0, 'low': 0.5}", state))
                .returns(true, ScoreBreakdown.Leaf::unknown)
                .returns(0.0, ScoreBreakdown.Leaf::score);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'input': 'hour'                                                                | 'hour': 0.3   | 0.3     | 0.3
            'input': 'hour'                                                                | 'hour': 7     | 7       | 1
            'input': 'hour'                                                                | 'lit': true   | 0       | 0
            'input': 'lit'                                                                 | 'lit': true   | true    | 1
            'input': 'safe'                                                                | 'lit': true   | true    | 1
            'input': 'lit', 'curve': {'type': 'table', 'values': {'False': 0.7}}           | 'hour': 1     | false   | 0.7
            'input': 'sky', 'curve': {'type': 'table', 'values': {'rain': 0.4}}            | 'sky': 'RAIN' | Rain    | 0.4
            'input': 'sky', 'curve': {'type': 'table', 'values': {'rain': 1}, 'low': 0.2}  | 'hour': 1     | Sun     | 0.2
            'input': 'sky', 'curve': {'type': 'table', 'values': {'rain': 1}, 'low': 0.2}  | 'sky': 'hail' | unknown | 0
            """)
    void eachTypeOfInputIsShownAndScored(String consideration, String state, String value, double score) {
        assertThat(leaf(consideration, state))
                .returns(value, leaf -> leaf.value().text())
                .returns(score, ScoreBreakdown.Leaf::score);
    }
}
