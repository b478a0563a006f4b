package dev.ponder.editor.exchange;

import dev.ponder.text.Decimals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes CSV that is the same in every locale, and in which a spreadsheet finds no formula. */
public final class CsvWriter {
    /** Excel expects semicolons and decimal commas in much of Europe. */
    public enum Separator {
        COMMA,
        SEMICOLON
    }

    private static final Pattern FORMULA = Pattern.compile("'*+([\\t\\r]|\\s*([=@]|[+-](?![\\d.]+\\z)))");

    private final Appendable out;
    private final String separator;
    private final char decimalMark;
    private final List<String> row = new ArrayList<>();

    public CsvWriter(Appendable out, Separator separator) {
        this(out, separator == Separator.COMMA ? "," : ";", separator == Separator.COMMA ? '.' : ',');
    }

    public CsvWriter(Appendable out, String separator, char decimalMark) {
        this.out = out;
        this.separator = separator;
        this.decimalMark = decimalMark;
    }

    /** Writes users' text. What a spreadsheet would run gets an apostrophe in front, which is its mark for text. */
    public void text(String text) {
        cell(FORMULA.matcher(text).lookingAt() ? "'" + text : text);
    }

    /** Takes off the apostrophe that {@link #text} puts in front. */
    public static String unescaped(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    public void number(double number) {
        row.add(format(number));
    }

    /** Writes a whole vector in one cell. */
    public void vector(List<Double> components) {
        cell(components.stream().map(this::format).collect(Collectors.joining(separator + " ", "(", ")")));
    }

    public void endRow() throws IOException {
        // A reader would skip an empty line.
        out.append(row.equals(List.of("")) ? "\"\"" : String.join(separator, row))
                .append('\n');
        row.clear();
    }

    private String format(double number) {
        return Decimals.exact(number).replace('.', decimalMark);
    }

    private void cell(String text) {
        boolean quoted = text.contains(separator) || text.contains("\"") || text.contains("\n") || text.contains("\r");
        row.add(quoted ? '"' + text.replace("\"", "\"\"") + '"' : text);
    }
}
