package dev.ponder.editor.explain;

import dev.ponder.score.RankOrder;
import java.util.Arrays;
import java.util.List;

/** Sorts rows by {@link RankOrder}. A radix sort of their scores comes first, and leaves few rows for comparisons to move. */
final class RowSort {
    private RowSort() {}

    static List<RankingRow> sorted(List<RankingRow> rows) {
        // The high half of a key falls as the score rises, and the low half is the row's index.
        long[] keys = new long[rows.size()];
        for (int i = 0; i < keys.length; i++) {
            float score = (float) RankOrder.rounded(rows.get(i).score());
            keys[i] = (long) ~Float.floatToIntBits(score) << 32 | i;
        }
        long[] spare = new long[keys.length];
        for (int shift = 32; shift < 64; shift += 16) {
            sortByByte(keys, spare, shift);
            sortByByte(spare, keys, shift + 8);
        }
        RankingRow[] sorted = new RankingRow[keys.length];
        Arrays.setAll(sorted, i -> rows.get((int) keys[i]));
        Arrays.sort(sorted, RankingRow::compare);
        return List.of(sorted);
    }

    /** Keys with the same byte keep their order. */
    private static void sortByByte(long[] from, long[] to, int shift) {
        int[] starts = new int[257];
        for (long key : from) {
            starts[((int) (key >>> shift) & 0xFF) + 1]++;
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        for (long key : from) {
            to[starts[(int) (key >>> shift) & 0xFF]++] = key;
        }
    }
}
