package dev.ponder.editor.view.kit;

import java.awt.Dimension;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A panel that lays its children out in rows itself, so that its height follows from its width. */
@SuppressWarnings("serial")
abstract class WrappingPanel extends JPanel {
    WrappingPanel() {
        super(null);
        setOpaque(false);
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        int before = getPreferredSize().height;
        super.setBounds(x, y, width, height);
        if (getPreferredSize().height != before) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }
}
