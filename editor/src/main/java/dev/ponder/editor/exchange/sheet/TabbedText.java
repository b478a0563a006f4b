package dev.ponder.editor.exchange.sheet;

import dev.ponder.editor.exchange.CsvWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.DecimalFormatSymbols;
import java.util.List;

/** Cells as a spreadsheet has them on the clipboard: with tabs between them, and quotes where they need those. */
public final class TabbedText {
    private static final int MAX_ROWS = 100_000;

    private TabbedText() {}

    /** A blank row is a row of one empty cell. It throws an {@link UnreadableException} past a limit, or at a quote that does not end. */
    public static List<List<String>> read(String text) {
        return new SheetParser(new SheetText("the clipboard", text), '\t')
                .allRows(MAX_ROWS).stream().map(SheetRow::cells).toList();
    }

    /** Takes numbers and texts. Numbers have the decimal mark of the user's locale, as a spreadsheet expects. */
    public static String write(List<List<Object>> rows) {
        StringBuilder text = new StringBuilder();
        CsvWriter writer =
                new CsvWriter(text, "\t", DecimalFormatSymbols.getInstance().getDecimalSeparator());
        try {
            for (List<Object> row : rows) {
                for (Object cell : row) {
                    if (cell instanceof Double number) {
                        writer.number(number);
                    } else {
                        writer.text(cell.toString());
                    }
                }
                writer.endRow();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
