package dev.ponder.editor.exchange.sheet;

import dev.ponder.editor.exchange.CsvWriter;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;

/**
 * One row of a sheet, with its cells trimmed.
 *
 * @param number counted from 1, as a spreadsheet does
 */
record SheetRow(long number, List<String> cells) {
    private static final String UNSEEN = "\u00a0\u2007\u202f\u200b\ufeff";
    private static final Pattern NOTHING = Pattern.compile("[,;\\s]*+|```\\w*+");

    static SheetRow of(CSVRecord record) {
        String[] cells = new String[record.size()];
        Arrays.setAll(cells, i -> record.get(i).isEmpty() ? "" : CsvWriter.unmarked(trimmed(record.get(i))));
        return new SheetRow(record.getRecordNumber(), List.of(cells));
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    boolean repeats(SheetRow other) {
        return IntStream.range(0, Math.max(cells.size(), other.cells.size()))
                .allMatch(i -> Names.same(cell(i), other.cell(i)));
    }

    /** Returns whether it holds only separators, or the fence of a table pasted from Markdown. */
    boolean isBlank() {
        return cells.stream()
                .allMatch(cell -> cell.isEmpty() || NOTHING.matcher(cell).matches());
    }

    /** Returns whether a row of nothing but such characters is blank. */
    static boolean isFiller(char letter) {
        return letter == ',' || letter == ';' || letter == '"' || isUnseen(letter);
    }

    /** Returns the letters by which a spreadsheet calls a column. */
    static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    private static String trimmed(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isUnseen(cell.charAt(start))) {
            start++;
        }
        while (end > start && isUnseen(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    private static boolean isUnseen(char letter) {
        return Character.isWhitespace(letter) || UNSEEN.indexOf(letter) >= 0;
    }
}
