package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KindInputsTest {
    private static final Catalog CATALOG = new Catalog(Examples.design("""
            'inputs': [{'name': 'target.spare', 'type': 'number'}, {'name': 'target.bite', 'type': 'number'},
                       {'name': 'target.soft', 'type': 'number'}, {'name': 'target.wall', 'type': 'number'},
                       {'name': 'target.safe', 'type': 'number',
                        'formula': '1 - sum(\\u0027wolf\\u0027, target.bite - goalTarget.wall)'}],
            'kinds': [{'name': 'hay', 'state': {'soft': 1}}],
            'tasks': [{'name': 'Sleep', 'targets': ['bed'], 'score': {'of': [{'input': 'target.safe'}]}}]
            """));

    @ParameterizedTest
    @CsvSource({"BED, wall safe spare", "wolf, bite spare", "hay, soft spare", "rock, spare"})
    void aKindHasWhatItSetsAndWhatIsReadForItAndThenWhatNoKindUses(String kind, String names) {
        TargetState target = new TargetState("a", kind, State.EMPTY);

        assertThat(new KindInputs(CATALOG).listedFor(target, CATALOG.design().inputs(), false))
                .map(Input::stateName)
                .containsExactly(names.split(" "));
    }
}
