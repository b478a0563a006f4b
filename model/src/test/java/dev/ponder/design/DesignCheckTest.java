package dev.ponder.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesignCheckTest {
    private static final String INPUTS = """
            'inputs': [
              {'name': 'heat', 'type': 'number'}, {'name': 'lit', 'type': 'boolean'}, {'name': 'safe', 'type': 'predicate'},
              {'name': 'sky', 'type': 'choice', 'options': ['sun', 'rain']}, {'name': 'spot', 'type': 'vector', 'size': 2},
              {'name': 'aim', 'type': 'vector'}, {'name': 'target.spot', 'type': 'vector', 'size': 2}],
            """;

    private static List<String> problems(String keys) {
        return Examples.problems(Examples.design(keys));
    }

    private static void assertOnly(String keys, String place, String words) {
        assertThat(problems(keys))
                .singleElement()
                .asString()
                .startsWith(place + ": ")
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'input': 'haet'                                                 | no input 'haet'; did you mean 'heat'?
            'input': 'heat', 'weight': 0                                    | weight must be above 0
            'input': 'heat', 'period': 0                                    | period must be above 0
            'input': 'lit', 'period': 2                                     | only a number has a period
            'input': 'heat', 'measure': 'x'                                 | only a vector has a measure
            'input': 'sky'                                                  | needs a table
            'input': 'spot'                                                 | needs a measure
            'input': 'spot', 'measure': 'z'                                 | has no z
            'input': 'spot', 'measure': 'distance'                          | needs 'to'
            'input': 'spot', 'measure': 'x', 'to': [1, 2]                   | 'to' goes only with
            'input': 'spot', 'measure': 'distance', 'to': [1, 2], 'from': [0, 0] | 'from' goes only with
            'input': 'spot', 'measure': 'distance', 'to': 'aim'             | to: aim must be a vector of size 2
            'input': 'spot', 'measure': 'distance', 'to': 'heat'            | to: heat must be a vector of size 2
            'input': 'spot', 'measure': 'angle', 'to': [1, 2], 'from': [1]  | from: (1) must be a vector of size 2
            'input': 'spot', 'measure': 'angle', 'to': 'spit'               | did you mean 'spot'?
            'input': 'spot', 'measure': 'angle', 'to': 'target.spot'        | reads 'target.spot', but the goal has no targets
            'input': 'sky', 'curve': {'type': 'table', 'values': {'rian': 1}} | no option 'rian'; did you mean 'rain'?
            'input': 'lit', 'curve': {'type': 'table', 'values': {'true': 2}} | 'true' must be within 0..1
            """)
    void aWrongConsiderationIsNamedWithItsTask(String keys, String words) {
        assertOnly(
                INPUTS + "'tasks': [{'name': 'Cook', 'score': {'of': [{'combine': 'max', 'of': [{'name': 'Ready', "
                        + keys + "}]}]}}]",
                "error: task 'Cook' > 'max' > 'Ready'",
                words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'linear', 'from': 2, 'to': 2                    | from and to must differ
            'power', 'from': 2, 'to': 2, 'exponent': 1      | from and to must differ
            'iaus', 'shape': 'sine', 'from': 2, 'to': 2     | from and to must differ
            'power', 'from': 0, 'to': 2, 'exponent': 0      | exponent must be above 0
            'logistic', 'midpoint': 0, 'steepness': 0       | steepness must not be 0
            'gaussian', 'mean': 0, 'sigma': 0               | sigma must be above 0
            'decay', 'halfLife': -1                         | halfLife must be above 0
            'step', 'threshold': 0, 'low': -0.1             | low must be within 0..1
            'step', 'threshold': 0, 'high': 100             | high must be within 0..1
            'points', 'points': []                          | at least one point
            'points', 'points': [[1, 0], [1, 1]]            | point 2 is not right of point 1
            'points', 'points': [[1, 0], [2, 1.5]]          | within 0..1, but that of point 2
            'table', 'values': {}                           | 'heat' is a number
            """)
    void aWrongCurveIsNamed(String curve, String words) {
        assertOnly(
                INPUTS + "'considerations': [{'name': 'Hot', 'input': 'heat', 'curve': {'type': " + curve + "}}]",
                "error: shared consideration 'Hot'",
                words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'weight': -1, 'score': {}                                     | error   | weight must be 0 or more
            'momentum': -1, 'score': {}                                   | error   | momentum must be 0 or more
            'cooldown': -1                                                | error   | cooldown must be 0 or more
            'retry': -1, 'score': {}                                      | error   | retry must be 0 or more
            'targets': [' '], 'score': {}                                 | error   | a kind of target needs a name
            'cost': 0                                                     | error   | cost must be above 0
            'timeout': 0                                                  | error   | timeout must be above 0
            'kind': 'recursive', 'attempts': -1                           | error   | attempts must be 0 or more
            'steps': ['Stir']                                             | error   | has steps, but this one is simple
            'kind': 'compound', 'options': ['Stir']                       | error   | has options, but this one is compound
            'kind': 'abstract'                                            | error   | needs options
            'kind': 'compound', 'steps': ['Stri']                         | error   | no task 'Stri'; did you mean 'Stir'?
            'kind': 'compound', 'steps': ['cook']                         | error   | in a loop: 'Cook' > 'Cook'
            'kind': 'abstract', 'options': [{'task': 'Wish', 'args': 1}]  | error   | only a simple task takes args
            'kind': 'compound', 'action': 'Stir'                          | warning | only a simple task uses action
            'attempts': 5                                                 | warning | only a recursive task uses attempts
            'preempt': true                                               | warning | only an abstract task uses preempt
            'pre': [{'input': 'lot'}]                                     | error   | pre: there is no input 'lot'
            'pre': [{'input': 'heat'}]                                    | error   | pre: 'heat' is a number, and needs a value
            'while': [{'input': 'lit', 'op': '<'}]                        | error   | while: 'lit' is a boolean, which takes only == and !=
            'post': [{'input': 'spot', 'op': '>', 'value': [0, 0]}]       | error   | post: 'spot' is a vector, which takes only == and !=
            'post': [{'input': 'sky', 'value': 'snow'}]                   | error   | no option 'snow'
            'effects': [{'input': 'haet', 'add': 1}]                      | error   | effects: there is no input 'haet'
            'effects': [{'input': 'lit', 'add': 1}]                       | error   | add needs a number
            'effects': [{'input': 'heat', 'add': Infinity}]               | error   | add needs a finite number
            'effects': [{'input': 'safe', 'set': true}]                   | error   | no task can change
            'effects': [{'input': 'spot', 'set': [1, 2, 3]}]              | error   | a vector of 2 numbers
            """)
    void aWrongTaskIsNamed(String keys, String severity, String words) {
        assertOnly(
                INPUTS + "'tasks': [{'name': 'Cook', " + keys
                        + "}, {'name': 'Stir'}, {'name': 'Wish', 'kind': 'compound'}]",
                severity + ": task 'Cook'",
                words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'inputs': [{'name': 'a', 'type': 'number'}, {'name': 'A ', 'type': 'boolean'}] | input 'A '  | there is already 'a'
            'inputs': [{'name': ' ', 'type': 'number'}]                         | input ' '     | needs a name
            'inputs': [{'name': 'a', 'type': 'number', 'min': 5, 'max': 2}]     | input 'a'     | min must be below max
            'inputs': [{'name': 'a', 'type': 'vector', 'size': 4}]              | input 'a'     | size must be 2 or 3
            'inputs': [{'name': 'a', 'type': 'number', 'default': 'lots'}]      | input 'a'     | 'lots' is not a number
            'inputs': [{'name': 'a', 'type': 'choice'}]                         | input 'a'     | needs options
            'inputs': [{'name': 'a', 'type': 'choice', 'options': ['x', 'X']}]  | input 'a'     | a duplicate option: 'X'
            'inputs': [{'name': 'a', 'type': 'choice', 'options': ['x', '']}]   | input 'a'     | an option needs a name
            'inputs': [{'name': 'a', 'type': 'choice', 'options': ['x'], 'default': 'y'}] | input 'a' | no option 'y'
            'considerations': [{'of': []}]                                      | shared consideration 'product' | needs a name
            'considerations': [{'name': 'G', 'of': []}, {'name': 'g', 'of': []}] | shared consideration 'g' | there is already 'G'
            'considerations': [{'name': 'G', 'of': [{'use': 'H'}]}]             | shared consideration 'G' > 'H' | no shared consideration 'H'
            'considerations': [{'name': 'G', 'of': [{'use': 'H'}]}, {'name': 'H', 'of': [{'use': 'g'}]}] | shared consideration 'G' | loop: 'G' > 'H' > 'G'
            'profiles': [{'name': 'P'}, {'name': 'p'}]                          | profile 'p'   | there is already 'P'
            'profiles': [{'name': 'P', 'tasks': ['Stir']}]                      | profile 'P'   | 'Stir' is not a goal
            'profiles': [{'name': 'P', 'multipliers': {'Cok': 2}}]              | profile 'P'   | did you mean 'Cook'?
            'profiles': [{'name': 'P', 'multipliers': {'Cook': -2}}]            | profile 'P'   | must be 0 or more
            'profiles': [{'name': 'P', 'variety': 2}]                           | profile 'P'   | variety must be within 0..1
            'scenarios': [{'name': 'S'}, {'name': 's'}]                         | scenario 's'  | there is already 'S'
            'scenarios': [{'name': 'S', 'profile': 'Chef'}]                     | scenario 'S'  | no profile 'Chef'
            'scenarios': [{'name': 'S', 'show': ['Cok']}]                       | scenario 'S'  | show: there is no goal 'Cok'
            'scenarios': [{'name': 'S', 'expect': {'winner': 'Cok'}}]           | scenario 'S'  | expect: there is no goal 'Cok'
            'scenarios': [{'name': 'S', 'expect': {'above': [['Cook', 'Stir']]}}] | scenario 'S' | 'Stir' is not a goal
            'scenarios': [{'name': 'S', 'expect': {'scores': {'Cook': [1, 0]}}}] | scenario 'S' | [lowest, highest]
            'scenarios': [{'name': 'S', 'expect': {'plan': ['Stri']}}]          | scenario 'S'  | no task 'Stri'
            """)
    void aWrongEntryIsNamed(String keys, String place, String words) {
        assertOnly(keys + ", 'tasks': [{'name': 'Cook', 'score': {}}, {'name': 'Stir'}]", "error: " + place, words);
    }

    @Test
    void everyErrorIsListed() {
        assertThat(problems(INPUTS + """
                'considerations': [{'name': 'Near', 'input': 'target.spot', 'measure': 'length'}],
                'tasks': [{'name': 'Cook', 'score': {'of': [{'use': 'Near'}]}}, {'name': 'COOK', 'weight': -1, 'score': {}}]
                """))
                .containsExactlyInAnyOrder(
                        "error: task 'Cook' > 'Near': it reads 'target.spot', but the goal has no targets",
                        "error: task 'COOK': a duplicate name: there is already 'Cook'",
                        "error: task 'COOK': weight must be 0 or more");
    }

    @Test
    void aMistakeInWhatIsMutedOnlyWarns() {
        assertThat(problems(INPUTS + """
                'tasks': [
                  {'name': 'Cook', 'score': {'of': [{'input': 'sky', 'muted': true}, {'input': 'target.spot', 'measure': 'x', 'muted': true}]}},
                  {'name': 'Bake', 'muted': true, 'score': {'of': [{'input': 'spot'}]}}]
                """))
                .containsExactly(
                        "warning: task 'Cook' > 'sky': 'sky' is a choice, so it needs a table curve",
                        "warning: task 'Bake' > 'spot': 'spot' is a vector, so it needs a measure");
    }
}
