package dev.ponder.editor.view.kit;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** Text that wraps to the width it is given, with no box around it. */
@SuppressWarnings("serial")
public class WrappingText extends JTextArea {
    private final String placeholder;

    public WrappingText(String placeholder) {
        this.placeholder = placeholder;
        setLineWrap(true);
        setWrapStyleWord(true);
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder());
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                0,
                getWidth() == 0
                        ? getRowHeight() + getInsets().top + getInsets().bottom
                        : super.getPreferredSize().height);
    }

    /** Swing finds the baseline of text in a complex script by wrapping it anew, which starts the layout over, without end. */
    @Override
    public int getBaseline(int width, int height) {
        return -1;
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean rewrapped = width != getWidth();
        super.setBounds(x, y, width, height);
        if (rewrapped) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    /** Setting the text of a paragraph that nobody is typing in must not scroll the page to it. */
    @Override
    public void scrollRectToVisible(Rectangle area) {
        if (isFocusOwner()) {
            super.scrollRectToVisible(area);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (getDocument().getLength() == 0) {
            try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                g.color(Palette.faded(Palette.MUTED.color(), 0.7))
                        .text(
                                placeholder,
                                ScaledGraphics.unscaled(getInsets().left),
                                ScaledGraphics.unscaled(getInsets().top + getRowHeight() / 2.0),
                                ScaledGraphics.unscaled(getWidth()));
            }
        }
    }
}
