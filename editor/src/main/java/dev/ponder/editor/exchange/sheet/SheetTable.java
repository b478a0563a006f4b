package dev.ponder.editor.exchange.sheet;

import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A sheet's header and data rows, checked for duplicate columns, bad encoding and rows that do not line up with the header. */
record SheetTable(SheetText sheet, HeaderRow header, List<SheetRow> rows) {

    private static final Pattern WHOLE_PART = Pattern.compile("[+-]?\\d++");
    private static final Pattern AFTER_COMMA = Pattern.compile("\\d++(\\.\\d++)?%?");
    private static final Pattern TOTAL = Pattern.compile("(grand )?totals?:?|sum|summe|gesamt|average|mean");
    private static final String QUOTE_IT =
            "; a decimal comma is the usual cause: write a point, or put the cell in quotes";

    static SheetTable read(SheetText sheet, KnownHeadings headings, int maxRows) {
        sheet.refuseConflictMarkers();
        SheetTable table = new SheetTable(sheet, HeaderRow.find(sheet, headings), new ArrayList<>());
        SheetParser parser = new SheetParser(sheet, table.header.separator());
        // The first pass keeps nothing: a sheet that is past a limit could fill the heap before it is refused.
        parser.forEachRow(table.header, maxRows, row -> {});
        parser.forEachRow(table.header, maxRows, table.rows::add);
        table.requireText(table.header.row());
        table.requireDistinctColumns();
        if (table.rows.isEmpty()) {
            throw new UnreadableException(
                    sheet.place(table.header.row().number()) + ": there are no rows under the header");
        }
        table.rows.forEach(table::requireText);
        table.requireAligned();
        return table;
    }

    String place(SheetRow row, int column) {
        String heading = header.row().cell(column);
        return sheet.place(row.number()) + ", column " + SheetRow.letters(column)
                + (heading.isEmpty() || row.equals(header.row()) ? "" : " (" + heading + ")");
    }

    /** Returns the last row, if it is labelled as a total or is the only one that is just a line of text. */
    Optional<SheetRow> footer() {
        SheetRow last = rows.get(rows.size() - 1);
        boolean remark =
                rows.stream().filter(row -> row.cells().size() == 1).toList().equals(List.of(last));
        return Optional.of(last)
                .filter(row -> rows.size() > 1
                        && !(header.columns().get(0) instanceof SheetColumn.Part)
                        && (remark || TOTAL.matcher(Names.key(row.cell(0))).matches()));
    }

    UnreadableException error(SheetRow row, int column, String cause) {
        return new UnreadableException(place(row, column) + ": " + cause);
    }

    /** Refuses undecodable bytes in the header and in the columns that are read. Skipped columns may have them. */
    private void requireText(SheetRow line) {
        for (int i = 0; i < line.cells().size(); i++) {
            if ((line.cell(i).indexOf('\ufffd') >= 0 || line.cell(i).indexOf('\0') >= 0)
                    && (line.equals(header.row()) || header.columns().containsKey(i))) {
                throw error(line, i, SheetText.NOT_TEXT);
            }
        }
    }

    private void requireDistinctColumns() {
        Map<SheetColumn, Integer> seen = new HashMap<>();
        header.columns().forEach((index, column) -> {
            Integer earlier = seen.putIfAbsent(column, index);
            if (earlier != null) {
                throw givenTwice(index, earlier);
            }
        });
        header.columns().forEach((index, column) -> {
            Integer whole = column instanceof SheetColumn.Part part
                    ? seen.get(new SheetColumn.Part(part.input(), SheetColumn.Part.WHOLE))
                    : null;
            if (whole != null && !whole.equals(index)) {
                throw givenTwice(index, whole);
            }
        });
    }

    private UnreadableException givenTwice(int column, int other) {
        return error(
                header.row(),
                column,
                Names.quoted(header.row().cell(column)) + " is given twice: column " + SheetRow.letters(other)
                        + " has it too");
    }

    private void requireAligned() {
        List<String> headings = header.row().cells();
        int width = IntStream.range(0, headings.size())
                        .filter(i -> !headings.get(i).isEmpty())
                        .max()
                        .orElseThrow()
                + 1;
        boolean commas = header.separator() == ',';
        // Extra empty cells are harmless if a row with no number split at a decimal comma has as many.
        Set<Integer> harmless = rows.stream()
                .filter(row -> !commas || splitNumber(row) < 0)
                .map(row -> row.cells().size())
                .collect(Collectors.toSet());
        for (SheetRow row : rows) {
            for (int i = width; i < row.cells().size(); i++) {
                if (!row.cell(i).isEmpty()) {
                    throw error(
                            row,
                            i,
                            Names.quoted(row.cell(i)) + " has no heading, as the row has more cells than the header"
                                    + (commas ? QUOTE_IT : ""));
                }
            }
            if (row.cells().size() > headings.size()
                    && !harmless.contains(row.cells().size())) {
                throw error(row, splitNumber(row), "the row has more cells than the header" + QUOTE_IT);
            }
        }
    }

    /** Returns the first column whose number may have been split at a decimal comma, or -1. */
    private int splitNumber(SheetRow row) {
        return header.columns().keySet().stream()
                .filter(i -> header.columns().get(i) instanceof SheetColumn.Part part
                        && part.input().type().hasRange()
                        && WHOLE_PART.matcher(row.cell(i)).matches()
                        && AFTER_COMMA.matcher(row.cell(i + 1)).matches())
                .findFirst()
                .orElse(-1);
    }
}
