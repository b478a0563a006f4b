package dev.ponder.editor.exchange;

import dev.ponder.text.Decimals;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes CSV that is the same in every locale, and in which a spreadsheet finds no formula. */
public final class CsvWriter {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    private static final Pattern FORMULA = Pattern.compile("'*+([\\t\\r]|\\s*([=@]|[+-](?![\\d.]+\\z)))");
    private final CSVPrinter printer;

    public CsvWriter(Appendable out) throws IOException {
        printer = new CSVPrinter(out, FORMAT);
    }

    /** Writes users' text. What a spreadsheet would run gets an apostrophe in front, which is its mark for text. */
    public void text(String text) throws IOException {
        printer.print(FORMULA.matcher(text).lookingAt() ? "'" + text : text);
    }

    /** Takes off the apostrophe that {@link #text} puts in front. */
    public static String unmarked(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    public void number(double number) throws IOException {
        printer.print(Decimals.exact(number));
    }

    public void endRow() throws IOException {
        printer.println();
    }
}
