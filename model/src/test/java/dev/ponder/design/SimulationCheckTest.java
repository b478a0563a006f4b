package dev.ponder.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.file.Formats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationCheckTest {
    private static final String SOUND = """
        'inputs': [{'name': 'energy', 'type': 'number', 'drift': -1}, {'name': 'half', 'type': 'number', 'formula': 'energy / 2'},
                   {'name': 'seen', 'type': 'predicate'}, {'name': 'target.size', 'type': 'number', 'drift': 'target.size'}],
        'tasks': [{'name': 'Rest', 'score': {}, 'duration': 2, 'until': 'seen', 'rates': {'energy': 3}, 'fails': 0.5}],
        'scenarios': [{'name': 'Day', 'simulate': {'seconds': 60, 'runs': 2, 'events': [{'at': 1, 'add': [{'id': 'oak'}], 'target': 'oak', 'do': ['seen = true', 'target.size = 1']}]},
                       'expect': {'time': {'Rest': [1, 2]}, 'always': ['energy > 0']}}]""";

    @Test
    void aSoundDesignHasNoProblemAndNeedsFormatTwo() {
        assertThat(Examples.problems(Examples.design(SOUND))).isEmpty();
        assertThat(Formats.lowestFor(Examples.design("'inputs': [{'name': 'a', 'type': 'number', 'drift': 1}]")))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'drift': -1          | 'drift': 'enrgy'                | did you mean 'energy'
        'drift': -1          | 'drift': 'target.size'          | only the drift of a target's input
        'energy / 2'         | 'energy / 2', 'wrap': true      | worked out by its formula
        'duration': 2        | 'duration': -2                  | duration must be 0 or more
        'duration': 2        | 'duration': '[1, 2]'            | a duration is a number
        'until': 'seen'      | 'until': 'energy'               | until:
        {'energy': 3}        | {'half': 3}                     | worked out by its formula
        {'energy': 3}        | {'seen': 3}                     | only a number has a rate
        'fails': 0.5         | 'fails': 50                     | from 0 to 1
        'fails': 0.5         | 'kind': 'compound'              | put them on its steps
        'seconds': 60        | 'seconds': 0                    | seconds must be
        'runs': 2            | 'runs': 10001                   | 100 million
        'at': 1              | 'at': 1, 'every': 1e-9          | repeat too often
        'at': 1              | 'at': 1, 'every': 0             | every must be
        'at': 1              | 'at': 1, 'remove': ['oka']      | did you mean 'oak'
        'target': 'oak',     | ``                              | needs a 'target'
        {'Rest': [1, 2]}     | {'Rest': [2, 1]}                | in that order
        {'Rest': [1, 2]}     | {'Rst': [1, 2]}                 | there is no goal
        'energy > 0'         | 'target.size > 0'               | there is no target here
        """)
    void aMistakeIsNamedAndBreaksNoTask(String from, String to, String words) {
        Design design = Examples.design(SOUND.replace(from, to));
        assertThat(Examples.problems(design)).singleElement().asString().contains(words);
        assertThat(DesignCheck.of(new Catalog(design)).brokenTasks()).isEmpty();
    }
}
