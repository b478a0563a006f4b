package dev.ponder.editor.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiConsumer;

/** Prints rows of text in aligned columns. */
final class TextTable {
    /** A longer cell does not widen its column, but pushes the rest of its own row to the right. */
    private static final int MAX_COLUMN_WIDTH = 48;

    private record Row(Terminal.Tone tone, List<String> cells) {}

    private final List<Row> rows = new ArrayList<>();
    private final Map<Integer, Integer> widths = new HashMap<>();
    private final int rightAligned;

    /** {@code rightAligned} is the index of the column that holds numbers, or -1. */
    TextTable(int rightAligned) {
        this.rightAligned = rightAligned;
    }

    /** The last cell of a row is never padded, so it does not count towards its column's width. */
    void add(Terminal.Tone tone, String... cells) {
        rows.add(new Row(tone, List.of(cells)));
        for (int column = 0; column < cells.length - 1; column++) {
            widths.merge(column, Math.min(MAX_COLUMN_WIDTH, SafeText.width(cells[column])), Math::max);
        }
    }

    void print(BiConsumer<Terminal.Tone, String> out) {
        for (Row row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < row.cells().size(); column++) {
                String cell = row.cells().get(column);
                String padding = " ".repeat(Math.max(0, widths.getOrDefault(column, 0) - SafeText.width(cell)));
                line.add(column == rightAligned ? padding + cell : cell + padding);
            }
            out.accept(row.tone(), line.toString().stripTrailing());
        }
    }
}
