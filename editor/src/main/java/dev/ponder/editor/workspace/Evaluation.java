package dev.ponder.editor.workspace;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputExpressionCheck;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Section;
import dev.ponder.design.SituationCheck;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.ScenarioWinners;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.PickScores;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlanRequest;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.PlannedGoalReuse;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ranking, plans and problems computed from one design and one situation.
 *
 * @param situationProblems where the situation does not fit the design
 * @param selected the selected task, if one is, to be planned as if it were the goal
 */
public record Evaluation(
        Scorer scorer,
        Situation situation,
        Focus focus,
        ScoringContext context,
        Ranking ranking,
        ScenarioWinners winners,
        List<Problem> situationProblems,
        @Nullable PlanRequest selected,
        EvaluationPlans plans) {
    /** The selected task, or -1, and the target whose row was last clicked. */
    record Focus(int task, @Nullable String target) {
        static final Focus NONE = new Focus(-1, null);

        static Focus of(EditorState state) {
            return state.selection().section() == Section.TASK
                    ? new Focus(state.selection().index(), state.chosenTarget())
                    : NONE;
        }
    }

    static Evaluation of(Design design, Situation situation, Focus focus, @Nullable Evaluation earlier) {
        // A click that only moves the selection leaves the ranking and the agent's plan as they were.
        boolean same = earlier != null && earlier.design() == design && earlier.situation == situation;
        return (same ? requireNonNull(earlier) : ranked(design, situation, earlier)).focused(focus);
    }

    private static Evaluation ranked(Design design, Situation situation, @Nullable Evaluation earlier) {
        Evaluation same = earlier != null && earlier.design() == design ? earlier : null;
        Scorer scorer =
                same != null ? same.scorer : earlier != null ? earlier.scorer.edited(design) : new Scorer(design);
        ScoringContext context = ScoringContexts.of(scorer, situation);
        Ranking ranking = scorer.rank(context);
        PlannedGoal kept = earlier == null || earlier.plans.plannedGoal() == null
                ? null
                : PlannedGoalReuse.of(earlier.plans.plannedGoal(), earlier.scorer, scorer, ranking);
        ScenarioWinners winners =
                same != null ? same.winners : new ScenarioWinners(scorer, earlier == null ? null : earlier.winners);
        EvaluationPlans plans = new EvaluationPlans(
                kept != null
                        ? kept
                        : EvaluationPlans.ifShort(scorer, finder -> EvaluationPlans.findPlannedGoal(finder, ranking)),
                null,
                same != null
                        ? same.scenarioResults()
                        : ScenarioResult.quicklyOfAll(EvaluationPlans.shortFinder(scorer), winners),
                null);
        return new Evaluation(
                scorer,
                situation,
                Focus.NONE,
                context,
                ranking,
                winners,
                SituationCheck.of(scorer.catalog(), situation),
                null,
                plans);
    }

    private Evaluation focused(Focus wanted) {
        PlanRequest request = wanted.task() < 0
                ? null
                : PlanRequest.of(scorer, wanted.task(), context, ScoringContexts.target(context, targetFor(wanted)));
        PlannedGoal plannedGoal = plans.plannedGoal();
        EvaluationPlans now = plans;
        if (plannedGoal != null && !Objects.equals(request, selected)) {
            PlanOutcome plan = request == null
                    ? null
                    : EvaluationPlans.ifShort(
                            scorer, finder -> EvaluationPlans.findSelected(finder, request, plannedGoal));
            now = new EvaluationPlans(plannedGoal, plan, plans.scenarioResults(), null);
        }
        return new Evaluation(scorer, situation, wanted, context, ranking, winners, situationProblems, request, now);
    }

    Evaluation withPlans(EvaluationPlans newer) {
        return new Evaluation(scorer, situation, focus, context, ranking, winners, situationProblems, selected, newer);
    }

    /** Returns the clicked target if the task can have it, else its best. A step can have any. */
    private @Nullable String targetFor(Focus wanted) {
        boolean isGoal = design().tasks().get(wanted.task()).isGoal();
        Stream<String> ranked = (isGoal ? ranking.rowsOf(wanted.task()) : ranking.rows())
                .stream().map(RankingRow::target).filter(Objects::nonNull);
        Stream<String> others =
                isGoal ? Stream.empty() : situation.targets().stream().map(TargetState::id);
        List<String> ids = Stream.concat(ranked, others).toList();
        return ids.isEmpty() ? null : ids.get(Math.max(0, wanted.target() == null ? 0 : ids.indexOf(wanted.target())));
    }

    /** Returns whether the plan of the agent, or of the selected task, is still to be found. */
    public boolean isPlanning() {
        return plans.plannedGoal() == null || (selected != null && plans.selected() == null);
    }

    /** Returns a result for each of the design's scenarios. */
    public List<ScenarioResult> scenarioResults() {
        return plans.scenarioResults();
    }

    public Design design() {
        return scorer.design();
    }

    public List<Problem> problems() {
        return scorer.check().problems();
    }

    public @Nullable ScenarioResult scenarioResult(int scenario) {
        return scenario >= 0 && scenario < scenarioResults().size()
                ? scenarioResults().get(scenario)
                : null;
    }

    /** Returns the input value that a response curve would receive, or NaN. */
    public double read(InputExpression expression, @Nullable String target) {
        if (InputExpressionCheck.mistake(scorer.catalog(), expression) != null) {
            return Double.NaN;
        }
        return ExpressionEvaluator.value(
                scorer.expression(expression), context.own(), ScoringContexts.target(context, target));
    }

    public PickScores picks() {
        return new PickScores(scorer, context, ranking);
    }

    /** Returns how the member at a place scored for a target, or null if it is in no row and no pick. */
    public @Nullable ScoreBreakdown scored(Place place, @Nullable String target) {
        IntPredicate holdsIt = task -> place.section() != Section.TASK || task == place.index();
        Stream<ScoreBreakdown.Branch> ofGoals = ranking.rows().stream()
                .filter(row -> holdsIt.test(row.task()) && row.isFor(target))
                .flatMap(row -> Stream.ofNullable(row.group()));
        Stream<ScoreBreakdown.Branch> ofPicks = IntStream.range(
                        0, design().tasks().size())
                .filter(holdsIt)
                .boxed()
                .flatMap(task -> Stream.ofNullable(picks().breakdown(task, target)));
        return Stream.concat(ofGoals, ofPicks)
                .map(group -> find(group, place))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private @Nullable ScoreBreakdown find(ScoreBreakdown scored, Place place) {
        if (scored.place().equals(place)
                || (place.section() == Section.SHARED
                        && StructureEdits.resolve(scorer.catalog(), scored.place())
                                .equals(place))) {
            return scored;
        }
        return scored instanceof ScoreBreakdown.Branch branch
                ? branch.members().stream()
                        .map(member -> find(member, place))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null)
                : null;
    }
}
