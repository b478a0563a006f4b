package dev.ponder.editor.exchange.sheet;

import de.siegmar.fastcsv.reader.CsvRecord;
import dev.ponder.editor.exchange.CsvWriter;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One row of a sheet, with its cells trimmed.
 *
 * @param number counted from 1, as a spreadsheet does
 * @param line the line of the text on which it starts; a cell may hold line breaks
 */
record SheetRow(long number, int line, List<String> cells) {
    private static final String INVISIBLE = "\u00a0\u2007\u202f\u200b\ufeff";
    private static final Pattern BLANK_CELL = Pattern.compile("[,;\\s]*+|```\\w*+");

    static SheetRow of(long number, CsvRecord record) {
        String[] cells = new String[record.getFieldCount()];
        Arrays.setAll(cells, i -> record.getField(i).isEmpty() ? "" : CsvWriter.unescaped(trimmed(record.getField(i))));
        return new SheetRow(number, (int) record.getStartingLineNumber(), Arrays.asList(cells));
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    boolean repeats(SheetRow other) {
        return Names.same(cell(0), other.cell(0))
                && IntStream.range(1, Math.max(cells.size(), other.cells.size()))
                        .allMatch(i -> Names.same(cell(i), other.cell(i)));
    }

    /** Returns whether it holds only separators, or the fence of a table pasted from Markdown. */
    boolean isBlank() {
        for (String cell : cells) {
            if (!cell.isEmpty() && !BLANK_CELL.matcher(cell).matches()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the letters by which a spreadsheet calls a column. */
    static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    private static String trimmed(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isInvisible(cell.charAt(start))) {
            start++;
        }
        while (end > start && isInvisible(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    private static boolean isInvisible(char character) {
        // A carriage return that is left in a cell was in quotes, so it is part of the text.
        return (Character.isWhitespace(character) && character != '\r') || INVISIBLE.indexOf(character) >= 0;
    }
}
