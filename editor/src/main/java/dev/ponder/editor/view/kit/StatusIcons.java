package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.FlatLaf;
import dev.ponder.design.Severity;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.score.ResponseCurves;
import java.awt.Color;
import java.awt.Shape;

/** Draws small vector icons, such as tick, cross and warning, so that no state is shown by colour alone. */
public final class StatusIcons {
    /** Draws an icon centred on a point, in the current colour. */
    @FunctionalInterface
    public interface Mark {
        void draw(ScaledGraphics g, double x, double y);
    }

    private StatusIcons() {}

    public static void plus(ScaledGraphics g, double x, double y) {
        g.stroke(ScaledGraphics.line(x - 5, y, x + 5, y), 1.5);
        g.stroke(ScaledGraphics.line(x, y - 5, x, y + 5), 1.5);
    }

    public static void grip(ScaledGraphics g, double x, double y) {
        for (int row = -1; row <= 1; row++) {
            g.fill(ScaledGraphics.dot(x - 2, y + 4 * row, 1.1));
            g.fill(ScaledGraphics.dot(x + 2, y + 4 * row, 1.1));
        }
    }

    public static void clock(ScaledGraphics g, double x, double y) {
        g.stroke(ScaledGraphics.dot(x, y, 5), 1.1);
        g.stroke(ScaledGraphics.line(x, y - 3, x, y, x + 2, y + 1.5), 1.1);
    }

    public static void formula(ScaledGraphics g, double x, double y) {
        g.font(-2, true).textCentred("fx", x, y, 20);
    }

    public static void pickers(ScaledGraphics g, double x, double y) {
        g.stroke(ScaledGraphics.box(x - 6.5, y - 4.5, 13, 9, 2), 1.1);
        g.stroke(ScaledGraphics.line(x - 0.5, y - 1, x + 1.75, y + 1.25, x + 4, y - 1), 1.1);
    }

    public static void pin(ScaledGraphics g, double x, double y, boolean stuck) {
        Shape head = ScaledGraphics.line(
                x - 2, y - 5, x + 2, y - 5, x + 2, y - 1, x + 3.5, y + 1.5, x - 3.5, y + 1.5, x - 2, y - 1, x - 2,
                y - 5);
        g.stroke(head, 1);
        g.stroke(ScaledGraphics.line(x, y + 1.5, x, y + 5.5), 1);
        if (stuck) {
            g.fill(head);
        }
    }

    public static void tick(ScaledGraphics g, double x, double y) {
        g.stroke(ScaledGraphics.line(x - 4, y, x - 1.3, y + 3, x + 4, y - 3.5), 1.4);
    }

    public static void cross(ScaledGraphics g, double x, double y) {
        g.stroke(ScaledGraphics.line(x - 3.5, y - 3.5, x + 3.5, y + 3.5), 1.5);
        g.stroke(ScaledGraphics.line(x - 3.5, y + 3.5, x + 3.5, y - 3.5), 1.5);
    }

    /** Draws a disc for an error and a triangle for a warning, each with an exclamation mark. */
    public static void severity(ScaledGraphics g, Severity severity, double x, double y) {
        boolean error = severity == Severity.ERROR;
        g.color(error ? Palette.BAD : Palette.WARNING)
                .fill(
                        error
                                ? ScaledGraphics.dot(x, y, 6)
                                : ScaledGraphics.line(x, y - 6.5, x + 6.5, y + 5.5, x - 6.5, y + 5.5));
        g.color(Palette.PANEL).stroke(ScaledGraphics.line(x, y - (error ? 3 : 2), x, y + 0.5), 1.4);
        g.fill(ScaledGraphics.dot(x, y + 3.2, 0.9));
    }

    public static void bar(
            ScaledGraphics g, double x, double middle, double width, double height, double share, Color color) {
        g.color(FlatLaf.isLafDark() ? Palette.CANVAS.color() : Palette.faded(Palette.TEXT.color(), 0.1))
                .fill(ScaledGraphics.box(x, middle - height / 2, width, height, 3));
        if (share > 0) {
            g.color(color)
                    .fill(ScaledGraphics.box(
                            x, middle - height / 2, Math.max(2, width * ResponseCurves.clamp(share)), height, 3));
        }
    }

    /** Draws a tick, a cross, or a ring for a scenario that has no verdict. */
    public static void verdict(ScaledGraphics g, ScenarioResult result, double x, double y) {
        if (result.passed()) {
            tick(g.color(Palette.GOOD), x, y);
        } else if (result.failed()) {
            cross(g.color(Palette.BAD), x, y);
        } else {
            g.color(Palette.MUTED).stroke(ScaledGraphics.dot(x, y, 3), 1.3);
        }
    }
}
