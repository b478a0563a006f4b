package dev.ponder.editor.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A goal's rows and their rivals, in a context whose dials can be turned. Only rows that read a dial are scored again. */
final class RivalScores {
    /** Of a goal's rows, only so many of the best are raised. */
    static final int MAX_TARGETS = 200;

    /** A consideration, as it is scored for one target. */
    record Reader(Consideration consideration, @Nullable Blackboard target) {}

    /** The contest as one dial turns. Closing it turns the dial back. */
    final class Trial implements AutoCloseable {
        private static final int MAX_ROWS_READ = 256;

        private final InputAxis axis;
        private final List<CandidateRow> ours;
        private final List<CandidateRow> theirs;
        private final @Nullable CandidateRow fixedRival;
        private final Blackboard board;
        private final Value before;
        private final DoubleConsumer setter;

        private Trial(
                InputAxis axis,
                Blackboard board,
                List<CandidateRow> ours,
                List<CandidateRow> theirs,
                @Nullable CandidateRow fixedRival) {
            this.axis = axis;
            this.board = board;
            this.ours = ours;
            this.theirs = theirs;
            this.fixedRival = fixedRival;
            before = InputCompiler.decode(scorer.input(axis.input()), board);
            ScoringContexts.put(scorer, board, axis.input(), axis.valueAt(situation, 0));
            setter = axis.setter(scorer, context);
        }

        /** Returns by how much the goal leads with the dial there: above 0 exactly when it wins. */
        double lead(double position) {
            setter.accept(position);
            CandidateRow best = null;
            double score = 0;
            for (CandidateRow entrant : ours) {
                double its = entrant.score(context);
                if (best == null
                        || (best.row().isEligibleAt(score)
                                ? entrant.row().isEligibleAt(its)
                                        && entrant.row().outranks(its, best.row(), score)
                                : its > score)) {
                    best = entrant;
                    score = its;
                }
            }
            double lead = score - requireNonNull(best).row().goal().minScore();
            if (lead > 0 && fixedRival != null) {
                lead = Math.min(
                        lead, lead(best, score, fixedRival, fixedRival.row().score()));
            }
            if (lead > 0) {
                // In a crowd of rivals, once the best are counted, it is enough to know that the goal has lost.
                for (int i = 0; i < theirs.size() && (lead > 0 || i < MAX_ROWS_READ); i++) {
                    CandidateRow rival = theirs.get(i);
                    lead = Math.min(lead, lead(best, score, rival, rival.score(context)));
                }
            }
            return lead;
        }

        private static double lead(CandidateRow ours, double score, CandidateRow rival, double its) {
            double gap = Math.max(
                            rival.row().goal().minScore(),
                            rival.row().goal().priority() == ours.row().goal().priority() ? score : 0)
                    - its;
            return rival.row().isEligibleAt(its) && rival.row().outranks(its, ours.row(), score)
                    ? Math.min(gap, 0)
                    : Math.max(gap, Double.MIN_NORMAL);
        }

        int rows() {
            return ours.size() + theirs.size();
        }

        Catalog catalog() {
            return scorer.catalog();
        }

        /** Returns the considerations that read the dial, the goal's own first. */
        List<Reader> readers() {
            return Stream.concat(
                            ours.stream().limit(MAX_ROWS_READ), theirs.stream().limit(MAX_ROWS_READ))
                    .flatMap(entrant -> readers.of(entrant, axis).stream()
                            .map(consideration -> new Reader(
                                    consideration,
                                    consideration.expression().inputs().stream().anyMatch(Input::belongsToTarget)
                                            ? entrant.target()
                                            : null)))
                    .distinct()
                    .toList();
        }

        /** Returns what a reading comes to at each position of the dial. */
        DoubleUnaryOperator gauge(InputExpression expression, @Nullable Blackboard target) {
            Expression compiled = scorer.expression(expression);
            return position -> {
                setter.accept(position);
                return ExpressionEvaluator.value(compiled, context.own(), target);
            };
        }

        @Override
        public void close() {
            ScoringContexts.put(scorer, board, axis.input(), before);
        }
    }

    private final Scorer scorer;
    private final Situation situation;
    private final ScoringContext context;
    private final List<CandidateRow> own = new ArrayList<>();
    private final List<CandidateRow> rivals = new ArrayList<>();
    private final InputUsage readers;

    RivalScores(Scorer scorer, Situation situation, Ranking ranking, Predicate<RankingRow> asked) {
        this.scorer = scorer;
        this.situation = situation;
        context = ScoringContexts.of(scorer, situation);
        readers = new InputUsage(scorer.catalog());
        Map<String, Blackboard> targets = new HashMap<>();
        context.targets().forEach(target -> targets.putIfAbsent(target.id(), target));
        for (RankingRow row : ranking.rows()) {
            if (row.status() == RowStatus.OK || row.status() == RowStatus.LOW) {
                (asked.test(row) ? own : rivals).add(new CandidateRow(row, targets.get(row.target())));
            }
        }
        own.subList(Math.min(own.size(), MAX_TARGETS), own.size()).clear();
        rivals.removeIf(rival -> own.isEmpty()
                || rival.row().goal().priority() < own.get(0).row().goal().priority());
    }

    /** Returns null if it is plain that no position of the dial can help. */
    @Nullable
    Trial trial(InputAxis axis) {
        Blackboard board = axis.target() == null ? context.own() : ScoringContexts.target(context, axis.target());
        if (own.isEmpty() || board == null) {
            return null;
        }
        Predicate<CandidateRow> moves = entrant -> (axis.target() == null || entrant.target() == board)
                && !readers.of(entrant, axis).isEmpty();
        CandidateRow fixedRival = rivals.stream()
                .filter(moves.negate())
                .findFirst()
                .filter(rival -> rival.row().status() == RowStatus.OK)
                .orElse(null);
        List<CandidateRow> ours = new ArrayList<>(own.stream().filter(moves).toList());
        CandidateRow best = own.get(0);
        CompiledGoal goal = best.row().goal();
        double ceiling = ours.isEmpty() ? best.row().score() : goal.finalScore(1, true);
        if (!best.row().isEligibleAt(ceiling)
                || (fixedRival != null
                        && (ours.isEmpty()
                                ? fixedRival.row().outranks(fixedRival.row().score(), best.row(), ceiling)
                                : fixedRival.row().goal().priority() > goal.priority()))) {
            return null;
        }
        own.stream().filter(moves.negate()).findFirst().ifPresent(ours::add);
        return new Trial(axis, board, ours, rivals.stream().filter(moves).toList(), fixedRival);
    }
}
