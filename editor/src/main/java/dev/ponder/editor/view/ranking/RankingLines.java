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

/** Builds the ranking's list rows from the scored goals and the set of expanded ones. */
final class RankingLines {
    private static final int MAX_MEMBERS = 500;

    private RankingLines() {}

    static List<RankingLine> of(
            EditorState state, List<RankingRow> rows, Set<GoalTarget> open, Function<RankingRow, WhyLine> whyNot) {
        List<String> shown = state.preview().shown(state.catalog()).show();
        Design design = state.evaluation().design();
        String target = state.target();
        RankingRow selectedRow = state.selectedRow();
        Set<String> wanted =
                shown == null ? null : shown.stream().map(Names::key).collect(Collectors.toSet());
        double scale = rows.stream()
                .mapToDouble(row -> Math.max(row.score(), row.goal().weight() * row.multiplier()))
                .max()
                .orElse(1);
        IdentityHashMap<RankingRow, String> planNotes = planNotes(state.evaluation());
        List<RankingLine> lines = new ArrayList<>();
        for (RankingRow row : rows) {
            if (wanted == null || wanted.contains(Names.key(row.name()))) {
                boolean expanded = open.contains(row.goalTarget());
                boolean wins = row == state.evaluation().ranking().winner();
                boolean isSelected = state.selection().path().isEmpty() && row == selectedRow;
                ListLine.Fold fold = ListLine.Fold.of(true, expanded);
                String planNote = planNotes.getOrDefault(row, "");
                lines.add(new RankingLine.GoalLine(row, design, scale, fold, wins, planNote, isSelected));
                if (expanded) {
                    Predicate<ScoreBreakdown> selected =
                            scored -> scored.place().equals(state.selection()) && row.isFor(target);
                    members(row.goalTarget(), row, design, row.considerations(), 0, selected)
                            .limit(MAX_MEMBERS)
                            .forEach(lines::add);
                    lines.add(wins ? new RankingLine.FactorsLine(row) : whyNot.apply(row));
                }
            }
        }
        return lines;
    }

    /** Returns a note for each goal whose planning result overrides its rank. */
    private static IdentityHashMap<RankingRow, String> planNotes(Evaluation evaluation) {
        IdentityHashMap<RankingRow, String> planNotes = new IdentityHashMap<>();
        PlannedGoal plannedGoal = evaluation.plans().plannedGoal();
        if (plannedGoal == null) {
            planNotes.put(requireNonNull(evaluation.ranking().winner()), "planning…");
        } else {
            for (PlannedGoal.Attempt attempt : plannedGoal.passed()) {
                planNotes.put(
                        attempt.row(),
                        switch (attempt.plan().result()) {
                            case SATISFIED -> "no steps";
                            case LIMIT -> "gave up";
                            case NO_PLAN, PLAN -> "no plan";
                        });
            }
            if (plannedGoal.chosen() != null && !plannedGoal.passed().isEmpty()) {
                planNotes.put(plannedGoal.chosen().row(), "runs");
            }
        }
        return planNotes;
    }

    private static Stream<RankingLine> members(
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
            Stream<RankingLine> line = Stream.of(
                    new RankingLine.MemberLine(own, row, design, member, depth, weakest, selected.test(member)));
            return member instanceof ScoreBreakdown.Branch branch
                    ? Stream.concat(line, members(own, row, design, branch.members(), depth + 1, selected))
                    : line;
        });
    }
}
