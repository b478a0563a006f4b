package dev.ponder.editor.analysis.why;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.design.Member;
import dev.ponder.design.Task;
import dev.ponder.design.Trait;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.Combiner;
import dev.ponder.score.RankOrder;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words the reasons why a goal loses: its status, its rival, and its weakest considerations. */
final class LossReasons {
    private static final int MAX_NAMED = 3;

    private LossReasons() {}

    static String ofUnranked(Scorer scorer, Situation situation, GoalTarget goal) {
        Task task = scorer.catalog().task(goal.task());
        if (task != null && task.settings().muted()) {
            return "It is muted.";
        }
        if (situation.profile() == null || goal.target() != null) {
            return "It is not in the ranking.";
        }
        List<String> traits = scorer.design().traits().stream()
                .filter(trait -> Names.indexOf(trait.tasks(), goal.task()) >= 0)
                .map(Trait::name)
                .toList();
        return "The profile " + situation.profile() + " does not have it."
                + (traits.isEmpty() ? "" : " The trait " + String.join(" or ", traits) + " would add it.");
    }

    /** Takes the rows that are asked about, best first, and the catalog of the design as the agent's profile has it. */
    static List<String> of(List<RankingRow> rows, Ranking ranking, Catalog catalog) {
        RankingRow row = rows.get(0);
        if (row.status() == RowStatus.BROKEN) {
            return List.of("It has errors, so it is not scored.");
        }
        if (row.group() == null) {
            String kinds = row.kinds().isEmpty() ? "" : " of kind " + String.join(" or ", row.kinds());
            return List.of("There is no target" + kinds + ".");
        }
        List<String> found = new ArrayList<>();
        if (row.status() == RowStatus.COOLING) {
            found.add("It is cooling down.");
        }
        rows.stream()
                .filter(other -> other.status() == RowStatus.TAKEN && other.score() >= row.score())
                .findFirst()
                .ifPresent(taken -> found.add(
                        taken == row
                                ? "Its target %s is taken: other agents have claimed every place in it."
                                        .formatted(taken.target())
                                : "Its target %s is taken, where it would score %s."
                                        .formatted(taken.target(), score(taken.score()))));
        if (row.goal().weight() == 0) {
            found.add("Its weight is 0.");
        }
        if (row.multiplier() < 1) {
            found.add("The profile multiplies its score by " + Rounding.brief(row.multiplier()) + ".");
        }
        row.traitMultipliers().forEach((trait, factor) -> {
            if (factor < 1) {
                found.add("The trait " + trait + " multiplies its score by " + Rounding.brief(factor) + ".");
            }
        });
        if (row.goal().minScore() > 0 && row.score() <= row.goal().minScore()) {
            found.add("Its score, %s, is not above its minimum of %s."
                    .formatted(score(row.score()), Rounding.brief(row.goal().minScore())));
        }
        RankingRow winner = ranking.winner();
        if (winner != null) {
            found.addAll(ofRival(row, winner));
        }
        List<ScoreBreakdown> weakest = weakest(row.group(), catalog)
                .distinct()
                .sorted(Comparator.comparingDouble(ScoreBreakdown::score))
                .toList();
        if (weakest.equals(List.of(row.group()))) {
            found.add("Its group's curve gives %s, as %s."
                    .formatted(score(row.group().score()), given(row.group(), catalog)));
        } else if (row.group().score() == 0) {
            weakest.stream()
                    .filter(member -> member.score() == 0)
                    .limit(MAX_NAMED)
                    .forEach(member ->
                            found.add(Names.quoted(member.name()) + " is 0, as " + given(member, catalog) + "."));
        } else if (!weakest.isEmpty()) {
            ScoreBreakdown member = weakest.get(0);
            found.add("Its weakest consideration is %s: %s, as %s."
                    .formatted(Names.quoted(member.name()), score(member.score()), given(member, catalog)));
        }
        return found;
    }

