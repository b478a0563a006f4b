package dev.ponder.editor.analysis.why;

import dev.ponder.design.Consideration;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of the goal that is asked about and of its rivals, on blackboards of their own that a search may change. */
final class RivalScores {
    /** Only so many of the goal's best rows are tried. */
    static final int MAX_TARGETS = 200;

    /** A row that some input value could make eligible, with its target's blackboard in {@link #context}. */
    record Entry(RankingRow row, @Nullable Blackboard target) {
        int priority() {
            return row.goal().priority();
        }
    }

    final Scorer scorer;
    final Situation situation;
    final ScoringContext context;
    private final List<Entry> own = new ArrayList<>();
    private final List<Entry> rivals = new ArrayList<>();

    /** By task index. A goal is indexed on first use. */
    private final Map<Integer, GoalReads> reads = new HashMap<>();

    RivalScores(Scorer scorer, Situation situation, Ranking ranking, Predicate<RankingRow> asked) {
        this.scorer = scorer;
        this.situation = situation;
        context = ScoringContexts.of(scorer, situation);
        Map<String, Blackboard> targets = new HashMap<>();
        context.targets().forEach(target -> targets.putIfAbsent(target.id(), target));
        for (RankingRow row : ranking.rows()) {
            if (row.status() == RowStatus.OK || row.status() == RowStatus.LOW) {
                (asked.test(row) ? own : rivals).add(new Entry(row, targets.get(row.target())));
            }
        }
        own.subList(Math.min(own.size(), MAX_TARGETS), own.size()).clear();
        rivals.removeIf(rival -> own.isEmpty() || rival.priority() < own.get(0).priority());
    }

    /** Returns the goal's lead along an axis, or null if bounds already show that no position of it can win. */
    @Nullable
    LeadFunction along(InputAxis axis) {
        Blackboard blackboard = axis.blackboard(context);
        if (own.isEmpty() || blackboard == null) {
            return null;
        }
        CompiledInput input = scorer.input(axis.input());
        Predicate<Entry> varies = entry -> (axis.target() == null || entry.target == blackboard)
                ? !readersOf(entry, axis).isEmpty()
                : reads(entry).readsAcross(input, blackboard);
        RankingRow fixedRival = rivals.stream()
                .filter(varies.negate())
                .findFirst()
                .map(Entry::row)
                .filter(row -> row.status() == RowStatus.OK)
                .orElse(null);
        List<Entry> ours = new ArrayList<>(own.stream().filter(varies).toList());
        RankingRow best = own.get(0).row;
        double ceiling = ours.isEmpty() ? best.score() : best.goal().finalScore(1, true);
        boolean beaten = fixedRival != null
                && (ours.isEmpty()
                        ? fixedRival.outranks(fixedRival.score(), best, ceiling)
                        : fixedRival.goal().priority() > best.goal().priority());
        if (beaten || !best.isEligibleAt(ceiling)) {
            return null;
        }
        own.stream().filter(varies.negate()).findFirst().ifPresent(ours::add);
        return new LeadFunction(this, axis, ours, rivals.stream().filter(varies).toList(), fixedRival);
    }

    /** Returns the ids of the targets that the formulas of the goal or of its rivals go over. */
    List<String> aggregatedTargets() {
        List<GoalReads> goals = Stream.concat(own.stream(), rivals.stream())
                .map(this::reads)
                .distinct()
                .filter(GoalReads::hasAggregates)
                .toList();
        return context.targets().stream()
                .filter(target -> goals.stream().anyMatch(goal -> goal.goesOver(target)))
                .map(Blackboard::id)
                .toList();
    }

    /** Returns the considerations of a row's goal that read an axis's input. */
    List<Consideration> readersOf(Entry entry, InputAxis axis) {
        return reads(entry).readersOf(scorer.input(axis.input()));
    }

    private GoalReads reads(Entry entry) {
        return reads.computeIfAbsent(
                entry.row.task(), task -> new GoalReads(scorer, context.profile(), entry.row.goal()));
    }
}
