package dev.ponder.editor.analysis.why;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.why.Suggestion.Change;
import dev.ponder.editor.analysis.why.Suggestion.Weight;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.score.RankOrder;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers why one goal loses in a situation. A fast search proposes changes, and a full ranking confirms each. */
public final class WhyNot {
    private static final int MAX_TARGETS_PER_INPUT = 10;
    /** With a formula that goes over the targets, trying one costs as much as scoring all. This limits tried × all. */
    private static final int MAX_TARGET_PAIRS = 2500;

    private static final int MIN_TARGETS = 2;
    private static final MathContext WEIGHT_DIGITS = new MathContext(3, RoundingMode.FLOOR);

    private final Scorer scorer;
    private final Situation situation;
    private final Ranking ranking;
    private final int task;
    private final GoalTarget goal;
    private final List<RankingRow> rows;
    private final boolean editsProfile;

    /** Takes the situation's ranking, and a goal of the design. With no target named, a win on any target counts. */
    public WhyNot(Scorer scorer, Situation situation, Ranking ranking, GoalTarget asked) {
        this(scorer, situation, ranking, asked, false);
    }

    /** With {@code editsProfile}, a weight is for the situation's profile even if that does not override the goal's yet. */
    public WhyNot(Scorer scorer, Situation situation, Ranking ranking, GoalTarget asked, boolean editsProfile) {
        this.editsProfile = editsProfile;
        this.scorer = scorer;
        this.situation = situation;
        this.ranking = ranking;
        task = scorer.catalog().indexOf(Section.TASK, asked.task());
        goal = new GoalTarget(
                task < 0 ? asked.task() : scorer.design().tasks().get(task).name(), asked.target());
        rows = ranking.rows().stream().filter(this::isAsked).toList();
    }

    /** Returns the answer, with no more than so many changes. */
    public WhyNotAnswer answer(int maxChanges) {
        if (isAsked(ranking.winner())) {
            return new WhyNotAnswer(goal, true, List.of(), List.of(), null, "It comes first in the ranking.");
        }
        List<String> reasons = rows.isEmpty()
                ? List.of(LossReasons.ofUnranked(scorer, situation, goal))
                : LossReasons.of(rows, ranking, scorer.catalog(scorer.profile(situation)));
        if (!rows.isEmpty() && rows.get(0).status() == RowStatus.NO_TARGET) {
            return new WhyNotAnswer(goal, false, reasons, List.of(), null, "Without one it is not scored.");
        }
        RivalScores rivalScores = rivalScores();
        List<String> aggregated = rivalScores.aggregatedTargets();
        List<String> targets = targetsThatMatter(aggregated);
        int tried = Math.min(
                targets.size(),
                aggregated.isEmpty()
                        ? RivalScores.MAX_TARGETS
                        : Math.max(
                                MIN_TARGETS,
                                MAX_TARGET_PAIRS / situation.targets().size()));
        List<Change> changes = changes(rivalScores, targets.subList(0, tried), maxChanges);
        String limit = tried == targets.size()
                ? ""
                : (aggregated.isEmpty() ? "Only the best " : "Only ") + tried + " targets were tried. ";
        if (!changes.isEmpty()) {
            return new WhyNotAnswer(goal, false, reasons, changes, null, limit + "It would win with:");
        }
        Weight weight = weight();
        String rest = weight == null
                ? "Nor would any weight, as " + LossReasons.whyNoWeight(mostPromisingRow(), ranking) + "."
                : "It would win with:";
        String conclusion = limit + "No change of a single input would make it win. " + rest;
        return new WhyNotAnswer(goal, false, reasons, changes, weight, conclusion);
    }

    /** Updates a suggestion made before an edit. Returns it if it still wins, else a new one of the same kind, or null. */
    public @Nullable Suggestion renewed(Suggestion earlier) {
        if (isAsked(ranking.winner())) {
            return null;
        }
        if (!(earlier instanceof Change change)) {
            return weight();
        }
        RivalScores rivalScores = rivalScores();
        return InputAxis.all(scorer.design(), situation).stream()
                .filter(change.axis()::equals)
                .flatMap(axis -> Stream.concat(Stream.of(change), InputChangeSearch.changes(rivalScores, axis)))
                .filter(now -> !now.axis().isDiscrete() || now.value().equals(change.value()))
                .filter(this::confirms)
                .findFirst()
                .orElse(null);
    }

