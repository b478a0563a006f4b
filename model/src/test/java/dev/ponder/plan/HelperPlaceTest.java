package dev.ponder.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HelperPlaceTest {
    @Test
    void aChainOfHelpersGoesJustBeforeTheOptionThatNeedsIt() {
        Domain domain = Domain.of(
                "Rob 'kind': 'compound', 'steps': ['Wait', 'GetIn', 'Wait']",
                "GetIn 'kind': 'abstract', 'options': ['Unlock', 'Wait']",
                "Unlock 'pre': [<k>]",
                "Bribe 'pre': [<gold >= 2>], 'post': [<k>], 'effects': [<gold += -2>]",
                "Beg 'effects': [<gold += 1>]",
                "Wait");
        domain.steps();
        assertThat(domain.tree()).isEqualTo("Rob(Wait GetIn(+Beg +Beg +Bribe Unlock) Wait)");
    }

    @Test
    void aHelperDoesNotBreakIntoAnotherWhoseStepsHaveNoUseForIt() {
        Domain domain = Domain.of(
                "Buy 'pre': [<gold >= 2>, <room == 'hall'>]",
                "Dig 'pre': [<room == 'yard'>], 'effects': [<gold += 1>]",
                "ToHall 'kind': 'compound', 'pre': [<!z>], 'steps': ['FindHall', 'Walk'], 'post': [<room == 'hall'>]",
                "ToYard 'kind': 'compound', 'steps': ['FindYard', 'Walk'], 'post': [<room == 'yard'>]",
                "FindHall",
                "FindYard",
                "Walk");
        assertThat(domain.steps("'room': 'den'")).isEqualTo("FindYard Walk Dig Dig FindHall Walk Buy");
    }

    @Test
    void helpersThatMustPrecedeAnothersEndGoBeforeItAndNotInsideIt() {
        for (int needed = 1; needed <= 4; needed++) {
            Domain domain = Domain.of(
                    "Buy 'pre': [<gold >= " + needed + ">, <room == 'hall'>]",
                    "ToHall 'kind': 'compound', 'steps': ['Find', 'Walk'], 'post': [<room == 'hall'>]",
                    "ToYard 'kind': 'compound', 'steps': ['Find', 'Walk'], 'post': [<room == 'yard'>]",
                    "Dig 'pre': [<room == 'yard'>], 'effects': [<gold += 1>]",
                    "Find",
                    "Walk 'pre': [<!z>]");
            domain.steps("'room': 'den'");

            assertThat(domain.tree())
                    .isEqualTo("+ToYard(Find Walk) " + "+Dig ".repeat(needed) + "+ToHall(Find Walk) Buy");
        }
    }

    @Test
    void aHelperGoesInsideAnotherWhoseStepNeedsIt() {
        Domain domain = Domain.of(
                "Use 'pre': [<a>]",
                "Try 'kind': 'compound', 'steps': ['Aim', 'Throw'], 'post': [<a>]",
                "Aim",
                "Throw 'pre': [<wood >= 1>]",
                "Chop 'effects': [<wood += 1>]");
        domain.steps();
        assertThat(domain.tree()).isEqualTo("+Try(Aim +Chop Throw) Use");
    }
}