    /** Ends the sentence "No weight would make it win, as". */
    static String whyNoWeight(@Nullable RankingRow row, Ranking ranking) {
        if (row == null || row.group() == null) {
            return "it is not scored";
        }
        RankingRow winner = ranking.winner();
        if (row.status() == RowStatus.COOLING) {
            return "it is cooling down";
        }
        if (row.status() == RowStatus.TAKEN) {
            return "its target is taken";
        }
        if (row.group().score() == 0 || row.goal().multiplier() == 0) {
            return "a score of 0 stays 0";
        }
        if (winner != null && winner.goal().priority() > row.goal().priority()) {
            return "priority comes before score";
        }
        return row.target() != null && ranking.best(row.name()) != row
                ? "it raises the goal's other targets too"
                : "its score is too close to 0";
    }

    private static List<String> ofRival(RankingRow row, RankingRow winner) {
        String rival = winner.goalTarget().label();
        if (winner.goal().priority() > row.goal().priority()) {
            return List.of("%s has priority %s against its %s, and so comes first whatever the scores."
                    .formatted(rival, winner.goal().priority(), row.goal().priority()));
        }
        double behind = RankOrder.rounded(winner.score()) - RankOrder.rounded(row.score());
        if (winner.goal().priority() < row.goal().priority() || behind < 0 || row.score() == 0) {
            return List.of();
        }
        if (behind == 0) {
            String why = winner.current()
                    ? "is the current goal"
                    : winner.task() == row.task() ? "has the earlier target" : "comes earlier in the design";
            return List.of("It ties with %s, which %s.".formatted(rival, why));
        }
        boolean alike = score(winner.score()).equals(score(row.score()));
        DoubleFunction<String> format = score -> alike ? Rounding.fixed(score, 9) : score(score);
        String scores =
                rival + " scores " + format.apply(winner.score()) + " against its " + format.apply(row.score()) + ".";
        double momentum = winner.current() ? winner.goal().momentum() : 0;
        String without = "%s is the current goal, and has momentum: without it, it would score %s."
                .formatted(rival, score(winner.score() / (1 + momentum)));
        return momentum == 0 ? List.of(scores) : List.of(scores, without);
    }

    /**
     * Returns the considerations that keep a member below 1. Of a max, only the best counts. A group with a curve stands for
     * itself if higher members would not raise it, or if its curve turns their score into 0.
     */
    private static Stream<ScoreBreakdown> weakest(ScoreBreakdown scored, Catalog catalog) {
        if (scored.score() >= 1) {
            return Stream.empty();
        }
        if (!(scored instanceof ScoreBreakdown.Branch branch)) {
            return Stream.of(scored);
        }
        double combined = requireNonNullElse(branch.combined(), branch.score());
        Curve curve = ((Group) definition(branch, catalog)).curve();
        if (curve != null && (curve.score(1) <= branch.score() || (branch.score() == 0 && combined > 0))) {
            return Stream.of(branch);
        }
        return branch.members().stream()
                .filter(member -> branch.combiner() != Combiner.MAX || member.score() == combined)
                .filter(member -> combined > 0 || member.score() == 0)
                .flatMap(member -> weakest(member, catalog));
    }

    private static Member definition(ScoreBreakdown scored, Catalog catalog) {
        return catalog.resolve(requireNonNull(catalog.design().member(scored.place())));
    }

    /** Returns "stamina is 55 %", or for a group with a curve "its members combine to 0.400". */
    private static String given(ScoreBreakdown scored, Catalog catalog) {
        if (!(scored instanceof ScoreBreakdown.Leaf leaf)) {
            return "its members combine to " + score(requireNonNull(((ScoreBreakdown.Branch) scored).combined()));
        }
        InputExpression expression = ((Consideration) definition(leaf, catalog)).expression();
        boolean named = expression.measure() == Measure.LENGTH || expression.to() != null;
        String value = leaf.value() instanceof Value.Scalar scalar
                ? PlotRange.of(expression, catalog).show(scalar.number())
                : leaf.value().text();
        return (named ? "the " : "") + expression.label() + " is " + value;
    }

    private static String score(double score) {
        return score == 0 || score >= 0.001 ? Rounding.fixed(score, 3) : Decimals.exact(Rounding.significant(score, 2));
    }
}
