package dev.ponder.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Conditions, effects and costs that are written as formulas.  */
class FormulaRulesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wood >= 2 + 1                      | wood >= 3                           | true
            a and (not b and wood > 1)         | not b                               | true
            distance(desk, at) < 1             | distance(at, desk) < 2              | true
            at == [9, 0]                       | distance(at, desk) < 1              | true
            length(at) > 5                     | length(at) >= 5                     | true
            wood >= 3                          | wood + gold >= 3                    | false
            wood >= 3                          | 3 <= wood                           | false
            wood + gold >= 3                   | wood + gold >= 3                    | false
            a or b                             | a or b                              | false
            wood >= 3                          | not known(wood)                     | true
            """)
    void onlyAPlainPostPromisesAndOnlyAPlainConditionIsImplied(String post, String pre, boolean plans) {
        Domain domain = Domain.of("Goal 'pre': '" + pre + "'", "Help 'post': '" + post + "'");

        assertThat(domain.steps("'b': " + pre.equals("not b"))).isEqualTo(plans ? "Help Goal" : "no-plan");
    }

    @Test
    void eachEffectSeesThoseBeforeIt() {
        assertThat(Domain.of(
                                "Goal 'pre': 'gold == 8 and wood == 4'",
                                "Trade 'pre': 'wood == 1', 'effects': ['wood += 1', 'gold = wood * 4', 'wood += 2']")
                        .steps("'wood': 1"))
                .isEqualTo("Trade Goal");
    }

    @Test
    void anUnknownValueMakesTheInputUnknown() {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'steps': ['Mix', 'Use']",
                "Mix 'helper': false, 'effects': 'wood += gold'",
                "Use 'pre': 'wood >= 0'");

        assertThat(domain.steps()).isEqualTo("Mix Use");
        assertThat(domain.steps("'gold': null")).isEqualTo("no-plan");
    }

    @Test
    void aHelperCanServeThroughAnEffectOfTheGoalsOwnStep() {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'steps': ['Sell', 'Pay']",
                "Sell 'helper': false, 'effects': 'gold = 2 * wood'",
                "Pay 'pre': 'gold >= 4'",
                "Chop 'effects': 'wood += 1'");

        assertThat(domain.steps()).isEqualTo("Chop Chop Sell Pay");
    }

    @Test
    void aHelperThatMeetsNoConditionIsAddedOnlyIfItLowersTheCost() {
        Domain domain = Domain.of("Goal 'cost': 'if(a, 1, gold)'", "Sharpen 'cost': 2, 'effects': 'a = true'");

        assertThat(domain.steps("'gold': 3.5")).isEqualTo("Sharpen Goal");
        assertThat(domain.planner.cost()).isEqualTo(3);
        assertThat(domain.steps("'gold': 3")).isEqualTo("Goal");
    }

    @ParameterizedTest
    @CsvSource({"-5, 0.001", "0, 0.001", "2.5, 2.5", "null, ", "'\"inf\"', ", "'\"-inf\"', "})
    void aCostIsAtLeastAThousandthAndMustBeKnownAndFinite(String gold, Double cost) {
        Domain domain = Domain.of("Goal 'cost': 'gold'");

        assertThat(domain.steps("'gold': " + gold)).isEqualTo(cost == null ? "no-plan" : "Goal");
        assertThat(domain.planner.cost()).isEqualTo(cost == null ? 0 : cost);
    }

    @Test
    void aPriceThatNoHelperCanMeetIsProvedOutOfReach() {
        Domain domain = Domain.of(
                "Goal 'pre': 'gold >= wood'",
                "Beg 'pre': 'gold < 3', 'effects': 'gold += 1'",
                "Spend 'effects': 'gold -= 1'");

        assertThat(domain.steps("'wood': 3")).isEqualTo("Beg Beg Beg Goal");
        assertThat(domain.steps("'wood': 4")).isEqualTo("no-plan");
    }

    @Test
    void withHelpersOffOnlyATaskThatSaysSoHelps() {
        Design design = Domain.design(Stream.of(
                "Goal 'pre': 'a'",
                "Cheap 'effects': 'a = true'",
                "Dear 'helper': true, 'cost': 9, 'effects': 'a = true'"));

        assertThat(new Domain(design.withHelpers(false)).steps()).isEqualTo("Dear Goal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'pre': 'wood + 1'              | pre: column 1 of the formula 'wood + 1': it gives a number, but a condition is true or false
            'while': 'wood = 1'            | write == to compare
            'effects': 'wood == 1'         | expected =, += or -=
            'effects': '1 = wood'          | an effect starts with the input
            'effects': 'a += 1'            | += needs a number or a vector
            'effects': 'a = wood'          | needs true or false
            'effects': 'lucky = true'      | no task can change
            'effects': 'wod += 1'          | did you mean 'wood'
            'cost': 'at'                   | a cost is a number
            'pick': {}                     | it needs 'targets'
            'pick': {'targets': '*', 'most': 257} | most must be from 1 to 256
            'pick': {'targets': '*'}, 'score': {} | a goal cannot pick
            'during': 'Nobody'             | during: there is no task
            'during': 'T', 'kind': 'compound' | only a simple task can run beside another
            """)
    void aMistakeSaysWhatIsWrong(String keys, String words) {
        assertThat(Examples.problems(Domain.design(Stream.of("T " + keys))))
                .singleElement()
                .asString()
                .startsWith("error")
                .contains(words);
    }
}
