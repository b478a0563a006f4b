package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.plan.Domain;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A plan is searched for again only after a change that could alter it. */
class KeptPlanTest {
    private static final String SHUT = "Open 'post': [<a>], 'pre': [<b>]";
    private static final String OPEN = "Open 'post': [<a>]";

    private static Evaluation evaluate(Evaluation earlier, double weight, String helper, String situation) {
        Design design = Domain.design(
                Stream.of("Enter 'pre': [<a>], 'weight': " + weight + ", 'score': {}", "Idle 'score': {}", helper));
        return Evaluation.of(design, Examples.situation(situation), Evaluation.Focus.NONE, earlier);
    }

    private static PlanOutcome plan(Evaluation evaluation) {
        return evaluation.plans().plannedGoal().chosen().plan();
    }

    @Test
    void itOutlastsAChangeOfScoresOrOfAnInputThatNoConditionReads() {
        Evaluation first = evaluate(null, 2, OPEN, "{}");
        Evaluation second = evaluate(first, 3, OPEN, "{'state': {'wood': 1}}");

        assertThat(plan(second)).isSameAs(plan(first));
        assertThat(second.plans().plannedGoal().chosen().row())
                .isSameAs(second.ranking().winner());
    }

    @Test
    void itFollowsTheStateTheTasksAndTheRanking() {
        Evaluation first = evaluate(null, 2, OPEN, "{}");

        assertThat(plan(first).steps()).containsExactly("Open", "Enter");
        assertThat(plan(evaluate(first, 2, OPEN, "{'state': {'a': true}}")).steps())
                .containsExactly("Enter");
        assertThat(plan(evaluate(first, 2, SHUT, "{}")).steps()).containsExactly("Idle");
        assertThat(plan(evaluate(first, 2, OPEN + ", 'score': {}", "{}")).steps())
                .containsExactly("Idle");
        assertThat(plan(evaluate(first, 0.5, OPEN, "{}")).steps()).containsExactly("Idle");
    }

    @Test
    void aGoalBelowThoseWithNoPlanIsTriedOnceItIsEligible() {
        Evaluation first = evaluate(null, 2, SHUT, "{'cooling': ['Idle']}");

        assertThat(first.plans().plannedGoal().chosen()).isNull();
        assertThat(plan(evaluate(first, 2, SHUT, "{}")).steps()).containsExactly("Idle");
    }
}
