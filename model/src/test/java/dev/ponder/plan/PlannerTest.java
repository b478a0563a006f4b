package dev.ponder.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which plan is chosen. */
class PlannerTest {
    @Test
    void aCounterThatOnlyMovesAwayFromAValueIsNamedAsOutOfReach() {
        Domain domain = Domain.of("Use 'pre': [<wood == 1>]", "Chop 'effects': [<wood += 1>]");

        assertThat(domain.steps("'wood': 2")).isEqualTo("no-plan");
        assertThat(domain.planner.unreachable(0)).map(unmet -> unmet.label()).containsExactly("wood == 1");
        assertThat(domain.steps("'wood': -1")).isEqualTo("Chop Chop Use");
    }

    private static final String CHOP = "Chop 'effects': [<wood += 1>]";

    @Test
    void aWishIsSatisfiedOrReachedByHelpersAlone() {
        Domain domain = Domain.of(
                "Wish 'kind': 'compound', 'pre': [<a>]",
                "Get 'pre': [<b>], 'post': [<a>]",
                "Prepare 'post': [<b>], 'cost': 2.5");
        assertThat(domain.steps("'a': true")).isEqualTo("satisfied");
        assertThat(domain.steps()).isEqualTo("Prepare Get");
        assertThat(domain.planner.cost()).isEqualTo(3.5);
        assertThat(domain.tree()).isEqualTo("+Prepare +Get Wish");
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
        assertThat(Domain.of(wish, "Get 'post': [<a>], 'score': {}").steps()).isEqualTo("no-plan");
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
    void anOptionThatWouldSpoilALaterStepIsPassedOver() {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'steps': ['Enter', 'Steal']",
                "Enter 'kind': 'abstract', 'options': ['Charm', 'Smash', 'Pick', 'Climb']",
                "Charm 'pre': [<lucky>]",
                "Smash 'post': [<n>]",
                "Pick",
                "Climb",
                "Steal 'pre': [<!n>]");
        assertThat(domain.steps()).isEqualTo("Pick Steal");
        assertThat(domain.steps(domain.problem("").withFirstOptions(1))).isEqualTo("no-plan");
        assertThat(domain.steps(domain.problem("").withFirstOptions(3))).isEqualTo("Climb Steal");
    }

    @Test
    void aLoopOfHelpersIsNoPlan() {
        Domain domain = Domain.of(
                "Enter 'pre': [<a>, <!c>]",
                "Unlock 'pre': [<b>], 'post': [<a>]",
                "TakeKey 'pre': [<a>], 'post': [<b>]");
        assertThat(domain.steps()).isEqualTo("no-plan");
        assertThat(domain.planner.unreachable(0)).map(unmet -> unmet.label()).containsExactly("a");
        assertThat(domain.steps("'b': true")).isEqualTo("Unlock Enter");
    }

    @Test
    void aPlanHasAtMost256Steps() {
        assertThat(Domain.of("Build 'pre': [<wood >= 255>]", CHOP).steps().split(" "))
                .hasSize(256);
        assertThat(Domain.of("Build 'pre': [<wood >= 256>]", CHOP).steps()).isEqualTo("limit");
    }

    @Test
    void aSearchGivesUpAtItsLimitOfWork() {
        assertThat(Domain.of(switches("Goal", 6)).steps()).isEqualTo("no-plan");
        assertThat(Domain.of(switches("Goal", 22)).steps()).isEqualTo("limit");
    }

    @Test
    void anOptionThatHitsALimitLeavesTheNextATurnButNoProof() {
        Domain domain = Domain.of(Stream.concat(
                Stream.of(
                        "Goal 'kind': 'abstract', 'options': ['Puzzle', 'Palace', 'Hut']",
                        "Palace 'pre': [<wood >= 999>]",
                        "Hut 'pre': [<wood >= 2>]",
                        CHOP),
                switches("Puzzle", 22)));
        assertThat(domain.steps()).isEqualTo("Chop Chop Hut");
        assertThat(domain.planner.isOptimal()).isFalse();
    }

