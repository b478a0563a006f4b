package dev.ponder.editor.exchange.sheet;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.ponder.file.UnreadableException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a sheet's text into rows, and refuses a sheet that is past a limit. */
record SheetParser(SheetText sheet, char separator) {
    static final int MAX_COLUMNS = 16_384;
    static final int MAX_CELL_LENGTH = 32_767;
    private static final int MAX_ROW_NUMBER = 1_048_576;
    private static final int MAX_CELLS = 5_000_000;
    private static final Pattern LINE_IN_ERROR = Pattern.compile("line (\\d+)");

    /** Returns the first rows that are not blank. Lines with a stray quote are left out, as a title may have one. */
    List<SheetRow> firstRows(int count) {
        List<SheetRow> rows = new ArrayList<>();
        int skippedLines = 0;
        long number = 0;
        long lines = sheet.start().lines().count();
        for (int attempt = 0; attempt < count && skippedLines < lines; attempt++) {
            try {
                Iterator<CsvRecord> records = records(
                        sheet.start(),
                        skippedLines,
                        CsvRecordHandler.of(limits -> limits.maxFields(SheetText.MAX_SEARCHED + 1)));
                while (rows.size() < count && records.hasNext()) {
                    SheetRow row = SheetRow.of(++number, records.next());
                    if (!row.isBlank()) {
                        rows.add(row);
                    }
                }
                break;
            } catch (CsvParseException e) {
                Matcher line = LINE_IN_ERROR.matcher(detail(e));
                skippedLines = line.find() ? Integer.parseInt(line.group(1)) : skippedLines + 1;
                number++;
            }
        }
        return rows;
    }

    /** Passes on each row under the header that is not blank, or throws {@link UnreadableException}. */
    void forEachRow(HeaderRow header, int maxRows, Consumer<SheetRow> receiver) {
        long number = header.row().number();
        int rows = 0;
        int cells = 0;
        try {
            Iterator<CsvRecord> records = records(
                    sheet.text(),
                    header.row().line() - 1,
                    CsvRecordHandler.of(limits -> limits.maxFields(MAX_COLUMNS).maxFieldSize(MAX_CELL_LENGTH)));
            records.next();
            for (number++; records.hasNext(); number++) {
                SheetRow row = SheetRow.of(number, records.next());
                requireAtMost(MAX_ROW_NUMBER, number, number, "rows, with the blank ones");
                if (!row.isBlank() && !row.repeats(header.row())) {
                    cells += Math.max(row.cells().size(), header.columns().size());
                    requireAtMost(maxRows, ++rows, number, "rows");
                    requireAtMost(MAX_CELLS, cells, number, "cells");
                    receiver.accept(row);
                }
            }
        } catch (CsvParseException e) {
            throw new UnreadableException(sheet.place(number) + ": " + cause(detail(e)), e);
        }
    }

    /** Returns every row, the blank ones too. */
    List<SheetRow> allRows(int maxRows) {
        List<SheetRow> rows = new ArrayList<>();
        try {
            long cells = 0;
            for (Iterator<CsvRecord> records = records(
                            sheet.text(),
                            0,
                            CsvRecordHandler.of(
                                    limits -> limits.maxFields(MAX_COLUMNS).maxFieldSize(MAX_CELL_LENGTH)));
                    records.hasNext(); ) {
                rows.add(SheetRow.of(rows.size() + 1L, records.next()));
                cells += rows.get(rows.size() - 1).cells().size();
                requireAtMost(maxRows, rows.size(), rows.size(), "rows");
                requireAtMost(MAX_CELLS, cells, rows.size(), "cells");
            }
            return rows;
        } catch (CsvParseException e) {
            throw new UnreadableException(sheet.place(rows.size() + 1L) + ": " + cause(detail(e)), e);
        }
    }

    private Iterator<CsvRecord> records(String text, int skippedLines, CsvRecordHandler handler) {
        CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .maxBufferSize(2 * SheetText.MAX_SEARCHED)
                .build(handler, text);
        reader.skipLines(skippedLines);
        return reader.iterator();
    }

    private static String detail(CsvParseException failure) {
        return String.valueOf((failure.getCause() == null ? failure : failure.getCause()).getMessage());
    }

    private static String cause(String detail) {
        if (detail.contains("maximum limit of")) {
            return tooMany("columns", MAX_COLUMNS);
        }
        return detail.contains("size of")
                ? tooMany("characters in one cell", MAX_CELL_LENGTH)
                : "a cell that opens with a quote does not end with one; a quote within it is written twice";
    }

    private void requireAtMost(int limit, long count, long row, String what) {
        if (count > limit) {
            throw new UnreadableException(sheet.place(row) + ": " + tooMany(what, limit));
        }
    }

    private static String tooMany(String what, int limit) {
        return String.format(Locale.ROOT, "there are too many %s: the limit is %,d", what, limit);
    }
}
