package dev.ponder.editor.exchange.sheet;

import dev.ponder.file.UnreadableException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the row that names a sheet's columns, and the separator. A title may name an input too, so a header is confirmed by the values under it.
 *
 *
 * @param columns the recognised headings, by column index
 * @param confirmed whether a row below holds a value that suits its column
 */
record HeaderRow(char separator, SheetRow row, Map<Integer, SheetColumn> columns, boolean confirmed) {
    private static final int MAX_ROWS_SEARCHED = 100;
    private static final Pattern DECLARED = Pattern.compile("\"?sep=([,;\\t|])", Pattern.CASE_INSENSITIVE);
    private static final Comparator<HeaderRow> BY_LIKELIHOOD = Comparator.comparing(HeaderRow::confirmed)
            .thenComparingInt(header -> header.row.line())
            .thenComparingInt(HeaderRow::weight)
            .thenComparingInt(header -> header.row.cells().size());

    static HeaderRow find(SheetText sheet, KnownHeadings headings) {
        String text = sheet.start();
        Matcher declared = DECLARED.matcher(text);
        HeaderRow best = null;
        // A single column has no separator; the tab is first so that its decimal commas stay whole.
        for (char separator : (declared.lookingAt() ? declared.group(1) : "\t;,").toCharArray()) {
            HeaderRow found = findWith(new SheetParser(sheet, separator), headings);
            if (found != null && (best == null || BY_LIKELIHOOD.compare(found, best) > 0)) {
                best = found;
            }
        }
        if (best == null) {
            throw new UnreadableException(sheet.source() + ": " + whyNoHeader(sheet.text(), headings));
        }
        return best;
    }

    private static @Nullable HeaderRow findWith(SheetParser parser, KnownHeadings headings) {
        char separator = parser.separator();
        CellParser cells = new CellParser(new SheetNumbers(separator, List.of()));
        HeaderRow header = null;
        int searched = 0;
        for (SheetRow row : parser.firstRows(MAX_ROWS_SEARCHED + 1)) {
            if (header != null && header.fitsValuesOf(row, cells)) {
                return new HeaderRow(separator, header.row, header.columns, true);
            }
            HeaderRow next = new HeaderRow(separator, row, columnsOf(row, headings), false);
            if (searched++ < MAX_ROWS_SEARCHED && (header == null ? next.weight() > 0 : header.isTitleOf(next))) {
                header = next;
            }
        }
        return header;
    }

    private static Map<Integer, SheetColumn> columnsOf(SheetRow line, KnownHeadings headings) {
        Map<Integer, SheetColumn> columns = new LinkedHashMap<>();
        for (int i = 0; i < Math.min(line.cells().size(), SheetParser.MAX_COLUMNS); i++) {
            String cell = line.cell(i);
            SheetColumn column =
                    cell.isEmpty() || cell.length() > SheetParser.MAX_CELL_LENGTH ? null : headings.find(cell);
            if (column != null) {
                columns.put(i, column);
            }
        }
        return columns;
    }

    private int weight() {
        return columns.values().stream()
                .distinct()
                .mapToInt(column -> column instanceof SheetColumn.Part ? 2 : 1)
                .sum();
    }

    private boolean fitsValuesOf(SheetRow row, CellParser cells) {
        return columns.entrySet().stream()
                .anyMatch(entry -> entry.getValue() instanceof SheetColumn.Part part
                        && !row.cell(entry.getKey()).isEmpty()
                        && cells.parse(part, row.cell(entry.getKey())).problem() == null);
    }

    /** A row of values may hold an input's name too, but only in a column of free text. */
    private boolean isTitleOf(HeaderRow next) {
        if (next.row.repeats(row)) {
            return false;
        }
        boolean clashes = columns.entrySet().stream()
                .anyMatch(entry -> entry.getValue() instanceof SheetColumn.Part
                        && !next.row.cell(entry.getKey()).isEmpty());
        return next.weight() > weight()
                || next.columns.entrySet().stream()
                        .anyMatch(entry -> entry.getValue() instanceof SheetColumn.Part
                                && !(columns.get(entry.getKey()) instanceof SheetColumn.Role)
                                && (clashes || row.cell(entry.getKey()).isEmpty()));
    }

    private static String whyNoHeader(String text, KnownHeadings headings) {
        if (text.startsWith("PK\3\4")) {
            return "it is a workbook or an archive; save the sheet as \"CSV UTF-8\"";
        }
        if (text.indexOf('\0') >= 0) {
            return SheetText.NOT_TEXT;
        }
        Matcher first = Pattern.compile("[^,;\"\\s][^,;\"\\t\\r\\n]{0,60}").matcher(text);
        if (!first.find()) {
            return "it is empty";
        }
        if (first.start() >= SheetText.MAX_SEARCHED) {
            return "there is no header within its first 1 MiB";
        }
        return first.group().indexOf('\ufffd') >= 0
                ? SheetText.NOT_TEXT
                : "there is no header: none of the first " + MAX_ROWS_SEARCHED
                        + " rows names inputs between commas, semicolons or tabs ("
                        + headings.unknown(first.group().strip()) + ")";
    }
}
