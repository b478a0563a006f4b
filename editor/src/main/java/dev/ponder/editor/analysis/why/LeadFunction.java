package dev.ponder.editor.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.editor.analysis.ExpressionParts;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.why.RivalScores.Entry;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.GoalScoring;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * By how much a goal leads its rivals, as a function of one input axis. Only the rows that read the axis are rescored. It
 * writes to the blackboard, and closing it restores the input.
 */
final class LeadFunction implements AutoCloseable {
    /** A consideration that reads the axis, itself or through formulas, with the target that it is scored for. */
    record Reader(Consideration consideration, @Nullable Blackboard target) {}

    private static final int MAX_ROWS_READ = 256;

    private final RivalScores scores;
    private final InputAxis axis;
    private final List<Entry> own;
    private final List<Entry> rivals;
    private final @Nullable RankingRow fixedRival;
    private final Blackboard blackboard;
    private final Value before;
    private final DoubleConsumer setter;

    /** Takes the rivals that read the axis, and the best eligible one that does not. */
    LeadFunction(RivalScores scores, InputAxis axis, List<Entry> own, List<Entry> rivals, @Nullable RankingRow fixed) {
        this.scores = scores;
        this.axis = axis;
        this.own = own;
        this.rivals = rivals;
        fixedRival = fixed;
        blackboard = requireNonNull(axis.blackboard(scores.context));
        before = InputCompiler.decode(scores.scorer.input(axis.input()), blackboard);
        ScoringContexts.put(
                scores.scorer, blackboard, axis.input(), axis.valueAt(scores.scorer.catalog(), scores.situation, 0));
        setter = axis.setter(scores.scorer, scores.context);
    }

    /** Returns the lead at a position, which is above 0 exactly when the goal wins. */
    double at(double position) {
        setter.accept(position);
        RankingRow best = own.get(0).row();
        double bestScore = score(own.get(0));
        for (Entry entry : own.subList(1, own.size())) {
            RankingRow row = entry.row();
            double score = score(entry);
            if (best.isEligibleAt(bestScore) ? beats(row, score, best, bestScore) : score > bestScore) {
                best = row;
                bestScore = score;
            }
        }
        double lead = bestScore - best.goal().minScore();
        if (lead > 0 && fixedRival != null) {
            lead = Math.min(lead, lead(best, bestScore, fixedRival, fixedRival.score()));
        }
        if (lead > 0) {
            // Past the best rivals, it is enough to know that the goal has lost, and not by how much.
            for (int i = 0; i < rivals.size() && (lead > 0 || i < MAX_ROWS_READ); i++) {
                lead = Math.min(lead, lead(best, bestScore, rivals.get(i).row(), score(rivals.get(i))));
            }
        }
        return lead;
    }

    int rows() {
        return own.size() + rivals.size();
    }

    /** Returns the considerations that read the axis, the goal's own first. */
    List<Reader> readers() {
        Set<Reader> readers = new LinkedHashSet<>();
        Stream.of(own, rivals)
                .flatMap(rows -> rows.stream().limit(MAX_ROWS_READ))
                .forEach(entry -> {
                    for (Consideration reader : scores.readersOf(entry, axis)) {
                        boolean readsTarget =
                                reader.expression().inputs().stream().anyMatch(Input::belongsToTarget);
                        readers.add(new Reader(reader, readsTarget ? entry.target() : null));
                    }
                });
        return List.copyOf(readers);
    }

    /** Returns the value that a reader's curve is given at each position, before any period is applied. */
    DoubleUnaryOperator curveInput(Reader reader) {
        return valueOf(expression(reader), 0, reader.target, reader);
    }

    /**
     * Returns each comparison in a reader's formulas that the axis can turn, as the difference of its two sides at each position.
     */
    Stream<DoubleUnaryOperator> comparisons(Reader reader) {
        Expression whole = expression(reader);
        CompiledInput input = scores.scorer.input(axis.input());
        List<@Nullable Blackboard> targets = new ArrayList<>();
        targets.add(reader.target);
        if (whole.readsAllTargets()) {
            targets.addAll(axis.target() != null ? List.of(blackboard) : scores.context.targets());
        }
        return ExpressionParts.of(whole).stream()
                .filter(part -> ExpressionParts.isComparison(part)
                        && List.of(part.reads()).contains(input))
                .flatMap(part -> targets.stream()
                        .limit(part.readsTarget() ? targets.size() : 1)
                        .map(target -> {
                            DoubleUnaryOperator left = valueOf(part.operands()[0], axis.component(), target, reader);
                            DoubleUnaryOperator right = valueOf(part.operands()[1], axis.component(), target, reader);
                            return position -> left.applyAsDouble(position) - right.applyAsDouble(position);
                        }));
    }

    private Expression expression(Reader reader) {
        return scores.scorer.expression(reader.consideration.expression().withPeriod(null));
    }

    private DoubleUnaryOperator valueOf(Expression value, int component, @Nullable Blackboard target, Reader reader) {
        return position -> {
            setter.accept(position);
            return ExpressionEvaluator.component(value, component, scores.context.own(), target, reader.target);
        };
    }

    @Override
    public void close() {
        ScoringContexts.put(scores.scorer, blackboard, axis.input(), before);
    }

    private double score(Entry entry) {
        return GoalScoring.score(entry.row().goal(), scores.context, entry.target());
    }

    private static boolean beats(RankingRow row, double score, RankingRow other, double otherScore) {
        return row.isEligibleAt(score) && row.outranks(score, other, otherScore);
    }

    private static double lead(RankingRow row, double score, RankingRow rival, double rivalScore) {
        boolean samePriority = rival.goal().priority() == row.goal().priority();
        double gap = Math.max(rival.goal().minScore(), samePriority ? score : 0) - rivalScore;
        return beats(rival, rivalScore, row, score) ? Math.min(gap, 0) : Math.max(gap, Double.MIN_NORMAL);
    }
}
