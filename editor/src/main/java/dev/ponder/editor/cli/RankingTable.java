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
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ranking as a table with bars: a thick one for each goal, and a thin one for each of its considerations. */
final class RankingTable {
    private static final int BAR = 24;
    private static final int WIDEST_LABEL = 48;
    private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

    private record Line(Terminal.Tone tone, String label, String bar, String score, String remark) {}

    private final List<Line> lines = new ArrayList<>();

    private RankingTable() {}

    /** Prints the goals that {@code show} names, or all if it is null, each with its place among all. */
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
        table.printLines(out);
    }

    static String headline(String title, Ranking ranking) {
        RankingRow winner = ranking.winner();
        return title + ": "
                + (winner == null ? "no goal wins" : winner.goalTarget().label() + " wins");
    }

    private void addGoal(RankingRow row, int place, boolean wins, double full) {
        boolean eligible = row.status() == RowStatus.OK;
        Terminal.Tone tone = wins ? Terminal.Tone.GOOD : eligible ? Terminal.Tone.STRONG : Terminal.Tone.FAINT;
        String number = eligible ? Integer.toString(place) : "-";
        String label = (wins ? "▶" : " ") + " ".repeat(Math.max(1, 3 - number.length())) + number + " "
                + row.goalTarget().label();
        lines.add(new Line(tone, label, thickBar(row.score() / full), Rounding.fixed(row.score(), 3), remark(row)));
        addMembers(row.considerations(), "     ", eligible ? Terminal.Tone.PLAIN : Terminal.Tone.FAINT);
    }

    private void addMembers(List<ScoreBreakdown> members, String indent, Terminal.Tone tone) {
        for (int i = 0; i < members.size(); i++) {
            ScoreBreakdown member = members.get(i);
            boolean last = i == members.size() - 1;
            lines.add(new Line(
                    tone,
                    indent + (last ? "└ " : "├ ") + member.name(),
                    thinBar(member.score()),
                    Rounding.fixed(member.score(), 3),
                    remark(member)));
            if (member instanceof ScoreBreakdown.Branch branch) {
                addMembers(branch.members(), indent + (last ? "  " : "│ "), tone);
            }
        }
    }

    private void printLines(BiConsumer<Terminal.Tone, String> out) {
        int labels = Math.min(
                WIDEST_LABEL,
                lines.stream()
                        .mapToInt(line -> SafeText.width(line.label()))
                        .max()
                        .orElse(0));
        int scores =
                lines.stream().mapToInt(line -> line.score().length()).max().orElse(0);
        for (Line line : lines) {
            String label = line.label() + " ".repeat(Math.max(0, labels - SafeText.width(line.label())));
            String score = " ".repeat(scores - line.score().length()) + line.score();
            out.accept(
                    line.tone(),
                    String.join(
                                    "  ",
                                    label,
                                    line.bar() + " ".repeat(BAR - line.bar().length()),
                                    score,
                                    line.remark())
                            .stripTrailing());
        }
    }

    /** Says why a goal is out, and what besides its considerations gave it its place. */
    private static String remark(RankingRow row) {
        CompiledGoal goal = row.goal();
        String out = switch (row.status()) {
            case OK -> "";
            case LOW -> "low: not above " + Rounding.brief(goal.minScore());
            case COOLING -> "cooling";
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
                : "";
    }

    static String thickBar(double share) {
        int eighths = (int) Math.round(Math.min(1, share) * BAR * 8);
        return ("█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8)).strip();
    }

    private static String thinBar(double share) {
        int length = (int) Math.round(share * BAR);
        return "━".repeat(length) + "·".repeat(BAR - length);
    }
}