    @Test
    void aSearchThatCannotProveItsPlanBestStillReturnsIt() {
        Domain domain = Domain.of(Stream.concat(
                switches("Goal", 22),
                Stream.of(
                        "Borrow 'cost': 9, 'effects': [<gold += -1>]",
                        "Steal 'cost': 8, 'pre': [<x>], 'effects': [<gold += -1>]",
                        "Mask 'cost': 2, 'post': [<x>]")));
        assertThat(domain.steps()).contains("Borrow").endsWith("Goal");
        assertThat(domain.planner.simulate(domain.planner.plan(), 0, 0)).isNull();
        assertThat(domain.planner.isOptimal()).isFalse();
    }

    @Test
    void goodsAreMadeOrBoughtWhicheverIsCheaper() {
        Domain domain = Domain.of(
                "Build 'pre': [<wood >= 40>, <gold >= 3>]",
                "Chop 'cost': 3, 'effects': [<wood += 1>]",
                "Dig 'effects': [<gold += 1>]",
                "Buy 'pre': [<gold >= 3>], 'effects': [<gold += -3>, <wood += 2>]",
                "Sell 'pre': [<wood >= 1>], 'effects': [<gold += 1>, <wood += -1>]");
        assertThat(domain.steps()).doesNotContain("Chop", "Sell");
        assertThat(domain.planner.cost()).isEqualTo(20 * 4 + 3 + 1);
        assertThat(domain.planner.isOptimal()).isTrue();
    }

    @Test
    void aSearchHeldToSomeStepsFindsThemInEitherOrderIfTheyAreAPlan() {
        Domain domain = Domain.of("Use 'pre': [<a>, <b>]", "A 'post': [<a>]", "B 'post': [<b>]");
        assertThat(domain.steps(domain.problem("").withSteps(1, 2, 0))).isEqualTo("A B Use");
        assertThat(domain.steps(domain.problem("").withSteps(2, 1, 0))).isEqualTo("B A Use");
        assertThat(domain.steps(domain.problem("").withSteps(2, 0))).isEqualTo("no-plan");
        assertThat(domain.steps(domain.problem("").withSteps(2, 1, 0, 1))).isEqualTo("no-plan");
    }

    @Test
    void aPlanIsRehearsedAgainstAnotherState() {
        Domain domain = Domain.of("Build 'pre': [<wood >= 2>]", CHOP);
        assertThat(domain.steps("'wood': 1")).isEqualTo("Chop Build");
        Plan plan = new Plan();
        plan.copy(domain.planner.plan());
        assertThat(domain.planner.simulate(plan, 0, 0)).isNull();
        assertThat(domain.planner.simulate(plan, 0, 1).task().name()).isEqualTo("Build");
        domain.planner.start(domain.problem("'wood': 0"));
        assertThat(domain.planner.simulate(plan, 0, 0).condition().label()).isEqualTo("wood >= 2");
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
        PlanningProblem problem = domain.problem("");
        problem.avoided.set(1);
        assertThat(domain.steps(problem)).isEqualTo("Dear Use");
        problem.avoided.set(2);
        assertThat(domain.steps(problem)).isEqualTo("no-plan");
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
        PlanningProblem later = domain.problem("'s': true");
        later.underway.add(0, 0, false, 0, null);
        later.underway.add(domain.indexOf("Enter"), 1, false, 1, null);
        later.ruledOut.set(0);
        domain.planner.solve(later);
        assertThat(domain.tree()).isEqualTo("Goal(Enter(+Chop Window) +Get Finish)");
        later.ruledOut.set(1);
        assertThat(domain.steps(later)).isEqualTo("no-plan");
    }

    @Test
    void resumingARecursiveHelperStartsItAgainAndThenGoesOn() {
        Domain domain = Domain.of(
                "Use 'pre': [<a>]",
                "Try 'kind': 'recursive', 'steps': ['Aim', 'Throw'], 'post': [<a>]",
                "Aim",
                "Throw 'pre': [<wood >= 1>]",
                CHOP);
        PlanningProblem later = domain.problem("");
        later.underway.add(domain.indexOf("Try"), 0, true, 0, null);
        domain.planner.solve(later);
        assertThat(domain.tree()).isEqualTo("+Try(Aim +Chop Throw) Use");
    }
}
