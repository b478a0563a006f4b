package dev.ponder.editor.comparison;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.check.WinnerShifts;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the changes between two versions of a design do.
 *
 * @param scenarios those that both versions have, and whose winner, plan or verdict differs
 * @param examples for the commonest shifts, the values that the two goals read in one situation that shows it
 */
public record BehaviourDiff(List<Flip> scenarios, WinnerShifts shifts, List<String> examples) {
    private static final int MAX_EXAMPLES = 5;
    private static final int MAX_VALUES = 8;

    /**
     * How a scenario comes out.
     *
     * @param plan the steps of the goal that would run
     * @param passes null if it expects nothing
     */
    public record ScenarioOutcome(
            @Nullable GoalTarget winner,
            List<String> plan,
            @Nullable Boolean passes) {
        static ScenarioOutcome of(PlanFinder finder, Scenario scenario, Runnable checkpoint) {
            Ranking ranking = finder.scorer().rank(finder.scorer().catalog().situation(scenario));
            PlannedGoal.Attempt chosen = PlannedGoal.of(finder, ranking).chosen();
            ScenarioResult result = ScenarioResult.of(finder, scenario, checkpoint);
            return new ScenarioOutcome(
                    ranking.winner() == null ? null : ranking.winner().goalTarget(),
                    chosen == null ? List.of() : chosen.plan().steps(),
                    result.checked() ? Boolean.valueOf(result.passed()) : null);
        }

        private String label() {
            return winner == null
                    ? "no goal"
                    : winner.target() == null ? winner.task() : winner.task() + " on " + winner.target();
        }
    }

    /** One scenario that comes out differently, with its position in the new version. */
    public record Flip(int index, String name, ScenarioOutcome was, ScenarioOutcome now) {
        /** Returns "Rest → Flee, now fails". */
        public String describe() {
            String change = !Objects.equals(was.winner(), now.winner())
                    ? was.label() + " → " + now.label()
                    : was.plan().equals(now.plan()) ? "" : "plan " + steps(was) + " → " + steps(now);
            String verdict = Objects.equals(was.passes(), now.passes())
                    ? ""
                    : now.passes() == null ? "is no longer a test" : now.passes() ? "now passes" : "now fails";
            return Stream.of(change, verdict).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
        }

        private static String steps(ScenarioOutcome outcome) {
            return "[" + String.join(", ", outcome.plan()) + "]";
        }
    }

    public static BehaviourDiff of(DesignDiff diff, Runnable checkpoint) {
        PlanFinder before = new PlanFinder(new Scorer(diff.before()), (work, progress) -> checkpoint.run());
        PlanFinder after = new PlanFinder(new Scorer(diff.after()), (work, progress) -> checkpoint.run());
        List<Flip> flips = new ArrayList<>();
        for (int i = 0; i < diff.after().scenarios().size() && !diff.changes().isEmpty(); i++) {
            Scenario scenario = diff.after().scenarios().get(i);
            Scenario old = before.scorer().catalog().scenario(scenario.name());
            Flip flip = old == null
                    ? null
                    : new Flip(
                            i,
                            scenario.name(),
                            ScenarioOutcome.of(before, old, checkpoint),
                            ScenarioOutcome.of(after, scenario, checkpoint));
            if (flip != null && !flip.was().equals(flip.now())) {
                flips.add(flip);
            }
        }
        WinnerShifts shifts = WinnerShifts.between(before.scorer(), after.scorer(), checkpoint);
        return new BehaviourDiff(
                flips,
                shifts,
                shifts.shifts().stream()
                        .limit(MAX_EXAMPLES)
                        .map(shift -> example(shift, before.scorer(), after.scorer()))
                        .toList());
    }

    private static String example(WinnerShifts.Shift shift, Scorer before, Scorer after) {
        Situation situation = shift.example();
        Stream<String> values = Stream.concat(
                        values(after, shift.now(), situation), values(before, shift.was(), situation))
                .distinct()
                .limit(MAX_VALUES);
        return Stream.of(Stream.ofNullable(situation.profile()), situation.traits().stream(), values)
                .flatMap(parts -> parts)
                .collect(Collectors.joining(", "));
    }

    /** Returns "stamina 12" for each input that a goal's considerations read, on its best target. */
    private static Stream<String> values(Scorer scorer, @Nullable String goal, Situation situation) {
        ScoringContext context = ScoringContexts.of(scorer, situation);
        RankingRow row = goal == null ? null : scorer.rank(context).best(goal);
        if (row == null) {
            return Stream.empty();
        }
        Catalog catalog = scorer.catalog();
        return StructureEdits.membersUnder(scorer.design(), new Place(Section.TASK, row.task())).keySet().stream()
                .filter(place -> !place.path().isEmpty())
                .flatMap(member -> EntryUsages.neededBy(catalog, member).stream())
                .distinct()
                .flatMap(place -> catalog.design().at(place) instanceof Input input ? Stream.of(input) : Stream.empty())
                .map(input -> input.name() + " "
                        + brief(scorer.value(input, context.own(), ScoringContexts.target(context, row.target()))));
    }

    private static String brief(Value value) {
        if (value instanceof Value.Vector vector) {
            return Value.Vector.of(vector.components().stream()
                            .mapToDouble(it -> Rounding.significant(it, 3))
                            .toArray())
                    .text();
        }
        return value instanceof Value.Scalar scalar ? Rounding.brief(scalar.number()) : value.text();
    }
}
