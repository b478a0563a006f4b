package dev.ponder.former.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.former.score.Scorer;
import org.junit.jupiter.api.Test;

class HelperPlaceTest {
    @Test
    void aChainOfHelpersGoesJustBeforeTheOptionThatNeedsIt() {
        Scorer scorer = new Scorer(Examples.design("""
                'inputs': [{'name': 'key', 'type': 'boolean'}, {'name': 'coins', 'type': 'number'}],
                'tasks': [
                  {'name': 'Rob', 'kind': 'compound', 'steps': ['Wait', 'GetIn', 'Wait'], 'score': {}},
                  {'name': 'GetIn', 'kind': 'abstract', 'options': ['Unlock', 'Wait']},
                  {'name': 'Unlock', 'pre': [{'input': 'key'}]},
                  {'name': 'Bribe', 'pre': [{'input': 'coins', 'op': '>=', 'value': 2}], 'post': [{'input': 'key'}],
                   'effects': [{'input': 'coins', 'add': -2}]},
                  {'name': 'Beg', 'effects': [{'input': 'coins', 'add': 1}]},
                  {'name': 'Wait'}]
                """));

        Plan plan = new Planner(scorer).plan(new Request(0, scorer.layout().newFacts(), null));

        assertThat(plan.steps()).containsExactly("Wait", "Beg", "Beg", "Bribe", "Unlock", "Wait");
        assertThat(plan.nodes().get(0).children().get(1).children())
                .extracting(PlanNode::name)
                .containsExactly("Beg", "Beg", "Bribe", "Unlock");
    }

    @Test
    void aHelperDoesNotBreakIntoAnotherWhoseStepsHaveNoUseForIt() {
        Scorer scorer = new Scorer(Examples.design("""
                'inputs': [{'name': 'at', 'type': 'choice', 'options': ['home', 'mine', 'shop']},
                           {'name': 'coins', 'type': 'number'}],
                'tasks': [
                  {'name': 'Buy', 'score': {},
                   'pre': [{'input': 'coins', 'op': '>=', 'value': 2}, {'input': 'at', 'value': 'shop'}]},
                  {'name': 'Dig', 'pre': [{'input': 'at', 'value': 'mine'}], 'effects': [{'input': 'coins', 'add': 1}]},
                  {'name': 'ToShop', 'kind': 'compound', 'steps': ['FindShop', 'Walk'],
                   'post': [{'input': 'at', 'value': 'shop'}]},
                  {'name': 'ToMine', 'kind': 'compound', 'steps': ['FindMine', 'Walk'],
                   'post': [{'input': 'at', 'value': 'mine'}]},
                  {'name': 'FindShop'}, {'name': 'FindMine'}, {'name': 'Walk'}]
                """));

        Plan plan = new Planner(scorer).plan(new Request(0, scorer.layout().newFacts(), null));

        assertThat(plan.steps()).containsExactly("FindMine", "Walk", "Dig", "Dig", "FindShop", "Walk", "Buy");
    }
}
