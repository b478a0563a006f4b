package dev.ponder.former.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.former.score.Scene;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which plan is chosen, and what is said of it. */
class PlannerTest {
    private static final String CHOP = "Chop 'effects': [<wood += 1>]";

    @Test
    void aWishIsSatisfiedOrReachedByHelpersAlone() {
        Domain domain = Domain.of(
                "Wish 'kind': 'compound', 'pre': [<a>]",
                "Get 'pre': [<b>], 'post': [<a>]",
                "Prepare 'post': [<b>], 'cost': 2.5");
        assertThat(domain.steps("'a': true")).isEqualTo("satisfied");
        assertThat(domain.steps()).isEqualTo("Prepare Get");
        assertThat(domain.plan().cost()).isEqualTo(3.5);
        assertThat(domain.plan().nodes())
                .map(node -> node.name() + " for " + node.serves())
                .containsExactly("Prepare for b (Get)", "Get for a (Wish)", "Wish for null");
    }

    @Test
    void aHelperGoesJustInsideACompoundOrBeforeAnEarlierStep() {
        assertThat(Domain.of(
                                "Goal 'kind': 'compound', 'pre': [<!a>], 'steps': ['Use']",
                                "Use 'pre': [<a>]",
                                "Get 'post': [<a>]")
                        .steps())
                .isEqualTo("Get Use");
        assertThat(Domain.of(
                                "Goal 'kind': 'compound', 'steps': ['Leave', 'Use']",
                                "Leave 'post': [<b>]",
                                "Use 'pre': [<a>]",
                                "Get 'pre': [<!b>], 'post': [<a>]")
                        .steps())
                .isEqualTo("Get Leave Use");
    }

    @Test
    void aWhileBindsEverythingInsideHelpersIncluded() {
        Domain domain = Domain.of(
                "Sneak 'kind': 'compound', 'while': [<!n>], 'pre': [<!a>], 'steps': ['Enter']",
                "Enter 'pre': [<a>]",
                "Smash 'post': [<a>, <n>]",
                "Hush 'post': [<!n>]",
                "Pick 'post': [<a>], 'cost': 9");
        assertThat(domain.steps()).isEqualTo("Pick Enter");
    }

    @Test
    void goalsAndOptionsAreHelpersOnlyIfTheySaySo() {
        String wish = "Use 'pre': [<a>]";
        assertThat(Domain.reasons(
                        Domain.of(wish, "Get 'post': [<a>], 'score': {}").plan().blocked()))
                .containsExactly("a (Use): Get would bring it about, but is not a helper");
        assertThat(Domain.of(wish, "Get 'post': [<a>], 'score': {}, 'helper': true")
                        .steps())
                .isEqualTo("Get Use");
        assertThat(Domain.of(wish, "Any 'kind': 'abstract', 'options': ['Get']", "Get 'post': [<a>]")
                        .steps())
                .isEqualTo("no-plan");
        assertThat(Domain.of(wish, "Any 'kind': 'abstract', 'options': ['Get'], 'post': [<a>]", "Get")
                        .steps())
                .isEqualTo("Get Use");
    }

