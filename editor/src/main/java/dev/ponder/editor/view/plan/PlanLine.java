package dev.ponder.editor.view.plan;

import dev.ponder.design.Design;
import dev.ponder.design.Severity;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.plan.PlanTreeNode.Symbol;
import java.awt.Color;
import java.awt.geom.Arc2D;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A row of the Plan tab. */
sealed interface PlanLine extends ListLine {
    int LEFT = 18;
    int HEIGHT = 30;

    /** Returns the index of the task that a click selects, or -1. */
    int task();

    /** The title of one plan. {@code coloured} is the index of the goal whose colour it has, or -1. */
    record Title(String role, String goal, String summary, int task, int coloured, Design design) implements PlanLine {
        @Override
        public Object key() {
            return role + goal;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            g.font(-2, true).color(Palette.MUTED);
            double end = right - 5 - g.textRight(role.toUpperCase(Locale.ROOT), right - 5, middle, right / 3);
            g.color(colorOf(design, coloured)).fillBox(LEFT + 4, middle - 6, 12, 12, 3);
            g.font(1, true).color(Palette.TEXT);
            double left = LEFT + 28 + g.text(goal, LEFT + 28, middle, end - LEFT - 40) + 12;
            g.font(-1, false).color(Palette.MUTED).text(summary, left, middle, end - left - 8);
        }

        @Override
        public String toString() {
            return role + ": " + goal + ", " + summary;
        }
    }

    private static Color colorOf(Design design, int goal) {
        return goal < 0 ? Palette.ACCENT.color() : Palette.ofTask(design, goal);
    }

    /** A horizontal line between two plans. */
    record Separator(Object key) implements PlanLine {
        @Override
        public int task() {
            return -1;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            g.color(Palette.LINE).strokeLine(1, LEFT, middle, right - 5, middle);
        }

        @Override
        public String toString() {
            return "";
        }
    }

    /**
     * A node of the tree.
     *
     * @param stems for each level down to its own, whether a later sibling follows, so that the tree's line continues
     */
    record NodeLine(Object key, PlanTreeNode node, List<Boolean> stems, Design design, int goal, boolean selected)
            implements PlanLine {
        private static final int LEVEL = 26;
        private static final int RADIUS = 9;

        @Override
        public int task() {
            return node.task();
        }

        @Override
        public int indent() {
            return LEFT + 28 + LEVEL * stems.size();
        }

        @Override
        public @Nullable Color band() {
            Color running = node.symbol() == Symbol.RUNNING ? Palette.faded(color(), 0.16) : null;
            return selected ? Palette.SELECTION.color() : running;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            double x = indent() - 18;
            g.color(Palette.MUTED, 0.5);
            for (int level = 0; level < stems.size(); level++) {
                double stem = LEFT + 10 + LEVEL * level;
                boolean own = level == stems.size() - 1;
                if (stems.get(level) || own) {
                    g.strokeLine(1, stem, 0.5, stem, stems.get(level) ? HEIGHT - 0.5 : middle);
                }
                if (own) {
                    g.strokeLine(1, stem + 1, middle, x - RADIUS - 3, middle);
                }
            }
            drawSymbol(g, x, middle);
            boolean faint =
                    node.symbol() == Symbol.PASSED || node.symbol() == Symbol.DONE || node.symbol() == Symbol.NOTE;
            g.font(0, node.symbol() == Symbol.RUNNING).color(faint ? Palette.MUTED : Palette.TEXT);
            double left = indent() + g.text(node.label(), indent(), middle, right - indent()) + 12;
            if (right - left > 20) {
                g.font(-1, false).color(Palette.MUTED).text(node.detail(), left, middle, right - left);
            }
        }

        private Color color() {
            return colorOf(design, goal);
        }

        private void drawSymbol(ScaledGraphics g, double x, double y) {
            g.color(color());
            switch (node.symbol()) {
                case STEP, RUNNING -> {
                    g.fillDot(x, y, RADIUS);
                    g.font(-3, true).color(Palette.CANVAS).textCentred(node.mark(), x, y, 2 * RADIUS);
                }
                case HELPER -> {
                    g.stroke(ScaledGraphics.dot(x, y, RADIUS - 0.7), 1.4);
                    g.font(-3, true).color(Palette.TEXT).textCentred(node.mark(), x, y, 2 * RADIUS);
                }
                case COMPOUND ->
                    IntStream.of(-4, 0, 4).forEach(row -> g.strokeLine(1.6, x - 6, y + row, x + 6, y + row));
                case RECURSIVE -> {
                    g.stroke(new Arc2D.Double(x - 6.5, y - 6.5, 13, 13, 60, 295, Arc2D.OPEN), 1.6);
                    g.fill(ScaledGraphics.line(x + 7.5, y - 3, x + 0.5, y - 3.5, x + 5, y - 9.5));
                }
                case ABSTRACT -> g.strokeLine(1.6, x, y - 8, x + 8, y, x, y + 8, x - 8, y, x, y - 8);
                case DONE -> StatusIcons.tick(g.color(Palette.GOOD), x, y);
                case PASSED -> StatusIcons.cross(g.color(Palette.MUTED), x, y);
                case BLOCKED -> StatusIcons.severity(g, Severity.WARNING, x, y);
                case NOTE -> g.color(Palette.MUTED).fillDot(x, y, 2);
            }
        }

        @Override
        public String tip() {
            return toString();
        }

        @Override
        public String toString() {
            return node.label() + (node.detail().isEmpty() ? "" : ", " + node.detail());
        }
    }
}
