package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.FlatLaf;
import dev.ponder.design.Severity;
import dev.ponder.editor.chart.Ink;
import dev.ponder.editor.chart.Palette;
import dev.ponder.score.ResponseCurves;
import java.awt.Color;
import java.awt.Shape;

/** Small signs that say with a shape what colour also says. */
public final class Marks {
    /** Draws a sign around a point, in the colour that the ink has. */
    @FunctionalInterface
    public interface Mark {
        void draw(Ink ink, double x, double y);
    }

    private Marks() {}

    public static void plus(Ink ink, double x, double y) {
        ink.stroke(Ink.line(x - 5, y, x + 5, y), 1.5);
        ink.stroke(Ink.line(x, y - 5, x, y + 5), 1.5);
    }

    public static void grip(Ink ink, double x, double y) {
        for (int row = -1; row <= 1; row++) {
            ink.fill(Ink.dot(x - 2, y + 4 * row, 1.1));
            ink.fill(Ink.dot(x + 2, y + 4 * row, 1.1));
        }
    }

    public static void clock(Ink ink, double x, double y) {
        ink.stroke(Ink.dot(x, y, 5), 1.1);
        ink.stroke(Ink.line(x, y - 3, x, y, x + 2, y + 1.5), 1.1);
    }

    public static void pin(Ink ink, double x, double y, boolean stuck) {
        Shape head = Ink.line(
                x - 2, y - 5, x + 2, y - 5, x + 2, y - 1, x + 3.5, y + 1.5, x - 3.5, y + 1.5, x - 2, y - 1, x - 2,
                y - 5);
        ink.stroke(head, 1);
        ink.stroke(Ink.line(x, y + 1.5, x, y + 5.5), 1);
        if (stuck) {
            ink.fill(head);
        }
    }

    public static void tick(Ink ink, double x, double y) {
        ink.stroke(Ink.line(x - 4, y, x - 1.3, y + 3, x + 4, y - 3.5), 1.4);
    }

    public static void cross(Ink ink, double x, double y) {
        ink.stroke(Ink.line(x - 3.5, y - 3.5, x + 3.5, y + 3.5), 1.5);
        ink.stroke(Ink.line(x - 3.5, y + 3.5, x + 3.5, y - 3.5), 1.5);
    }

    /** Draws a disc for an error and a triangle for a warning, each with an exclamation mark. */
    public static void severity(Ink ink, Severity severity, double x, double y) {
        boolean error = severity == Severity.ERROR;
        ink.color(error ? Palette.BAD : Palette.WARNING)
                .fill(error ? Ink.dot(x, y, 6) : Ink.line(x, y - 6.5, x + 6.5, y + 5.5, x - 6.5, y + 5.5));
        ink.color(Palette.PANEL).stroke(Ink.line(x, y - (error ? 3 : 2), x, y + 0.5), 1.4);
        ink.fill(Ink.dot(x, y + 3.2, 0.9));
    }

    public static void bar(Ink ink, double x, double middle, double width, double height, double share, Color color) {
        ink.color(FlatLaf.isLafDark() ? Palette.CANVAS.color() : Palette.faded(Palette.TEXT.color(), 0.1))
                .fill(Ink.box(x, middle - height / 2, width, height, 3));
        if (share > 0) {
            ink.color(color)
                    .fill(Ink.box(x, middle - height / 2, Math.max(2, width * ResponseCurves.clamp(share)), height, 3));
        }
    }
}
