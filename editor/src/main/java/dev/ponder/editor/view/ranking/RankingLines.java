package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.explain.VarietyChances;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Evaluation;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the ranking's list rows from the scored goals and the set of expanded ones. */
final class RankingLines {
    private static final int MAX_MEMBERS = 500;

    /** So many letters of arithmetic fit the panel at its usual width. */
    private static final int MAX_LINE_LENGTH = 48;

    private RankingLines() {}

    static List<RankingLine> of(
            EditorState state, List<RankingRow> rows, Set<GoalTarget> open, Function<RankingRow, WhyLine> whyNot) {
        List<String> shown = state.preview().shown(state.catalog()).show();
        Design design = state.evaluation().design();
        String target = state.target();
        RankingRow selectedRow = state.selectedRow();
        Set<String> wanted =
                shown == null ? null : shown.stream().map(Names::key).collect(Collectors.toSet());
        // A large momentum fills its own bar, and does not shrink the others.
        double scale = rows.stream()
                .mapToDouble(row -> Math.max(
                        row.score() / Math.max(1, row.momentumFactor() / 2),
                        row.goal().weight() * row.goal().multiplier()))
                .max()
                .orElse(1);
        IdentityHashMap<RankingRow, String> planNotes = planNotes(state.evaluation());
        IdentityHashMap<RankingRow, Double> chances = VarietyChances.of(
                state.evaluation().ranking(),
                state.evaluation().context().profile().variety());
        BitSet openTasks = new BitSet();
        open.stream()
                .mapToInt(goal -> state.evaluation().scorer().catalog().indexOf(Section.TASK, goal.task()))
                .filter(task -> task >= 0)
                .forEach(openTasks::set);
        List<RankingLine> lines = new ArrayList<>(rows.size() + 32);
        for (RankingRow row : rows) {
            if (wanted == null || wanted.contains(Names.key(row.name()))) {
                boolean expanded = (openTasks.get(row.task()) || row.status() == RowStatus.BROKEN)
                        && open.contains(row.goalTarget());
                boolean wins = row == state.evaluation().ranking().winner();
                boolean isSelected = state.selection().path().isEmpty() && row == selectedRow;
                ListLine.Fold fold = ListLine.Fold.of(true, expanded);
                String planNote = planNotes.isEmpty() ? "" : planNotes.getOrDefault(row, "");
                lines.add(new RankingLine.GoalLine(
                        row, design, scale, fold, wins, planNote, chances.get(row), isSelected));
                if (expanded) {
                    Predicate<ScoreBreakdown> selected =
                            scored -> scored.place().equals(state.selection()) && row.isFor(target);
                    members(row.goalTarget(), row, design, row.considerations(), 0, selected)
                            .limit(MAX_MEMBERS)
                            .forEach(lines::add);
                    lines.addAll(arithmetic(row));
                    if (!wins) {
                        lines.add(whyNot.apply(row));
                    }
                }
            }
        }
        return lines;
    }

    private static List<RankingLine> arithmetic(RankingRow row) {
        List<String> texts = new ArrayList<>();
        for (String term : row.group() == null ? List.<String>of() : RowReasons.terms(row)) {
            int last = texts.size() - 1;
            if (last >= 0 && texts.get(last).length() + 1 + term.length() <= MAX_LINE_LENGTH) {
                texts.set(last, texts.get(last) + " " + term);
            } else {
                texts.add(term);
            }
        }
        Place goal = new Place(Section.TASK, row.task());
        return IntStream.range(0, texts.size())
                .<RankingLine>mapToObj(
                        i -> new RankingLine.FactorsLine(List.of(row.goalTarget(), i), row, goal, 0, texts.get(i)))
                .toList();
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
            if (!(member instanceof ScoreBreakdown.Branch branch)) {
                return line;
            }
            Stream<RankingLine> curve = branch.combined() == null
                    ? Stream.empty()
                    : Stream.of(new RankingLine.FactorsLine(
                            List.of(own), row, branch.place(), depth + 1, RowReasons.combination(branch)));
            return Stream.concat(
                    Stream.concat(line, members(own, row, design, branch.members(), depth + 1, selected)), curve);
        });
    }
}
