package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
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
        KindInputs inputs = new KindInputs(CATALOG);

        assertThat(inputs.sorted(kind, CATALOG.design().inputs()))
                .filteredOn(input -> !inputs.isForOthers(kind, input))
                .map(Input::stateName)
                .containsExactly(names.split(" "));
    }
}
