package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.program.Comparison;
import dev.ponder.situation.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests creating and changing conditions and effects. */
class ConditionEditsTest {
    private static final Catalog CATALOG = new Catalog(Examples.design("""
    'inputs': [{'name': 'hour', 'type': 'number', 'max': 24},
               {'name': 'wood', 'type': 'number', 'max': 10},
               {'name': 'lit', 'type': 'boolean'},
               {'name': 'reachable', 'type': 'predicate'},
               {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']},
               {'name': 'at', 'type': 'vector', 'size': 2, 'min': -30, 'max': 30},
               {'name': 'target.at', 'type': 'vector', 'size': 2, 'min': -30, 'max': 30}]
    """));

    private static InputCondition on(String input) {
        return ConditionEdits.starting(InputExpressionEdits.of(CATALOG.input(input), CATALOG), CATALOG);
    }

    private static String text(InputCondition condition) {
        return condition.expression().label() + " " + condition.op().word() + " "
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
        assertThat(text(ConditionEdits.withExpression(
                        on("hour").withOp(Comparison.BELOW), new InputExpression("wood"), CATALOG)))
                .isEqualTo("wood < 12");
    }

    @Test
    void anotherTypeOrMeasureStartsAfresh() {
        assertThat(ConditionEdits.withExpression(on("lit"), new InputExpression("wood"), CATALOG))
                .isEqualTo(on("wood"));
        assertThat(ConditionEdits.withExpression(on("wood"), new InputExpression("mood"), CATALOG))
                .isEqualTo(on("mood"));
        assertThat(text(ConditionEdits.withExpression(on("at"), new InputExpression("at"), CATALOG)))
                .isEqualTo("at == (0, 0)");
    }

    @Test
    void aPeriodStartsAsTheRangeAndCanBeTakenAway() {
        InputCondition wrapped = ConditionEdits.togglePeriod(on("hour"), CATALOG);
        assertThat(wrapped.expression().period()).isEqualTo(24);
        assertThat(ConditionEdits.togglePeriod(wrapped, CATALOG)).isEqualTo(on("hour"));
    }

    @Test
    void onlyNumbersAreAddedToAndPredicatesNeverChange() {
        InputEffect effect = ConditionEdits.effectOn(CATALOG.input("wood"));
        assertThat(effect).isEqualTo(new InputEffect("wood", true, new Value.Scalar(1)));
        assertThat(ConditionEdits.redirected(effect, CATALOG.input("lit")))
                .isEqualTo(new InputEffect("lit", false, InputCondition.TRUE));
        assertThat(ConditionEdits.changeable(CATALOG.design()))
                .extracting(Input::name)
                .contains("lit")
                .doesNotContain("reachable");
    }
}
