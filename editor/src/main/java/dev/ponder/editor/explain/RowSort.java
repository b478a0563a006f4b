package dev.ponder.editor.explain;

import dev.ponder.score.RankOrder;
import java.util.Arrays;
import java.util.List;

/**
 * Sorts rows by {@link RankOrder}, usually in linear time. A radix sort on the leading bits of the scores leaves them nearly in
 * order, and the sort that decides then needs about one comparison for each row.
 */
final class RowSort {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private RowSort() {}

    static List<RankingRow> sorted(List<RankingRow> rows) {
        // The high half of a key falls as the score rises, and the low half is the row's position.
        long[] keys = new long[rows.size()];
        Arrays.setAll(
                keys,
                i -> (long) ~Float.floatToIntBits(
                                        (float) RankOrder.rounded(rows.get(i).score()))
                                << 32
                        | i);
        long[] spare = new long[keys.length];
        distribute(keys, spare, 32);
        distribute(spare, keys, 32 + DIGIT_BITS);
        distribute(keys, spare, 32 + 2 * DIGIT_BITS);
        distribute(spare, keys, 32 + 3 * DIGIT_BITS);
        RankingRow[] sorted = new RankingRow[keys.length];
        Arrays.setAll(sorted, i -> rows.get((int) keys[i]));
        Arrays.sort(sorted, RankingRow::compare);
        return List.of(sorted);
    }

    /** Copies the keys in the order of one digit, and keeps the order of those that share it. */
    private static void distribute(long[] from, long[] to, int shift) {
        int[] starts = new int[DIGITS + 1];
        for (long key : from) {
            starts[digit(key, shift) + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (long key : from) {
            to[starts[digit(key, shift)]++] = key;
        }
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & (DIGITS - 1);
    }
}
