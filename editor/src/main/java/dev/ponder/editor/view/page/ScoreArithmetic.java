package dev.ponder.editor.view.page;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.view.ranking.RowReasons;
import dev.ponder.program.Combiner;
import dev.ponder.text.Rounding;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Writes out the calculation of a group's or a goal's score. */
final class ScoreArithmetic {
    private static final int MAX_TERMS = 16;

    private ScoreArithmetic() {}

    static String meaning(Combiner combiner) {
        return switch (combiner) {
            case PRODUCT -> "All must be good: the scores are multiplied, so any one at 0 rules it out.";
            case COMPENSATED ->
                "Multiplied, but each score is first lifted a little, so that having many does not sink it.";
            case GEOMETRIC -> "The root of the product: any one at 0 rules it out, and their number does not matter.";
            case MEAN -> "The weighted average: a good score makes up for a poor one.";
            case SUM -> "The weighted scores add up, to at most 1.";
            case MIN -> "Only as good as its worst member.";
            case MAX -> "Any one will do: as good as its best member.";
        };
    }

    static String of(ScoreBreakdown.Branch group) {
        return group.combined() == null
                ? combination(group, group.score())
                : combination(group, group.combined()) + ", which its curve turns into " + number(group.score());
    }

    private static String combination(ScoreBreakdown.Branch group, double combined) {
        List<ScoreBreakdown> members = group.members().stream()
                .sorted(Comparator.comparingInt(member -> member.place().position()))
                .toList();
        if (members.isEmpty()) {
            return "With no members it scores 1";
        }
        int count = members.size();
        Function<ScoreBreakdown, String> plain = member -> number(member.score());
        Function<ScoreBreakdown, String> weighted = member ->
                (member.weight() == 1 ? "" : Rounding.brief(member.weight()) + " × ") + number(member.score());
        String sum = switch (group.combiner()) {
            case PRODUCT -> joined(members, plain, " × ");
            case COMPENSATED ->
                joined(members, plain, ", ") + " are lifted to "
                        + joined(
                                members,
                                member -> number(Combiner.COMPENSATED.add(1, member.score(), 1, count)),
                                " × ");
            case GEOMETRIC -> "(" + joined(members, plain, " × ") + ") ^ 1/" + count;
            case MEAN ->
                "(" + joined(members, weighted, " + ") + ") / "
                        + Rounding.brief(members.stream()
                                .mapToDouble(ScoreBreakdown::weight)
                                .sum());
            case SUM -> "min(1, " + joined(members, weighted, " + ") + ")";
            case MIN, MAX -> group.combiner().word() + "(" + joined(members, plain, ", ") + ")";
        };
        return sum.equals(number(combined)) ? "Its one member scores " + sum : sum + " = " + number(combined);
    }

    static String of(RankingRow row) {
        return row.group() == null ? "" : RowReasons.factors(row);
    }

    private static String joined(List<ScoreBreakdown> members, Function<ScoreBreakdown, String> term, String sign) {
        return members.stream().limit(MAX_TERMS).map(term).collect(joining(sign))
                + (members.size() > MAX_TERMS ? sign + "…" : "");
    }

    private static String number(double score) {
        return Rounding.fixed(score, 3);
    }
}
