package dev.ponder.editor.explain;

import dev.ponder.score.RankOrder;
import java.util.IdentityHashMap;
import java.util.List;

/** The chance of each row of a ranking to be taken up, for a profile that has {@code variety}. It supposes that each has a plan. */
public final class VarietyChances {
    private VarietyChances() {}

    /** Returns none if the winner has no rival to be drawn against. */
    public static IdentityHashMap<RankingRow, Double> of(Ranking ranking, double variety) {
        RankingRow winner = ranking.winner();
        IdentityHashMap<RankingRow, Double> chances = new IdentityHashMap<>();
        if (winner == null || variety <= 0) {
            return chances;
        }
        List<RankingRow> close = ranking.rows().stream()
                .takeWhile(row -> row.status() == RowStatus.OK
                        && RankOrder.isWithinVariety(row.goal(), row.score(), winner.goal(), winner.score(), variety))
                .toList();
        boolean keepsCurrent = close.stream().anyMatch(RankingRow::current);
        double total = close.stream().mapToDouble(RankingRow::score).sum();
        if (close.size() > 1) {
            close.forEach(row -> chances.put(row, keepsCurrent ? (row.current() ? 1.0 : 0.0) : row.score() / total));
        }
        return chances;
    }
}
