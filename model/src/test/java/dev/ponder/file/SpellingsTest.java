package dev.ponder.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Severity;
import dev.ponder.design.SituationCheck;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Situations as game engines write them. */
class SpellingsTest {
    private static final Catalog CATALOG = new Catalog(Examples.design("""
            'inputs': [
              {'name': 'thirst', 'type': 'number'}, {'name': 'lit', 'type': 'boolean'},
              {'name': 'sky', 'type': 'choice', 'options': ['Sun', 'Rain', '3']},
              {'name': 'spot', 'type': 'vector', 'size': 2}, {'name': 'aim', 'type': 'vector'},
              {'name': 'target.depth', 'type': 'number'}, {'name': 'target.kind', 'type': 'choice', 'options': ['well']}],
            'tasks': [{'name': 'Drink', 'targets': ['well', 'pond'], 'score': {}}, {'name': 'Walk'}],
            'profiles': [{'name': 'Camel'}]
            """));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            thirst | '0.5'                                  | 0.5
            THIRST | ' 0,5 '                                | 0.5
            thirst | true                                   | 1
            thirst | Infinity                               | Infinity
            thirst | '-Infinity'                            | -Infinity
            thirst | 1e99999                                | Infinity
            thirst | -1e99999                               | -Infinity
            thirst | NaN                                    | unknown
            thirst | inf                                    | Infinity
            thirst | -inf                                   | -Infinity
            thirst | nan                                    | unknown
            thirst | /* ' */ -nan                           | unknown
            spot   | [-inf,inf]                             | (-Infinity, Infinity)
            thirst | 'NaN'                                  | unknown
            lit    | 1                                      | true
            lit    | 0.0                                    | false
            lit    | 'True'                                 | true
            lit    | '1.000000'                             | true
            sky    | ' rain'                                | Rain
            sky    | 3                                      | 3
            sky    | NaN                                    | unknown
            spot   | {'x': 1, 'y': 2.5}                     | (1, 2.5)
            spot   | {'y': 2.5, 'x': 1, 'magnitude': 2.69}  | (1, 2.5)
            aim    | {'X': 1, 'Y': 2.5, 'Z': -3}            | (1, 2.5, -3)
            spot   | '(1, 2.5)'                             | (1, 2.5)
            spot   | '(inf, -2)'                            | (Infinity, -2)
            spot   | ['1', 'Infinity']                      | (1, Infinity)
            spot   | [1, null]                              | unknown
            spot   | '(nan, 1)'                             | unknown
            """)
    void aValueReadsAsItsCleanFormDoes(String name, String written, String clean) {
        Situation situation = Examples.situation("{'state': {'" + name + "': " + written + "}}");

        assertThat(SituationCheck.of(CATALOG, situation)).isEmpty();
        assertThat(CATALOG.input(name)
                        .interpret(situation.state().get(name))
                        .value()
                        .text())
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            []                                                        | {}
            {'state': [], 'targets': {}, 'current': [], 'cooling': {}} | {}
            {'state': null, 'profile': null, 'current': null}         | {}
            {'profile': '', 'current': {'task': '', 'target': ''}}    | {}
            {'cooling': 'Drink'}                                      | {'cooling': ['Drink']}
            {'targets': [{'id': 'inf: nan', 'state': {'inf': inf}}]}  | {'targets': [{'id': 'inf: nan', 'state': {'inf': 'Infinity'}}]}
            {'fps': 60, 'Profile': 'Camel'}                           | {'profile': 'Camel'}
            {'targets': [{'id': 7, 'state': [], 'hp': 3}]}            | {'targets': [{'id': '7'}]}
            {'targets': [{'ID': 7.0}]}                                | {'targets': [{'id': '7'}]}
            {'targets': [{'id': 18446744073709551615}]}               | {'targets': [{'id': '18446744073709551615'}]}
            {'current': {'task': 'Drink', 'target': 7.0}}             | {'current': {'task': 'Drink', 'target': '7'}}
            {'current': {'task': 'Drink', 'target': ''}}              | {'current': {'task': 'Drink'}}
            {'current': 'Drink', 'cooling': [{'task': 'Drink'}]}      | {'current': {'task': 'Drink'}, 'cooling': ['Drink']}
            """)
    void aSituationReadsAsItsCleanFormDoes(String written, String clean) {
        assertThat(JsonLayout.line(SituationJson.write(Examples.situation(written), new JsonObject())
                        .json()))
                .isEqualTo(clean.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'state': {'thrist': 1}                       | WARNING | no input 'thrist'; did you mean 'thirst'?
            'state': {'sky': 'Rian'}                     | WARNING | no option 'Rian'; did you mean 'Rain'?
            'state': {'target.depth': 1}                 | WARNING | belongs in the state of a target
            'targets': [{'state': {'deph': 1}}, {'state': {'deph': 2}}] | WARNING | did you mean 'target.depth'?
            'targets': [{'id': 7}, {'id': '7'}]          | WARNING | two targets have the id '7'
            'targets': [{'kind': 'pond'}, {'kind': 'rock'}] | WARNING | 'target.kind' has no option 'pond'
            'current': {'task': 'Drnk'}                  | WARNING | current: there is no goal 'Drnk'; did you mean 'Drink'?
            'cooling': ['Walk']                          | WARNING | cooling: 'Walk' is not a goal
            'state': {'lit': 1}, 'thirst': 1             | WARNING | 'thirst' is skipped: inputs belong within 'state'
            'inputs': {'thirst': 1}                      | WARNING | 'thirst' is skipped: inputs belong within 'state'
            'targets': [{'depth': 1}, {'depth': 2}]      | WARNING | 'depth' in a target is skipped: inputs belong
            'target': [{'id': 1}]                        | WARNING | 'target' is skipped; did you mean 'targets'?
            'stat': {'thirst': 1}                        | WARNING | did you mean 'state'?
            'targets': [{'knid': 'well'}]                | WARNING | did you mean 'kind'?
            'targets': [{'type': 'well'}]                | WARNING | did you mean 'kind'?
            'cooling': [{'goal': 'Drink'}]               | WARNING | did you mean 'task'?
            'current': {'task': 'Drink', 'traget': 1}    | WARNING | did you mean 'target'?
            'targets': [{'kind': 'wel'}]                 | WARNING | the kind of target 'wel'; did you mean 'well'?
            'targets': [{'id': 'p1'}], 'current': {'task': 'Drink', 'target': 'P1'}       | WARNING | id 'P1'; did you mean 'p1'?
            'targets': [{'id': 'oasis'}], 'cooling': [{'task': 'Drink', 'target': 'oasi'}] | WARNING | did you mean 'oasis'?
            'profile': 'Camle'                           | ERROR   | no profile 'Camle'; did you mean 'Camel'?
            'state': {'spot': [1,2,5]}                   | ERROR   | 'spot' is a vector of 2 numbers, but was given 3; a decimal comma
            'state': {'spot': '(1,5, 2,5)'}              | ERROR   | 'spot' is a vector of 2 numbers, but was given 4; a decimal comma
            'state': {'aim': {'x': 1, 'y': 2}}           | ERROR   | 'aim' is a vector of 3 numbers, but was given 2
            'state': {'spot': 'home'}                    | ERROR   | 'spot' is a vector of 2 numbers, not 'home'
            'state': {'thirst': '1,500'}                 | ERROR   | could be 1.5 or 1500
            'state': {'thirst': {'now': 1}}              | ERROR   | 'thirst' is a number
            'state': {'lit': 2}                          | ERROR   | 'lit' is true or false, not '2'
            """)
    void whatDoesNotFitIsSaidOnce(String keys, Severity severity, String words) {
        assertThat(SituationCheck.of(CATALOG, Examples.situation("{" + keys + "}")))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.severity()).isEqualTo(severity);
                    assertThat(problem.message()).contains(words.replace('\'', '"'));
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'fps': 60, 'camera': {'zoom': 2}",
                "'state': {'thirst': 1}, 'thirst': 1, 'stats': {'lit': 1}",
                "'targets': [{'id': 1, 'kind': 'rock', 'type': 'Prop', 'hp': 3}], 'target': 1",
                "'targets': [{'id': 'npc12'}], 'cooling': [{'task': 'Drink', 'target': 'npc13'}, {'task': 'Drink', 'target': 'npc1'}]",
                "'targets': [{'id': 'a'}], 'current': {'task': 'Drink', 'target': 'b'}"
            })
    void aGamesOwnKeysAndTargetsThatHaveGoneGetNoWarning(String keys) {
        assertThat(SituationCheck.of(CATALOG, Examples.situation("{" + keys + "}")))
                .isEmpty();
    }

    @Test
    void oneNameStandsForAListOfNames() {
        String design = """
                'inputs': [{'name': 'sky', 'type': 'choice', 'options': ['Sun']}],
                'tasks': [{'name': 'Go', 'targets': ['*'], 'kind': 'compound', 'steps': ['Walk'], 'score': <>},
                          {'name': 'Walk', 'kind': 'abstract', 'options': ['Run']}, {'name': 'Run'}],
                'profiles': [{'name': 'Camel', 'tasks': ['Go']}],
                'scenarios': [{'name': 'Noon', 'cooling': ['Go'], 'show': ['Go'], 'expect': {'plan': ['Run']}}]
                """.replace("<>", "{}");

        assertThat(Examples.design(design.replaceAll("\\[('[^']*')]", "$1"))).isEqualTo(Examples.design(design));
        assertThatThrownBy(() -> Examples.design(design.replace("['*']", "'well, pond'")))
                .hasMessageContaining("one name, or a list");
    }

    @Test
    void aNoBreakSpaceBeforeTheTargetPrefixIsAnOuterSpace() {
        Input input = new Input("\u00a0Target.depth", InputType.NUMBER);

        assertThat(input.belongsToTarget()).isTrue();
        assertThat(input.stateName()).isEqualTo("depth");
    }
}
