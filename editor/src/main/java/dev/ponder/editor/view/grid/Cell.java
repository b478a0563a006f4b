package dev.ponder.editor.view.grid;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What one cell of a grid shows.
 *
 * @param value what is copied, edited and sorted by: a Double or a text
 * @param shown its text on screen
 * @param curve what is drawn beside that, if anything
 */
record Cell(
        Object value, String shown, Palette color, @Nullable PlottedCurve curve) {
    static final Cell EMPTY = text("", Palette.MUTED);

    /** Numbers come before texts, and empty cells last. */
    static final Comparator<Cell> ORDER = Comparator.comparing((Cell cell) -> cell.value.equals(""))
            .thenComparing(cell -> !(cell.value instanceof Double))
            .thenComparingDouble(cell -> cell.value instanceof Double number ? number : 0)
            .thenComparing(cell -> Names.key(cell.text()));

    static Cell text(String text, Palette color) {
        return new Cell(text, text, color, null);
    }

    /** A value that nobody has set is drawn faintly. */
    static Cell number(double number, boolean set) {
        return new Cell(number, Rounding.brief(number), set ? Palette.TEXT : Palette.MUTED, null);
    }

    String text() {
        return value instanceof Double number ? Decimals.exact(number) : value.toString();
    }

    @Override
    public String toString() {
        return shown;
    }
}
