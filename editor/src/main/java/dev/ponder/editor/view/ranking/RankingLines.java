package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Evaluation;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the ranking's lines from its rows and what is unfolded. */
final class RankingLines {
    private static final int MAX_PARTS = 500;

    private RankingLines() {}

    static List<RankingLine> of(
            EditorState work, List<RankingRow> rows, Set<GoalTarget> open, Function<RankingRow, WhyLine> whyNot) {
        List<String> shown = work.preview().shown(work.design()).show();
        Design design = work.evaluation().design();
        String target = work.target();
        RankingRow selectedRow = work.selectedRow();
        Set<String> wanted =
                shown == null ? null : shown.stream().map(Names::key).collect(Collectors.toSet());
        double scale = rows.stream()
                .mapToDouble(row -> Math.max(row.score(), row.goal().weight() * row.multiplier()))
                .max()
                .orElse(1);
        IdentityHashMap<RankingRow, String> standings = standings(work.evaluation());
        List<RankingLine> lines = new ArrayList<>();
        for (RankingRow row : rows) {
            if (wanted == null || wanted.contains(Names.key(row.name()))) {
                boolean unfolded = open.contains(row.goalTarget());
                boolean wins = row == work.evaluation().ranking().winner();
                boolean isSelected = work.selection().path().isEmpty() && row == selectedRow;
                ListLine.Fold fold = ListLine.Fold.of(true, unfolded);
                String standing = standings.getOrDefault(row, "");
                lines.add(new RankingLine.Goal(row, design, scale, fold, wins, standing, isSelected));
                if (unfolded) {
                    Predicate<ScoreBreakdown> selected =
                            scored -> scored.place().equals(work.selection()) && row.isFor(target);
                    parts(row.goalTarget(), row, design, row.considerations(), 0, selected)
                            .limit(MAX_PARTS)
                            .forEach(lines::add);
                    lines.add(wins ? new RankingLine.Sum(row) : whyNot.apply(row));
                }
            }
        }
        return lines;
    }

    /** Returns what planning made of the rows for which that differs from their rank. */
    private static IdentityHashMap<RankingRow, String> standings(Evaluation evaluation) {
        IdentityHashMap<RankingRow, String> standings = new IdentityHashMap<>();
        PlannedGoal intention = evaluation.plans().plannedGoal();
        if (intention == null) {
            standings.put(requireNonNull(evaluation.ranking().winner()), "planning…");
        } else {
            for (PlannedGoal.Attempt attempt : intention.passed()) {
                standings.put(
                        attempt.row(),
                        switch (attempt.plan().result()) {
                            case SATISFIED -> "no steps";
                            case LIMIT -> "gave up";
                            case NO_PLAN, PLAN -> "no plan";
                        });
            }
            if (intention.chosen() != null && !intention.passed().isEmpty()) {
                standings.put(intention.chosen().row(), "runs");
            }
        }
        return standings;
    }

    private static Stream<RankingLine> parts(
            Object key,
            RankingRow row,
            Design design,
            List<ScoreBreakdown> members,
            int depth,
            Predicate<ScoreBreakdown> selected) {
        ScoreBreakdown last = members.isEmpty() ? null : members.get(members.size() - 1);
        return members.stream().flatMap(member -> {
            Object own = List.of(key, member.place());
            boolean weakest = depth == 0
                    && member == last
                    && member.score() < members.get(0).score();
            Stream<RankingLine> line =
                    Stream.of(new RankingLine.Part(own, row, design, member, depth, weakest, selected.test(member)));
            return member instanceof ScoreBreakdown.Branch branch
                    ? Stream.concat(line, parts(own, row, design, branch.members(), depth + 1, selected))
                    : line;
        });
    }
}
