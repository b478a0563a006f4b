package dev.ponder.editor.view.kit;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.Graphics;
import javax.swing.JButton;

/** A button drawn as a card that holds a small plot. */
@SuppressWarnings("serial")
public abstract class PlotCard extends JButton {
    protected PlotCard(Runnable action) {
        setBorderPainted(false);
        setContentAreaFilled(false);
        setRolloverEnabled(true);
        addActionListener(event -> action.run());
    }

    protected boolean isHighlighted() {
        return false;
    }

    /** Paints inside the card, whose size is in unscaled pixels. */
    protected abstract void paintContent(ScaledGraphics g, double width, double height);

    @Override
    protected final void paintComponent(Graphics graphics) {
        double width = ScaledGraphics.unscaled(getWidth());
        double height = ScaledGraphics.unscaled(getHeight());
        Palette unfocused = getModel().isRollover() ? Palette.MUTED : Palette.LINE;
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            g.color(Palette.PANEL).fillBox(0, 0, width, height, 5);
            g.color(isHighlighted() || isFocusOwner() ? Palette.ACCENT : unfocused);
            g.stroke(ScaledGraphics.box(0.75, 0.75, width - 1.5, height - 1.5, 5), isHighlighted() ? 1.4 : 1);
            paintContent(g, width, height);
        }
    }
}
