package dev.ponder.design;

import static org.assertj.core.api.Assertions.as;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.ponder.Examples;
import dev.ponder.compile.Compilation;
import dev.ponder.situation.Situation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mistakes and warnings that kinds, bases, overrides, traits and derived inputs can have. */
class SecondFormatCheckTest {
    private static final String CAMP = """
            'inputs': [{'name': 'cold', 'type': 'number'}, {'name': 'target.heat', 'type': 'number'}, {'name': 'icy', 'type': 'boolean', 'formula': 'cold > 1'}],
            'considerations': [{'name': 'Chilly', 'input': 'cold'}],
            'tasks': [{'name': 'Warm up', 'score': {'of': [{'use': 'Chilly'}, {'input': 'cold'}, {'input': 'cold'},
              {'name': 'Hot', 'input': 'target.heat', 'muted': true}, {'name': 'Icy', 'input': 'icy'}]}}, {'name': 'Step'%s}]%s""";

    private static List<String> problems(String stepKeys, String designKeys) {
        return Examples.problems(Examples.design(CAMP.formatted(stepKeys, designKeys)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'weight': 2                                                     | names either a goal
            'task': 'Warm up', 'use': 'Chilly'                              | names either a goal
            'task': 'Step', 'weight': 2                                     | 'Step' is not a goal
            'use': 'Chily', 'muted': true                                   | did you mean 'Chilly'?
            'task': 'Warm up', 'member': 'Icey', 'muted': true              | has no member 'Icey'; did you mean 'Icy'?
            'task': 'Warm up', 'member': 'cold', 'muted': true              | more than one member 'cold'
            'task': 'Warm up', 'member': ['Chilly', 'x'], 'muted': true     | write 'use': 'Chilly'
            'task': 'Warm up', 'muted': true                                | 'muted' cannot be overridden on task 'Warm up'
            'use': 'Chilly', 'weight': 2                                    | but only curve and muted
            'task': 'Warm up', 'member': 'Chilly', 'curve': {'type': 'step', 'threshold': 1} | but only weight and muted
            'task': 'Warm up', 'momentum': -1                               | task 'Warm up': momentum must be 0 or more
            'use': 'Chilly', 'curve': {'type': 'table', 'values': {}}       | a table scores a choice or a boolean
            'task': 'Warm up', 'member': 'Hot', 'muted': false              | it reads 'target.heat', but the goal has no targets
            """)
    void aWrongOverrideIsReportedOnceWhereItIsWritten(String keys, String cause) {
        assertThat(problems(
                        "",
                        ", 'profiles': [{'name': 'Scout', 'overrides': [{" + keys
                                + "}]}, {'name': 'Cub', 'base': 'Scout'}]"))
                .singleElement(as(STRING))
                .startsWith("error: profile 'Scout': overrides: ")
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'profiles': [{'name': 'A', 'base': 'B'}, {'name': 'B', 'base': 'A'}] | error: profile 'A': it is its own base, in a loop: 'A' > 'B' > 'A'
            'profiles': [{'name': 'A', 'base': 'Z'}]                    | error: profile 'A': base: there is no profile 'Z'
            'profiles': [{'name': 'A', 'state': {'icy': true}}]         | warning: profile 'A': the value of 'icy' is passed over
            'scenarios': [{'name': 'A', 'base': 'A'}]                   | error: scenario 'A': it is its own base
            'scenarios': [{'name': 'A', 'state': {'cold': 'very'}}, {'name': 'B', 'base': 'A'}] | error: scenario 'A': input 'cold' is a number
            'traits': [{'name': 'T'}], 'scenarios': [{'name': 'A', 'traits': 'U'}] | error: scenario 'A': there is no trait 'U'
            'traits': [{'name': 'T', 'tasks': 'Step'}]                  | error: trait 'T': tasks: 'Step' is not a goal
            'traits': [{'name': 'T', 'multipliers': {'Warm up': -1}}]   | error: trait 'T': the multiplier of 'Warm up' must be 0 or more
            'kinds': [{'name': 'fire', 'capacity': 0}]                  | error: kind 'fire': capacity must be 1 or more
            'kinds': [{'name': 'fire', 'state': {'heet': 1}}]           | warning: kind 'fire': there is no input 'target.heet'
            'kinds': [{'name': '*'}]                                    | error: kind '*'
            """)
    void aWrongEntryIsNamed(String keys, String problem) {
        assertThat(problems("", ", " + keys)).singleElement(as(STRING)).startsWith(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'targets': 'fire'                             | warning | 'pick'
            'weight': 2                                   | warning | 'cost'
            'priority': 1                                 | warning | 'score'
            'score': {}, 'claim': true                    | warning | 'targets'
            'score': {}, 'color': 'red'                   | warning | '#e4572e'
            'post': ['not icy']                    | warning | promises the planner nothing
            'effects': [{'input': 'icy', 'set': false}]   | error   | worked out by its formula
            'score': {'curve': {'type': 'table', 'values': {}}} | error | a group's score is a number
            """)
    void aKeyThatCannotWorkSaysWhatToUse(String keys, String severity, String advice) {
        assertThat(problems(", " + keys, ""))
                .singleElement(as(STRING))
                .startsWith(severity + ": task 'Step': ")
                .contains(advice);
    }

    @Test
    void aBrokenFormulaBreaksOnlyTheGoalsThatReadIt() {
        Design design = Examples.design(CAMP.formatted(", 'score': {}", "").replace("cold > 1", "cold >"));

        assertThat(Examples.problems(design)).hasSize(1);
        assertThat(Compilation.of(design).check().brokenGoals()).containsExactly(0);
    }

    @Test
    void traitsAndTakenAreTheGamesOwnKeysUntilTheDesignUsesThem() {
        Situation odd = Examples.situation("{'traits': {'level': 3}, 'targets': [{'taken': 'yesterday'}]}");
        Catalog using = new Catalog(Examples.design(
                CAMP.formatted(", 'score': {}, 'targets': '*', 'claim': true", ", 'traits': [{'name': 'T'}]")));
        Catalog plain = new Catalog(Examples.design(CAMP.formatted("", "")));

        assertThat(SituationCheck.of(plain, odd)).isEmpty();
        assertThat(SituationCheck.of(plain, Examples.situation("{'trait': 1, 'targets': [{'token': 2}]}")))
                .isEmpty();
        assertThat(SituationCheck.of(using, odd)).hasSize(2).allMatch(Problem::isError);
    }

    @Test
    void aScenarioMergesWithItsBases() {
        Catalog catalog = new Catalog(Examples.design("""
                'scenarios': [
                  {'name': 'C', 'base': 'B', 'profile': '', 'cooling': [], 'targets': [{'id': 'n', 'kind': 'new'}]},
                  {'name': 'B', 'base': 'A', 'state': {'Y': 3}, 'targets': [{'id': 't', 'state': {'q': 2}, 'taken': true}]},
                  {'name': 'A', 'profile': 'P', 'traits': 'T', 'current': 'G', 'cooling': 'G', 'state': {'x': 1, 'y': 2},
                   'targets': [{'id': 't', 'kind': 'old', 'state': {'p': 1}}]}]"""));

        assertThat(catalog.situation(catalog.scenario("C"))).isEqualTo(Examples.situation("""
                {'traits': 'T', 'current': 'G', 'state': {'x': 1, 'y': 3},
                 'targets': [{'id': 't', 'kind': 'old', 'state': {'p': 1, 'q': 2}, 'taken': true}, {'id': 'n', 'kind': 'new'}]}"""));
    }
}
