package dev.ponder.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the planner predicts the state, rule by rule. */
class PredictionTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'effects': [<wood := 5>, <wood += 1>]                | <wood == 6>      | true
            'effects': [<wood += 1>, <wood := 5>]                | <wood == 6>      | false
            'effects': [<wood += 0.1>, <wood += 0.2>]            | <wood == 0.3>    | true
            'effects': [<wood += 0.1>, <wood += 0.2>]            | <wood > 0.3>     | false
            'effects': [<wood += 1>], 'post': [<wood >= 5>]      | <wood == 1>      | true
            'effects': [<wood += 1>], 'post': [<wood >= 5>]      | <wood >= 5>      | false
            'post': [<wood >= 5>]                                | <wood > 4>       | true
            'post': [<wood >= 5>]                                | <wood > 5>       | false
            'post': [<wood >= 5>]                                | <wood != 4>      | true
            'post': [<wood >= 0>]                                | <wood == 0>      | false
            'post': [<wood >= 2>, <wood <= 2>]                   | <wood == 2>      | true
            'post': [<wood > 2>, <wood < 2>]                     | <wood > 1>       | false
            'post': [<room != 'hall'>]                           | <room == 'den'>  | false
            'post': [<room != 'hall'>, <room != 'yard'>]         | <room == 'den'>  | true
            'post': [<at~desk < 1>]                              | <at~desk < 2>    | true
            'post': [<at~desk < 2>]                              | <at~desk < 1>    | false
            'post': [<at~desk < 1>]                              | <desk~at < 1>    | true
            'post': [<at~desk < 1>]                              | <at~shelf < 99>  | false
            'post': [<at~desk < 1>]                              | <desk~shelf > 9> | true
            'post': [<at == [0, 8]>]                             | <at~shelf == 1>  | true
            'post': [<at == [0, 7]>, <at == [0, 8]>]             | <at == [0, 8]>   | false
            'effects': [<desk := [0, 1]>]                        | <at~desk <= 1>   | true
            'post': [<lucky>]                                    | <lucky>          | false
            'post': [<lucky>]                                    | <!lucky>         | true
            'kind': 'compound', 'effects': [<a := true>]         | <a>              | true
            """)
    void whatIsKnownOnceATaskEnds(String task, String condition, boolean holds) {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'steps': ['Do', 'Use']",
                "Do 'helper': false, " + task,
                "Use 'pre': [" + condition + "]");
        assertThat(domain.planner.solve(domain.problem(""))).isEqualTo(holds ? PlanResult.PLAN : PlanResult.NO_PLAN);
    }

    @Test
    void addShiftsWhatIsKnown() {
        assertThat(Domain.of("Build 'pre': [<wood >= 7>]", "Buy 'post': [<wood >= 5>]", "Chop 'effects': [<wood += 1>]")
                        .steps())
                .isEqualTo("Buy Chop Chop Build");
    }

    @Test
    void anUnknownValueMeetsNothingUntilItIsSet() {
        String count = "Count 'pre': [<wood != 9>]";
        assertThat(Domain.of(count, "Chop 'effects': [<wood += 1>]").steps("'wood': null"))
                .isEqualTo("no-plan");
        assertThat(Domain.of(count, "Empty 'effects': [<wood := 0>]").steps("'wood': null"))
                .isEqualTo("Empty Count");
    }

    @Test
    void walkingAwayForgetsWhereYouWere() {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'steps': ['Fetch', 'Read']",
                "Fetch 'pre': [<at~shelf < 2>]",
                "Read 'pre': [<at~desk < 2>]",
                "ToDesk 'post': [<at~desk < 1>]",
                "ToShelf 'post': [<at~shelf < 1>]");
        assertThat(domain.steps("'at': [9, 0]")).isEqualTo("ToShelf Fetch ToDesk Read");
    }

    @Test
    void movingTheOtherEndForgetsADistanceToo() {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'steps': ['ToDesk', 'Shove', 'Read']",
                "Read 'pre': [<at~desk < 2>]",
                "ToDesk 'post': [<at~desk < 1>]",
                "Shove 'effects': [<desk := [5, 5]>]");
        assertThat(domain.steps()).isEqualTo("ToDesk Shove ToDesk Read");
    }

    @Test
    void withNoTargetNothingOfItsHolds() {
        Domain domain = Domain.of("Enter 'pre': [<target.open>]", "Open 'post': [<target.open>]");
        assertThat(domain.steps(domain.problem(0, "{'targets': [{'id': 'door'}]}")))
                .isEqualTo("Open Enter");
        assertThat(domain.steps()).isEqualTo("no-plan");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <wood >= 0.3> | <wood < 9>    | 0.1    | 0           | 3
            <wood > 0.3>  | <wood < 9>    | 0.1    | 0           | 4
            <wood == 0.7> | <wood < 0.7>  | 0.1    | 0.099999994 | 6
            <wood >= 1>   | <wood < 1>    | 0.3333 | 0           | 4
            <wood <= -4>  | <wood > -4>   | -2     | 0           | 2
            <wood >= 4>   | <wood < 3>    | 1      | 0           | -1
            <wood == 3>   | <wood != 99>  | 2      | 0           | -1
            <wood < 0>    | <wood != 99>  | 1      | 0           | -1
            <wood < 9>    | <wood != 99>  | -1     | Infinity    | -1
            """)
    void aCounterReachesWhatItsStepsAndGuardsAllow(
            String wanted, String guard, double amount, String start, int times) {
        Domain domain = Domain.of(
                "Goal 'pre': [" + wanted + "]", "Add 'pre': [" + guard + "], 'effects': [<wood += " + amount + ">]");
        assertThat(domain.steps("'wood': " + start)).isEqualTo(times < 0 ? "no-plan" : "Add ".repeat(times) + "Goal");
    }
}
