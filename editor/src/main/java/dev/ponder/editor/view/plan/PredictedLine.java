package dev.ponder.editor.view.plan;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.PredictedValue;
import dev.ponder.editor.view.kit.ListLine;

/** A row of the predicted state: an input, its value and, if the step has changed it, the value before. */
record PredictedLine(PredictedValue value) implements ListLine {
    static final int HEIGHT = 22;

    @Override
    public Object key() {
        return value.name();
    }

    @Override
    public void paint(ScaledGraphics g, double middle, double right) {
        boolean changed = value.before() != null;
        double split = Math.min(180, right * 0.35);
        g.font(0, changed)
                .color(changed ? Palette.TEXT : Palette.SOFT)
                .text(value.name(), indent(), middle, split - indent() - 6);
        double end = split + g.text(value.value(), split, middle, right - split) + 12;
        if (changed && right - end > 30) {
            g.font(-1, false).color(Palette.MUTED).text("was " + value.before(), end, middle, right - end);
        }
    }

    @Override
    public String tip() {
        return toString();
    }

    @Override
    public String toString() {
        return value.name() + " " + value.value() + (value.before() == null ? "" : ", was " + value.before());
    }
}
