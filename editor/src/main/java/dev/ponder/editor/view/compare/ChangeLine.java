package dev.ponder.editor.view.compare;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.ListLine;
import java.awt.Color;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A row of the Changes tab: a change, a scenario that comes out differently, or a shift of the winner.
 *
 * @param sign what stands before it
 * @param chosen tells whether it is the one that Take back would undo
 * @param open what a click does
 */
record ChangeLine(
        Object key, String sign, Palette color, String subject, String text, Predicate<Object> chosen, Runnable open)
        implements ListLine {
    ChangeLine(Object key, String sign, Palette color, String subject, String text, Runnable open) {
        this(key, sign, color, subject, text, any -> false, open);
    }

    @Override
    public int indent() {
        return 34;
    }

    @Override
    public @Nullable Color band() {
        return chosen.test(key) ? Palette.SELECTION.color() : null;
    }

    @Override
    public void paint(ScaledGraphics g, double middle, double right) {
        g.font(0, true).color(color).textCentred(sign, 22, middle, 16);
        double room = right - indent();
        double used = g.font(-1, false)
                .color(Palette.TEXT)
                .text(subject, indent(), middle, Math.max(room * 0.45, room - g.width(text) - 8));
        if (!text.isEmpty()) {
            g.color(Palette.SOFT).text(text, indent() + used + 8, middle, room - used - 7);
        }
    }

    @Override
    public String tip() {
        return toString();
    }

    @Override
    public String toString() {
        return text.isEmpty() ? subject : subject + ": " + text;
    }
}
