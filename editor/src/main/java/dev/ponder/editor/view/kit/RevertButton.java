package dev.ponder.editor.view.kit;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.geom.Arc2D;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The small button that marks a value as changed, and takes it back to what it would otherwise be. */
public final class RevertButton {
    private RevertButton() {}

    /** Returns a row of a control and the button. The button keeps its room while it is hidden, so that nothing moves. */
    public static JPanel after(
            JComponent control,
            Bindings bind,
            String name,
            BooleanSupplier changed,
            Supplier<String> tip,
            Runnable revert) {
        JButton button = Controls.iconButton(RevertButton::draw, "Revert " + name, revert);
        bind.always(() -> {
            button.setVisible(changed.getAsBoolean());
            Controls.withTip(button, button.isVisible() ? tip.get() : "");
        });
        JPanel row = Controls.panel("insets 0, gap 2 0, fillx", "[0:0,grow,fill][18!,fill]", "[24!,fill]");
        row.add(control, "wmin 0, hmin 0");
        row.add(button, "wmin 0, hmin 0, hidemode 0");
        return row;
    }

    private static void draw(ScaledGraphics g, double x, double y) {
        g.color(Palette.LINK).stroke(new Arc2D.Double(x - 4.5, y - 4.5, 9, 9, 155, -310, Arc2D.OPEN), 1.4);
        g.stroke(ScaledGraphics.line(x - 4.7, y - 5.2, x - 4.4, y - 1.6, x - 0.9, y - 1.9), 1.4);
    }
}
