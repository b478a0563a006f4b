package dev.ponder.editor.analysis.why;

import dev.ponder.design.Section;
import dev.ponder.editor.analysis.Dial;
import dev.ponder.editor.analysis.why.Suggestion.Change;
import dev.ponder.editor.analysis.why.Suggestion.Weight;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.Row;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Status;
import dev.ponder.score.RankOrder;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks why one goal loses. A quick search proposes, and the plain ranking confirms each suggestion before it is given. */
public final class WhyNot {
    private static final int MOST_TARGETS_PER_INPUT = 10;
    private static final MathContext WEIGHT_DIGITS = new MathContext(3, RoundingMode.FLOOR);

    private final Scorer scorer;
    private final Situation situation;
    private final Ranking ranking;
    private final int task;
    private final Pursuit goal;
    private final List<Row> rows;

    /** Takes the situation's ranking, and a goal of the design. With no target named, a win on any target counts. */
    public WhyNot(Scorer scorer, Situation situation, Ranking ranking, Pursuit asked) {
        this.scorer = scorer;
        this.situation = situation;
        this.ranking = ranking;
        task = scorer.catalog().indexOf(Section.TASK, asked.task());
        goal = new Pursuit(
                task < 0 ? asked.task() : scorer.design().tasks().get(task).name(), asked.target());
        rows = ranking.rows().stream().filter(this::isAsked).toList();
    }

    /** Returns the answer, with no more than so many changes. */
    public Answer answer(int most) {
        if (isAsked(ranking.winner())) {
            return new Answer(goal, true, List.of(), List.of(), null, "It comes first in the ranking.");
        }
        List<String> obstacles = rows.isEmpty()
                ? List.of(Obstacles.ofUnranked(scorer, situation, goal))
                : Obstacles.of(rows.get(0), ranking, scorer.catalog());
        if (!rows.isEmpty() && rows.get(0).status() == Status.NO_TARGET) {
            return new Answer(goal, false, obstacles, List.of(), null, "Without one it is not scored.");
        }
        List<String> targets = targetsThatMatter();
        List<Change> changes = changes(targets.subList(0, Math.min(targets.size(), Contest.MOST_TARGETS)), most);
        String limit = targets.size() > Contest.MOST_TARGETS
                ? "Only the best " + Contest.MOST_TARGETS + " targets were tried. "
                : "";
        if (!changes.isEmpty()) {
            return new Answer(goal, false, obstacles, changes, null, limit + "It would win with:");
        }
        Weight weight = weight();
        return new Answer(
                goal,
                false,
                obstacles,
                changes,
                weight,
                limit + "No change of a single input would make it win. "
                        + (weight == null
                                ? "Nor would any weight, as " + Obstacles.whyNoWeight(contender(), ranking) + "."
                                : "It would win with:"));
    }

    /** Takes a suggestion for an earlier design or situation. Returns it if it still wins, else its like for now, or null. */
    public @Nullable Suggestion renewed(Suggestion earlier) {
        if (isAsked(ranking.winner())) {
            return null;
        }
        if (!(earlier instanceof Change change)) {
            return weight();
        }
        Contest contest = contest();
        return Dial.all(scorer.design(), situation).stream()
                .filter(change.dial()::equals)
                .flatMap(dial -> Stream.concat(Stream.of(change), Turning.changes(contest, dial, situation)))
                .filter(now -> !now.dial().isDiscrete() || now.value().equals(change.value()))
                .filter(this::confirms)
                .findFirst()
                .orElse(null);
    }

    private boolean isAsked(@Nullable Row row) {
        return row != null
                && row.task() == task
                && (goal.target() == null || goal.target().equals(row.target()));
    }

    private boolean confirms(Change change) {
        return isAsked(scorer.rank(change.applyTo(situation)).winner());
    }

    private Contest contest() {
        return new Contest(scorer, situation, ranking, this::isAsked);
    }

    /** A target's input can only help by lowering the winner or raising the goal. */
    private List<String> targetsThatMatter() {
        return Stream.concat(Stream.ofNullable(ranking.winner()), rows.stream())
                .map(Row::target)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private List<Change> changes(List<String> targets, int most) {
        Contest contest = contest();
        Map<String, Integer> given = new HashMap<>();
        return Stream.concat(
                        Dial.of(scorer.design(), null), targets.stream().flatMap(id -> Dial.of(scorer.design(), id)))
                .flatMap(dial -> Turning.changes(contest, dial, situation))
                .sorted(Comparator.comparingDouble(Change::distance))
                .filter(change -> change.dial().target() == null
                        || given.merge(
                                        change.dial().name() + (change.dial().isDiscrete() ? change.value() : ""),
                                        1,
                                        Integer::sum)
                                <= MOST_TARGETS_PER_INPUT)
                .filter(this::confirms)
                .limit(most)
                .toList();
    }

    /** Returns the row that more weight would bring to the top first. */
    private @Nullable Row contender() {
        return rows.stream()
                .max(Comparator.comparing((Row row) -> row.status() != Status.COOLING)
                        .thenComparingDouble(WhyNot::scorePerWeight))
                .orElse(null);
    }

    private static double scorePerWeight(Row row) {
        return row.group() == null ? 0 : row.group().score() * row.multiplier() * row.momentumFactor();
    }

    private @Nullable Weight weight() {
        Row row = contender();
        if (row == null || row.status() == Status.COOLING) {
            return null;
        }
        double bar = ranking.rows().stream()
                .filter(rival -> rival.task() != task
                        && rival.status() == Status.OK
                        && rival.goal().priority() == row.goal().priority())
                .mapToDouble(rival -> RankOrder.rounded(rival.score()) + 1e-9)
                .reduce(row.goal().minScore(), Math::max);
        double needed = bar / scorePerWeight(row);
        if (!Double.isFinite(needed)) {
            return null;
        }
        BigDecimal below = needed > 0 ? new BigDecimal(needed).round(WEIGHT_DIGITS) : BigDecimal.ONE;
        BigDecimal digit =
                BigDecimal.ONE.scaleByPowerOfTen(below.precision() - below.scale() - WEIGHT_DIGITS.getPrecision());
        return Stream.iterate(needed > 0 ? below.add(digit) : below, digit::add)
                .limit(2)
                .map(weight -> new Weight(task, weight.doubleValue()))
                .filter(weight -> Double.isFinite(weight.weight())
                        && isAsked(new Scorer(weight.applyTo(scorer.design()))
                                .rank(situation)
                                .winner()))
                .findFirst()
                .orElse(null);
    }
}