    @Test
    void anEarlierChoiceCountsBeforeALaterOneAndBeforeCost() {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'steps': ['First', 'Second']",
                "First 'kind': 'abstract', 'options': ['Dear', 'Cheap']",
                "Second 'kind': 'abstract', 'options': ['Quiet', 'Loud']",
                "Dear 'cost': 50, 'post': [<n>]",
                "Cheap",
                "Quiet 'pre': [<!n>]",
                "Loud");
        assertThat(domain.steps()).isEqualTo("Dear Loud");
    }

    @Test
    void aHelpersOptionsGoByCostAndEqualCostsByFewestSteps() {
        assertThat(Domain.of(
                                "Use 'pre': [<a>]",
                                "Any 'kind': 'abstract', 'options': ['Dear', 'Cheap'], 'post': [<a>]",
                                "Dear 'cost': 2",
                                "Cheap")
                        .steps())
                .isEqualTo("Cheap Use");
        assertThat(Domain.of("Use 'pre': [<wood >= 2>]", CHOP, "Fell 'cost': 2, 'effects': [<wood += 2>]")
                        .steps())
                .isEqualTo("Fell Use");
    }

    @Test
    void saysWhyEachEarlierOptionWasPassedOver() {
        Plan plan = Domain.of(
                        "Goal 'kind': 'compound', 'steps': ['Enter', 'Steal']",
                        "Enter 'kind': 'abstract', 'options': ['Charm', 'Smash', 'Pick', 'Climb']",
                        "Charm 'pre': [<lucky>]",
                        "Smash 'post': [<n>]",
                        "Pick",
                        "Climb",
                        "Steal 'pre': [<!n>]")
                .plan();
        PlanNode enter = plan.nodes().get(0).children().get(0);
        assertThat(enter.children().get(0).position()).isEqualTo(2);
        assertThat(enter.passed())
                .map(option -> option.name() + " " + option.result() + Domain.reasons(option.blocked()))
                .containsExactly(
                        "Charm NO_PLAN[lucky (Charm): no task can change a predicate]",
                        "Smash NO_PLAN[not n (Steal): no order of tasks makes it hold when it is needed]");
    }

    @Test
    void blamesWhatNothingBringsAboutElseWhatCannotHoldTogether() {
        String[] rivals = {"X 'post': [<a>, <!b>]", "Y 'post': [<b>, <!a>]", "Z 'post': [<c>]"};
        Function<String, List<String>> blamed = pre ->
                Domain.of(Stream.concat(Stream.of("Goal 'pre': " + pre), Stream.of(rivals))).plan().blocked().stream()
                        .map(blocker -> blocker.check().label())
                        .toList();
        assertThat(blamed.apply("[<a>, <b>, <c>, <d>, <!e>]")).containsExactly("d");
        assertThat(blamed.apply("[<a>, <b>, <c>, <!e>]")).containsExactly("a", "b");
    }

    @Test
    void aLoopOfHelpersIsNoPlan() {
        Plan plan = Domain.of(
                        "Enter 'pre': [<a>]",
                        "Unlock 'pre': [<b>], 'post': [<a>]",
                        "TakeKey 'pre': [<a>], 'post': [<b>]")
                .plan();
        assertThat(plan.nodes()).isEmpty();
        assertThat(Domain.reasons(plan.blocked()))
                .containsExactly("a (Enter): Unlock would bring it about, but needs b");
    }

    @Test
    void aPlanHasAtMost64Steps() {
        assertThat(Domain.of("Build 'pre': [<wood >= 63>]", CHOP).plan().steps())
                .hasSize(64);
        assertThat(Domain.of("Build 'pre': [<wood >= 64>]", CHOP).plan())
                .isEqualTo(new Plan(Result.LIMIT, List.of(), 0, List.of()));
    }

    @Test
    void aSearchGivesUpAt20000Nodes() {
        assertThat(Domain.of(switches("Goal", 6)).steps()).isEqualTo("no-plan");
        assertThat(Domain.of(switches("Goal", 18)).steps()).isEqualTo("limit");
    }

    @Test
    void anOptionThatHitsALimitLeavesTheNextAFreshBudget() {
        Plan plan = Domain.of(Stream.concat(
                        Stream.of(
                                "Goal 'kind': 'abstract', 'options': ['Puzzle', 'Palace', 'Hut']",
                                "Palace 'pre': [<wood >= 99>]",
                                "Hut 'pre': [<wood >= 2>]",
                                CHOP),
                        switches("Puzzle", 18)))
                .plan();
        assertThat(Domain.summary(plan)).isEqualTo("Chop Chop Hut");
        assertThat(plan.nodes().get(plan.nodes().size() - 1).passed())
                .map(PlanNode.Passed::result)
                .containsExactly(Result.LIMIT, Result.LIMIT);
    }

    /** Each switch takes a coin and there is one too few, which a search learns only by trying the switches in every combination. */
    private static Stream<String> switches(String goal, int count) {
        List<String> flags = IntStream.range(0, count)
                .mapToObj(i -> Character.toString('a' + i))
                .toList();
        return Stream.concat(
                Stream.of(goal + " 'pre': "
                        + flags.stream().map(flag -> "<" + flag + ">").toList()),
                flags.stream()
                        .map(flag -> "Set%s 'pre': [<gold < %s>], 'post': [<%1$s>], 'effects': [<gold += 1>]"
                                .formatted(flag, count - 1)));
    }

    @Test
    void anAvoidedHelperIsLeftOut() {
        Domain domain = Domain.of("Use 'pre': [<a>]", "Cheap 'post': [<a>]", "Dear 'post': [<a>], 'cost': 5");
        assertThat(Domain.summary(domain.planner.plan(domain.request("{}").avoiding(Set.of(1)))))
                .isEqualTo("Dear Use");
        assertThat(Domain.summary(domain.planner.plan(domain.request("{}").avoiding(Set.of(1, 2)))))
                .isEqualTo("no-plan");
    }

    @Test
    void resumingTakesAnotherOptionAndPlansWhatRemainsFromTheRealState() {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'pre': [<!s>], 'steps': ['Start', 'Enter', 'Finish']",
                "Start",
                "Enter 'kind': 'abstract', 'pre': [<!s>], 'options': ['Door', 'Window']",
                "Door",
                "Window 'pre': [<wood >= 1>]",
                "Finish 'pre': [<a>]",
                "Get 'post': [<a>]",
                CHOP);
        PlanNode goal = domain.plan("'a': true").nodes().get(0);
        List<PlanNode> path = List.of(goal, goal.children().get(1));
        Request later = domain.request("{'state': {'s': true}}");
        Plan resumed = domain.planner.plan(later.resuming(path, Set.of(0)));
        assertThat(Domain.summary(resumed)).isEqualTo("Chop Window Get Finish");
        assertThat(resumed.nodes().get(0).children().get(0).name()).isEqualTo("Enter");
        assertThat(domain.planner.plan(later.resuming(path, Set.of(0, 1))).result())
                .isEqualTo(Result.NO_PLAN);
    }

    @Test
    void resumingARecursiveHelperStartsItAgainAndThenGoesOn() {
        Domain domain = Domain.of(
                "Use 'pre': [<a>]",
                "Try 'kind': 'recursive', 'steps': ['Aim', 'Throw'], 'post': [<a>]",
                "Aim",
                "Throw 'pre': [<wood >= 1>]",
                CHOP);
        PlanNode helper = domain.plan("'wood': 1").nodes().get(0);
        assertThat(Domain.summary(domain.planner.plan(domain.request("{}").resuming(List.of(helper), Set.of()))))
                .isEqualTo("Aim Chop Throw Use");
    }

    @Test
    void theIntentionIsTheFirstRowWithAPlanOrThatIsRunning() {
        Planner planner = Domain.of(
                        "Fly 'weight': 3, 'score': {}, 'pre': [<a>]",
                        "Be 'weight': 2, 'score': {}, 'kind': 'compound'",
                        "Walk 'score': {}")
                .planner;
        Function<String, Intention> intention = situation -> {
            Scene scene = Scene.of(planner.scorer(), Examples.situation(situation));
            return Intention.of(planner, planner.scorer().rank(scene), scene);
        };
        assertThat(intention.apply("{}").chosen().row().name()).isEqualTo("Walk");
        assertThat(intention.apply("{}").passed())
                .map(attempt -> attempt.plan().result())
                .containsExactly(Result.NO_PLAN, Result.SATISFIED);
        assertThat(intention
                        .apply("{'current': {'task': 'Fly'}}")
                        .chosen()
                        .row()
                        .name())
                .isEqualTo("Fly");
        assertThat(intention.apply("{'cooling': ['Walk']}").shown().row().name())
                .isEqualTo("Fly");
    }
}
