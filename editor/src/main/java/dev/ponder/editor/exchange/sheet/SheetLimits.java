package dev.ponder.editor.exchange.sheet;

import dev.ponder.file.UnreadableException;
import java.util.Locale;

/**
 * Measures a sheet from its header down, before any of it is parsed. The parser makes a string of every cell and has no limit on a row,
 * so a sheet that is too large would take seconds, or the whole heap.
 */
final class SheetLimits {
    static final int MAX_COLUMNS = 16_384;
    static final int MAX_CELL_LENGTH = 32_767;
    private static final int LAST_ROW = 1_048_576;
    private static final int MAX_CELLS = 5_000_000;

    private final SheetText sheet;
    private final String text;
    private final char separator;
    private int at;
    private long row;
    private boolean filled;

    private SheetLimits(SheetText sheet, HeaderRow header) {
        this.sheet = sheet;
        text = sheet.text();
        separator = header.separator();
        at = header.start();
        row = header.line().number();
    }

    /** Throws {@link UnreadableException} at the first row that is past a limit. */
    static void require(SheetText sheet, HeaderRow header, int mostRows) {
        new SheetLimits(sheet, header).measure(header.columns().size(), mostRows);
    }

    private void measure(int leastWidth, int mostRows) {
        passRow();
        int rows = 0;
        int cells = 0;
        while (at < text.length()) {
            requireAtMost(LAST_ROW, ++row, "rows, with the blank ones");
            int width = passRow();
            if (filled) {
                cells += Math.max(width, leastWidth);
                requireAtMost(mostRows, ++rows, "rows");
                requireAtMost(MAX_CELLS, cells, "cells");
            }
        }
    }

    /** Returns how many cells it has. */
    private int passRow() {
        int start = at;
        int width = 0;
        do {
            requireAtMost(MAX_COLUMNS, ++width, "columns");
            if (at < text.length() && !endsCell(text.charAt(at))) {
                requireAtMost(MAX_CELL_LENGTH, passQuoted() + passPlain(), "characters in one cell");
            }
        } while (pass(separator));
        while (start < at && SheetRow.isFiller(text.charAt(start))) {
            start++;
        }
        filled = start < at;
        pass('\r');
        pass('\n');
        return width;
    }

    /** Returns the length of what is between the cell's quotes, if it has them. */
    private int passQuoted() {
        while (at < text.length() && !endsCell(text.charAt(at)) && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        if (!pass('"')) {
            return 0;
        }
        int length = -1;
        do {
            int quote = text.indexOf('"', at);
            if (quote < 0) {
                throw new UnreadableException(sheet.place(row) + ": " + SheetTable.UNCLOSED_QUOTE);
            }
            length += quote - at + 1;
            at = quote + 1;
        } while (pass('"'));
        return length;
    }

    private int passPlain() {
        int start = at;
        while (at < text.length() && !endsCell(text.charAt(at))) {
            at++;
        }
        return at - start;
    }

    private boolean endsCell(char next) {
        return next == separator || next == '\n' || next == '\r';
    }

    private boolean pass(char wanted) {
        boolean found = at < text.length() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void requireAtMost(int most, long count, String what) {
        if (count > most) {
            throw new UnreadableException(String.format(
                    Locale.ROOT, "%s: there are too many %s: the limit is %,d", sheet.place(row), what, most));
        }
    }
}
