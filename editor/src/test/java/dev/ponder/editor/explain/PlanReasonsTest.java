package dev.ponder.editor.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.plan.Domain;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.RandomDomain;
import dev.ponder.score.ScoringContext;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is said of a plan. The first task of each design is the one that is planned. */
class PlanReasonsTest {
    private static PlanOutcome explained(Scorer scorer, int task, String situation) {
        ScoringContext context = ScoringContexts.of(scorer, Examples.situation(situation));
        PlanRequest request = PlanRequest.of(scorer, task, context, ScoringContexts.target(context, "t"));
        PlanFinder finder = new PlanFinder(scorer);
        return finder.explain(request, finder.find(request));
    }

    private static PlanOutcome plan(Stream<String> more, String... tasks) {
        return explained(new Scorer(Domain.design(Stream.concat(Stream.of(tasks), more))), 0, "{}");
    }

    private static PlanOutcome plan(String... tasks) {
        return plan(Stream.empty(), tasks);
    }

    private static List<String> reasons(List<Blocker> blocked) {
        return blocked.stream()
                .map(blocker -> blocker.condition() + ": " + blocker.why())
                .toList();
    }

    private static List<String> blamed(PlanOutcome plan) {
        return plan.blocked().stream()
                .map(blocker -> blocker.condition().label())
                .toList();
    }

    private static Stream<String> each(int count, String pattern) {
        return IntStream.range(0, count).mapToObj(i -> pattern.replace("#", Character.toString('a' + i)));
    }

    private static Stream<PlanNode> all(List<PlanNode> nodes) {
        return nodes.stream().flatMap(node -> Stream.concat(Stream.of(node), all(node.children())));
    }

    @Test
    void eachHelperServesTheFirstConditionThatWouldFailWithoutIt() {
        PlanOutcome plan = plan(
                "Wish 'kind': 'compound', 'pre': [<a>]",
                "Get 'pre': [<b>], 'post': [<a>]",
                "Prepare 'post': [<b>], 'cost': 2.5");

        assertThat(plan.cost()).isEqualTo(3.5);
        assertThat(plan.nodes())
                .map(node -> node.name() + " for " + node.serves())
                .containsExactly("Prepare for b (Get)", "Get for a (Wish)", "Wish for null");
    }

    @Test
    void eachRunOfAHelperServesTheFirstConditionThatNeedsSoMany() {
        PlanOutcome plan = plan(
                "Cook 'pre': [<a>, <wood >= 1>]",
                "Fire 'pre': [<wood >= 2>], 'post': [<a>], 'effects': [<wood += -2>]",
                "Gather 'effects': [<wood += 1>]");

        assertThat(plan.nodes())
                .filteredOn(node -> node.name().equals("Gather"))
                .map(node -> node.serves().taskName())
                .containsExactly("Fire", "Fire", "Cook");
    }

    @Test
    void aCostHasNoNoiseInItsLastDigits() {
        assertThat(plan("Goal 'kind': 'compound', 'steps': ['A', 'B']", "A 'cost': 0.1", "B 'cost': 0.2")
                        .cost())
                .isEqualTo(0.3);
    }

    @Test
    void saysWhyEachEarlierOptionWasPassedOver() {
        PlanOutcome plan = plan(
                "Goal 'kind': 'compound', 'steps': ['Enter', 'Steal']",
                "Enter 'kind': 'abstract', 'options': ['Charm', 'Smash', 'Pick', 'Climb']",
                "Charm 'pre': [<lucky>]",
                "Smash 'post': [<n>]",
                "Pick",
                "Climb",
                "Steal 'pre': [<!n>]");
        PlanNode enter = plan.nodes().get(0).children().get(0);

        assertThat(enter.option()).isEqualTo(2);
        assertThat(enter.passed())
                .map(option -> option.name() + " " + option.result() + reasons(option.blocked()))
                .containsExactly(
                        "Charm NO_PLAN[lucky (Charm): no task can change a predicate]",
                        "Smash NO_PLAN[not n (Steal): no order of tasks makes it hold when it is needed]");
    }

