package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.design.Reading;
import dev.ponder.program.Comparison;
import dev.ponder.situation.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
    private static final Catalog CATALOG = new Catalog(Examples.design("""
    'inputs': [{'name': 'hour', 'type': 'number', 'max': 24},
               {'name': 'wood', 'type': 'number', 'max': 10},
               {'name': 'lit', 'type': 'boolean'},
               {'name': 'reachable', 'type': 'predicate'},
               {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']},
               {'name': 'at', 'type': 'vector', 'size': 2, 'min': -30, 'max': 30},
               {'name': 'target.at', 'type': 'vector', 'size': 2, 'min': -30, 'max': 30}]
    """));

    private static Condition on(String input) {
        return Conditions.starting(Readings.of(CATALOG.input(input), CATALOG), CATALOG);
    }

    private static String text(Condition condition) {
        return condition.reading().label() + " " + condition.op().word() + " "
                + condition.value().text();
    }

    @ParameterizedTest
    @CsvSource({
        "hour, hour >= 12",
        "lit, lit == true",
        "reachable, reachable == true",
        "mood, mood == calm",
        "target.at, distance from target.at to at < 2"
    })
    void aNewConditionSuitsItsInput(String input, String expected) {
        assertThat(text(on(input))).isEqualTo(expected);
    }

    @Test
    void anotherInputOfTheSameTypeKeepsTheComparison() {
        assertThat(text(Conditions.reread(on("hour").withOp(Comparison.BELOW), new Reading("wood"), CATALOG)))
                .isEqualTo("wood < 12");
    }

    @Test
    void anotherTypeOrMeasureStartsAfresh() {
        assertThat(Conditions.reread(on("lit"), new Reading("wood"), CATALOG)).isEqualTo(on("wood"));
        assertThat(Conditions.reread(on("wood"), new Reading("mood"), CATALOG)).isEqualTo(on("mood"));
        assertThat(text(Conditions.reread(on("at"), new Reading("at"), CATALOG)))
                .isEqualTo("at == (0, 0)");
    }

    @Test
    void aPeriodStartsAsTheRangeAndCanBeTakenAway() {
        Condition wrapped = Conditions.togglePeriod(on("hour"), CATALOG);
        assertThat(wrapped.reading().period()).isEqualTo(24);
        assertThat(Conditions.togglePeriod(wrapped, CATALOG)).isEqualTo(on("hour"));
    }

    @Test
    void onlyNumbersAreAddedToAndPredicatesNeverChange() {
        Effect effect = Conditions.effectOn(CATALOG.input("wood"));
        assertThat(effect).isEqualTo(new Effect("wood", true, new Value.Scalar(1)));
        assertThat(Conditions.redirected(effect, CATALOG.input("lit")))
                .isEqualTo(new Effect("lit", false, Condition.TRUE));
        assertThat(Conditions.changeable(CATALOG.design()))
                .extracting(Input::name)
                .contains("lit")
                .doesNotContain("reachable");
    }
}