    private boolean isAsked(@Nullable RankingRow row) {
        return row != null
                && row.task() == task
                && (goal.target() == null || goal.target().equals(row.target()));
    }

    private boolean confirms(Change change) {
        return wins(scorer, change.applyTo(situation));
    }

    private boolean wins(Scorer design, Situation changed) {
        return isAsked(design.rank(changed).winner());
    }

    private RivalScores rivalScores() {
        return new RivalScores(scorer, situation, ranking, this::isAsked);
    }

    /** A target's input can only help by lowering the winner or raising the goal: as their target, or through their formulas. */
    private List<String> targetsThatMatter(List<String> aggregated) {
        Stream<String> ofRows = Stream.concat(Stream.ofNullable(ranking.winner()), rows.stream())
                .map(RankingRow::target)
                .filter(Objects::nonNull);
        return Stream.concat(ofRows, aggregated.stream()).distinct().toList();
    }

    private List<Change> changes(RivalScores rivalScores, List<String> targets, int maxChanges) {
        Map<String, Integer> given = new HashMap<>();
        Predicate<Change> underLimit = change -> {
            InputAxis axis = change.axis();
            String key = axis.name() + (axis.isDiscrete() ? change.value() : "");
            return axis.target() == null || given.merge(key, 1, Integer::sum) <= MAX_TARGETS_PER_INPUT;
        };
        Stream<InputAxis> ofTargets = targets.stream().flatMap(id -> InputAxis.of(scorer.design(), id));
        return Stream.concat(InputAxis.of(scorer.design(), null), ofTargets)
                .flatMap(axis -> InputChangeSearch.changes(rivalScores, axis))
                .sorted(Comparator.comparingDouble(Change::distance))
                .filter(underLimit)
                .filter(this::confirms)
                .limit(maxChanges)
                .toList();
    }

    /** Returns the row that more weight would bring to the top first. */
    private @Nullable RankingRow mostPromisingRow() {
        return rows.stream()
                .max(Comparator.comparing((RankingRow row) -> !isOut(row)).thenComparingDouble(WhyNot::scorePerWeight))
                .orElse(null);
    }

    private static boolean isOut(RankingRow row) {
        return row.status() == RowStatus.COOLING || row.status() == RowStatus.TAKEN;
    }

    private static double scorePerWeight(RankingRow row) {
        return row.group() == null ? 0 : row.group().score() * row.goal().multiplier() * row.momentumFactor();
    }

    /** Where a profile overrides the weight, a change of the goal's own would do nothing. */
    private @Nullable String profileToWeigh() {
        int profile = scorer.catalog().profileOf(situation);
        boolean overrides = profile != Scorer.NO_PROFILE
                && (editsProfile
                        || new ProfileOverrides(scorer.catalog(), profile)
                                .keys(new Place(Section.TASK, task))
                                .contains(OverrideKey.WEIGHT));
        return overrides ? scorer.design().profiles().get(profile).name() : null;
    }

    private @Nullable Weight weight() {
        RankingRow row = mostPromisingRow();
        if (row == null || isOut(row)) {
            return null;
        }
        double scoreToBeat = ranking.rows().stream()
                .filter(rival -> rival.task() != task
                        && rival.status() == RowStatus.OK
                        && rival.goal().priority() == row.goal().priority())
                .mapToDouble(rival -> RankOrder.rounded(rival.score()) + 1e-9)
                .reduce(row.goal().minScore(), Math::max);
        double needed = scoreToBeat / scorePerWeight(row);
        if (!Double.isFinite(needed)) {
            return null;
        }
        BigDecimal below = needed > 0 ? new BigDecimal(needed).round(WEIGHT_DIGITS) : BigDecimal.ONE;
        BigDecimal digit =
                BigDecimal.ONE.scaleByPowerOfTen(below.precision() - below.scale() - WEIGHT_DIGITS.getPrecision());
        String profile = profileToWeigh();
        return Stream.iterate(needed > 0 ? below.add(digit) : below, digit::add)
                .limit(2)
                .map(weight -> new Weight(task, weight.doubleValue(), profile))
                .filter(weight -> Double.isFinite(weight.weight()))
                .filter(weight -> wins(new Scorer(weight.applyTo(scorer.design())), situation))
                .findFirst()
                .orElse(null);
    }
}