    @Test
    void aLaterChoiceIsExplainedUnderTheEarlierOnes() {
        PlanOutcome plan = plan(
                "Goal 'kind': 'compound', 'steps': ['First', 'Second']",
                "First 'kind': 'abstract', 'options': ['Dear', 'Cheap']",
                "Second 'kind': 'abstract', 'options': ['Quiet', 'Loud']",
                "Dear 'post': [<n>]",
                "Cheap",
                "Quiet 'pre': [<!n>]",
                "Loud");

        assertThat(reasons(plan.nodes().get(0).children().get(1).passed().get(0).blocked()))
                .containsExactly("not n (Quiet): no order of tasks makes it hold when it is needed");
    }

    @Test
    void anOptionPastALimitIsToldFromOneWithNoPlan() {
        PlanOutcome plan = plan(
                HardPlans.switches("Puzzle", 5),
                "Goal 'kind': 'abstract', 'options': ['Puzzle', 'Palace', 'Hut']",
                "Palace 'pre': [<wood >= 999>]",
                "Hut 'pre': [<wood >= 2>]",
                "Chop 'effects': [<wood += 1>]");

        assertThat(plan.steps()).containsExactly("Chop", "Chop", "Hut");
        assertThat(plan.optimal()).isFalse();
        assertThat(plan.nodes().get(plan.nodes().size() - 1).passed())
                .map(PlanNode.Passed::result)
                .containsExactly(PlanResult.NO_PLAN, PlanResult.LIMIT);
    }

    @Test
    void saysWhyNothingBringsAConditionAbout() {
        assertThat(reasons(plan("Use 'pre': [<a>]", "Get 'post': [<a>], 'score': {}")
                        .blocked()))
                .containsExactly("a (Use): Get would bring it about, but is not a helper");
        assertThat(reasons(plan(
                                "Enter 'pre': [<a>]",
                                "Unlock 'pre': [<b>], 'post': [<a>]",
                                "TakeKey 'pre': [<a>], 'post': [<b>]")
                        .blocked()))
                .containsExactly("a (Enter): Unlock would bring it about, but needs b");
        assertThat(reasons(plan("Enter 'pre': [<target.open>]", "Open 'post': [<target.open>]")
                        .blocked()))
                .containsExactly("target.open (Enter): there is no target");
        assertThat(reasons(plan(
                                "Build 'pre': [<!a>], 'while': [<wood >= 1>]",
                                "Burn 'score': {}, 'effects': [<wood += -1>]")
                        .blocked()))
                .containsExactly("wood >= 1 (Build): nothing brings it about");
        assertThat(reasons(plan("Keep 'pre': [<a>], 'post': [<a>]").blocked()))
                .containsExactly("a (Keep): Keep would bring it about, but needs a");
    }

    @Test
    void blamesWhatNothingBringsAboutElseWhatCannotHoldTogether() {
        List<String> rivals = List.of("X 'post': [<a>, <!b>]", "Y 'post': [<b>, <!a>]", "Z 'post': [<c>]");

        assertThat(blamed(plan(rivals.stream(), "Goal 'pre': [<a>, <b>, <c>, <d>, <!e>]")))
                .containsExactly("d");
        assertThat(blamed(plan(rivals.stream(), "Goal 'pre': [<a>, <b>, <c>, <!e>]")))
                .containsExactly("a", "b");
    }

    @Test
    void blamesTheConditionsOfATaskThatContradictEachOther() {
        assertThat(reasons(plan("Goal 'pre': [<!b>, <a>], 'while': [<!a>]", "Get 'post': [<a>]")
                        .blocked()))
                .containsExactly(
                        "not a (Goal): these cannot all hold where they are needed",
                        "a (Goal): these cannot all hold where they are needed");
    }

