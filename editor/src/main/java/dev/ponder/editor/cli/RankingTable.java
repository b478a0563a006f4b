package dev.ponder.editor.cli;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.program.CompiledGoal;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints a ranking as a table with bars: a thick one for each goal, and a thin one for each of its considerations. */
final class RankingTable {
    private static final int BAR_WIDTH = 24;

    private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

    private final TextTable lines = new TextTable(2);

    private RankingTable() {}

    /** Prints the goals that {@code show} names, or all if it is null, each with its rank among all goals. */
    static void print(
            BiConsumer<Terminal.Tone, String> out, String title, Ranking ranking, @Nullable List<String> show) {
        RankingTable table = new RankingTable();
        double full = Math.max(
                1,
                ranking.rows().stream()
                        .mapToDouble(RankingRow::score)
                        .filter(Double::isFinite)
                        .max()
                        .orElse(1));
        RankingRow winner = ranking.winner();
        for (int i = 0; i < ranking.rows().size(); i++) {
            RankingRow row = ranking.rows().get(i);
            if (show == null || Names.indexOf(show, row.name()) >= 0) {
                table.addGoal(row, i + 1, row == winner, full);
            }
        }
        out.accept(Terminal.Tone.STRONG, headline(title, ranking));
        table.lines.print(out);
    }

    static String headline(String title, Ranking ranking) {
        RankingRow winner = ranking.winner();
        return title + ": "
                + (winner == null ? "no goal wins" : winner.goalTarget().label() + " wins");
    }

    private void addGoal(RankingRow row, int rank, boolean wins, double full) {
        boolean eligible = row.status() == RowStatus.OK;
        Terminal.Tone tone = wins ? Terminal.Tone.GOOD : eligible ? Terminal.Tone.STRONG : Terminal.Tone.FAINT;
        String number = eligible ? Integer.toString(rank) : "-";
        String label = (wins ? "▶" : " ") + " ".repeat(Math.max(1, 3 - number.length())) + number + " "
                + row.goalTarget().label();
        lines.add(tone, label, thickBar(row.score() / full), Rounding.fixed(row.score(), 3), remark(row));
        addMembers(row.considerations(), "     ", eligible ? Terminal.Tone.PLAIN : Terminal.Tone.FAINT);
    }

    private void addMembers(List<ScoreBreakdown> members, String indent, Terminal.Tone tone) {
        for (int i = 0; i < members.size(); i++) {
            ScoreBreakdown member = members.get(i);
            boolean last = i == members.size() - 1;
            String label = indent + (last ? "└ " : "├ ") + member.name();
            lines.add(tone, label, thinBar(member.score()), Rounding.fixed(member.score(), 3), remark(member));
            if (member instanceof ScoreBreakdown.Branch branch) {
                addMembers(branch.members(), indent + (last ? "  " : "│ "), tone);
            }
        }
    }

    /** Says why a goal cannot win, and which factors besides its considerations affect its rank. */
    private static String remark(RankingRow row) {
        CompiledGoal goal = row.goal();
        String out = switch (row.status()) {
            case OK -> "";
            case LOW -> "low: not above " + Rounding.brief(goal.minScore());
            case COOLING -> "cooling";
            case TAKEN -> "taken";
            case NO_TARGET -> "no target";
            case BROKEN -> "broken";
        };
        return row.group() == null
                ? out
                : Stream.of(
                                out,
                                goal.priority() == 0 ? "" : "priority " + goal.priority(),
                                factor("weight", goal.weight()),
                                factor("profile", row.multiplier()),
                                row.traitMultipliers().entrySet().stream()
                                        .map(trait -> factor(trait.getKey(), trait.getValue()))
                                        .filter(part -> !part.isEmpty())
                                        .collect(joining(", ")),
                                factor("momentum", row.momentumFactor()))
                        .filter(part -> !part.isEmpty())
                        .collect(joining(", "));
    }

    private static String factor(String name, double factor) {
        return factor == 1 ? "" : name + " ×" + Rounding.brief(factor);
    }

    private static String remark(ScoreBreakdown member) {
        if (member instanceof ScoreBreakdown.Leaf leaf) {
            return leaf.unknown()
                    ? "unknown"
                    : "at "
                            + (leaf.value() instanceof Value.Scalar scalar
                                    ? Rounding.brief(scalar.number())
                                    : leaf.value().text());
        }
        return member instanceof ScoreBreakdown.Branch branch
                ? branch.combiner().word()
                        + (branch.combined() == null ? "" : " at " + Rounding.brief(branch.combined()))
                : "";
    }

    static String thickBar(double share) {
        int eighths = (int) Math.round(Math.min(1, share) * BAR_WIDTH * 8);
        return ("█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8) + " ".repeat(BAR_WIDTH)).substring(0, BAR_WIDTH);
    }

    private static String thinBar(double share) {
        int length = (int) Math.round(share * BAR_WIDTH);
        return "━".repeat(length) + "·".repeat(BAR_WIDTH - length);
    }
}
