package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.FormulaEffect;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.file.DesignJson;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleFormsTest {
    private static final Design DESIGN = Examples.design("""
            'inputs': [{'name': 'gold', 'type': 'number'}, {'name': 'fed', 'type': 'boolean'}, {'name': 'target.price', 'type': 'number'},
              {'name': 'at', 'type': 'vector', 'size': 2}, {'name': 'target.at', 'type': 'vector', 'size': 2},
              {'name': 'place', 'type': 'choice', 'options': ['den', 'the yard']}],
            'tasks': [{'name': 'Buy', 'score': {}, 'pre': ['gold >= target.price'], 'effects': ['gold -= target.price'], 'cost': '1 + gold'}]
            """);
    private final Catalog catalog = new Catalog(DESIGN);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gold >= 3",
                "gold < -2.5",
                "fed",
                "not fed",
                "place == 'the yard'",
                "distance(at, target.at) < 1",
                "length(at) > 2"
            })
    void aPlainConditionGoesToPickersAndBack(String text) {
        Condition pickers = RuleForms.other(catalog, new FormulaCondition(text));

        assertThat(pickers).isInstanceOf(InputCondition.class);
        assertThat(RuleForms.other(catalog, pickers)).isEqualTo(new FormulaCondition(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gold >= target.price", "fed or gold > 1", "gold >=", "silver > 1"})
    void anyOtherConditionStaysText(String text) {
        assertThat(RuleForms.other(catalog, new FormulaCondition(text))).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gold += 1", "gold -= 2", "fed = true", "place = 'den'"})
    void aConstantEffectGoesToPickersAndBack(String text) {
        Effect pickers = RuleForms.other(catalog, new FormulaEffect(text));

        assertThat(pickers).isInstanceOf(InputEffect.class);
        assertThat(RuleForms.other(catalog, pickers)).isEqualTo(new FormulaEffect(text));
    }

    @Test
    void anEffectThatReadsAnInputStaysText() {
        assertThat(RuleForms.other(catalog, new FormulaEffect("gold -= target.price")))
                .isNull();
    }

    @Test
    void aRenamedInputIsRenamedInConditionsEffectsAndCosts() {
        Design renamed = Renames.rename(DESIGN, new Place(Section.INPUT, 0), "coins");

        assertThat(DesignJson.text(renamed))
                .contains("coins >= target.price", "coins -= target.price", "1 + coins")
                .doesNotContain("gold");
    }
}