    @Test
    void findsTheTwoOfTwentyConditionsThatConflict() {
        assertThat(blamed(plan(
                        each(18, "Get# 'post': [<#>]"),
                        "Goal 'pre': " + each(20, "<#>").toList(),
                        "S 'post': [<s>, <!t>]",
                        "T 'post': [<t>, <!s>]")))
                .containsExactly("s", "t");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[%s, 'Stuck']", "['Stuck', %s]", "['Spoil', %s, 'Need']"})
    void findsTheOneStepAmongThirtyChoicesThatCannotBePlanned(String steps) {
        PlanOutcome plan = plan(
                "Goal 'kind': 'compound', 'steps': "
                        + steps.formatted(String.join(", ", Collections.nCopies(30, "'Any'"))),
                "Any 'kind': 'abstract', 'options': ['A', 'B', 'C']",
                "A 'post': [<b>]",
                "B 'post': [<!b>]",
                "C",
                "Stuck 'pre': [<a>]",
                "Spoil 'post': [<a>], 'helper': false",
                "Need 'pre': [<!a>]");

        assertThat(plan.blocked())
                .map(blocker -> blocker.condition().taskName())
                .containsExactly(steps.contains("Need") ? "Need" : "Stuck");
    }

    @Test
    void aTaskWithErrorsBlamesNoCondition() {
        assertThat(plan("Goal 'kind': 'compound', 'pre': [<!a>], 'steps': ['Typo']", "Typo 'pre': [<nope>]"))
                .isEqualTo(PlanOutcome.failed(PlanResult.NO_PLAN, List.of()));
    }

    /** {@code -Ddomains=20000} makes a long run of it. */
    @Test
    void everyHelperServesAConditionAndWhatHasNoPlanHasBlockers() {
        int helpers = 0;
        int failures = 0;
        for (int seed = 0; seed < Integer.getInteger("domains", 1000); seed++) {
            RandomDomain domain = RandomDomain.of(seed);
            Scorer scorer = Scorers.of(domain.design());
            PlanOutcome plan = explained(scorer, scorer.design().tasks().size() - 1, domain.situation());

            assertThat(plan.blocked().isEmpty()).as("seed %s", seed).isEqualTo(plan.result() != PlanResult.NO_PLAN);
            assertThat(all(plan.nodes()))
                    .as("seed %s", seed)
                    .allMatch(node -> node.helper() == (node.serves() != null));
            assertThat(all(plan.nodes()).flatMap(node -> node.passed().stream()))
                    .as("seed %s", seed)
                    .allMatch(option -> option.blocked().isEmpty() == (option.result() == PlanResult.LIMIT));
            helpers += all(plan.nodes()).anyMatch(PlanNode::helper) ? 1 : 0;
            failures += plan.result() == PlanResult.NO_PLAN ? 1 : 0;
        }
        assertThat(List.of(helpers, failures)).allMatch(count -> count > 100);
    }

    @Test
    void thePlannedGoalIsTheFirstRowWithAPlanOrThatIsRunning() {
        Scorer scorer = new Scorer(Domain.design(Stream.of(
                "Fly 'weight': 3, 'score': {}, 'pre': [<a>]",
                "Be 'weight': 2, 'score': {}, 'kind': 'compound'",
                "Walk 'score': {}")));
        Function<String, PlannedGoal> planned =
                situation -> PlannedGoal.of(new PlanFinder(scorer), scorer.rank(Examples.situation(situation)));

        assertThat(planned.apply("{}").chosen().row().name()).isEqualTo("Walk");
        assertThat(planned.apply("{}").passed())
                .map(attempt -> attempt.plan().result())
                .containsExactly(PlanResult.NO_PLAN, PlanResult.SATISFIED);
        assertThat(planned.apply("{'current': {'task': 'Fly'}}").chosen().row().name())
                .isEqualTo("Fly");
        assertThat(planned.apply("{'cooling': ['Walk']}").shown().row().name()).isEqualTo("Fly");
    }
}
