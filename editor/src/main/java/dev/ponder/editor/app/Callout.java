package dev.ponder.editor.app;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.Controls;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.geom.Area;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** A note with an arrow, which lies over the window and leaves the place that it points at free. */
@SuppressWarnings("serial")
final class Callout extends JPanel {
    private static final int WIDTH = 250;
    private static final int ARROW = 9;
    private static final int GAP = 11;

    private final JTextArea words;
    private double arrowX;
    private boolean below;

    Callout(String text, String count, Runnable next, Runnable dismiss) {
        super(new MigLayout("insets 19 12 17 12, gap 8 6, fillx, wrap 3", "[grow][][]"));
        setOpaque(false);
        words = Controls.named(new JTextArea(text), "Pointer");
        words.setLineWrap(true);
        words.setWrapStyleWord(true);
        words.setEditable(false);
        words.setFocusable(false);
        words.setOpaque(false);
        words.setBorder(BorderFactory.createEmptyBorder());
        words.setSize(UIScale.scale(WIDTH - 24), 1);
        add(words, "span, growx, wmin 0");
        add(Controls.label(count, "caption"));
        for (JButton button :
                List.of(Controls.button("Dismiss", "link", dismiss), Controls.button("Next", "primary small", next))) {
            button.setFocusable(false);
            add(button);
        }
        // A click on the note must not reach what lies under it.
        addMouseListener(new MouseAdapter() {});
    }

    /** Takes a point of its parent. It goes above that, unless it is to go below if it can, or has no room. */
    void pointAt(Point at, boolean preferBelow) {
        int width = UIScale.scale(WIDTH);
        int height = getPreferredSize().height;
        int gap = UIScale.scale(GAP);
        below = preferBelow ? at.y + gap + height < getParent().getHeight() : at.y - height < 0;
        int left = Math.max(2, Math.min(getParent().getWidth() - width - 2, at.x - width / 2));
        arrowX = Math.max(20, Math.min(WIDTH - 20, ScaledGraphics.unscaled(at.x - left)));
        Rectangle bounds =
                new Rectangle(left, below ? at.y + gap : at.y - height - (preferBelow ? gap : 0), width, height);
        if (!bounds.equals(getBounds())) {
            setBounds(bounds);
            validate();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        double height = ScaledGraphics.unscaled(getHeight());
        double base = below ? ARROW + 1 : height - ARROW - 1;
        Area shape = new Area(ScaledGraphics.box(1, ARROW, WIDTH - 2, height - 2 * ARROW, 8));
        shape.add(new Area(
                ScaledGraphics.line(arrowX - ARROW, base, arrowX, below ? 1 : height - 1, arrowX + ARROW, base)));
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            g.color(Palette.SELECTION).fill(shape);
            g.color(Palette.ACCENT).stroke(shape, 1.5);
        }
    }
}
