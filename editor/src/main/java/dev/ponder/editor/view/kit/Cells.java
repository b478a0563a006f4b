package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Container;
import java.awt.Dimension;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Lays its children out in equal columns, as many as fit, and is as tall as the rows that this makes. */
@SuppressWarnings("serial")
public final class Cells extends JPanel {
    private final int narrowest;
    private final int widest;
    private final int gap;

    public Cells(int narrowest, int widest, int gap) {
        super(null);
        this.narrowest = UIScale.scale(narrowest);
        this.widest = UIScale.scale(widest);
        this.gap = UIScale.scale(gap);
        setOpaque(false);
    }

    /** Returns cells for labelled fields. */
    public static Cells forFields() {
        return new Cells(104, 190, 10);
    }

    /** Adds a control under a label of its name, with a tooltip that explains both. */
    public <C extends JComponent> C field(C control, String tip) {
        JPanel cell = Controls.panel("insets 0, gap 0 3, fillx, wrap", "[0:0,grow,fill]", "[][26!,fill]");
        JLabel label = Controls.explained(
                Controls.label(control instanceof AbstractButton ? " " : control.getName(), "caption"), tip);
        label.setLabelFor(control);
        cell.add(label, "wmin 0");
        cell.add(Controls.explained(control, tip), "wmin 0");
        add(cell);
        return control;
    }

    @Override
    public Dimension getPreferredSize() {
        int rows = (getComponentCount() + columns() - 1) / columns();
        return new Dimension(narrowest, Math.max(0, rows * (rowHeight() + gap) - gap));
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public void doLayout() {
        int columns = Math.max(1, Math.min(columns(), getComponentCount()));
        int width = Math.min(widest, (getWidth() + gap) / columns - gap);
        int height = rowHeight();
        for (int i = 0; i < getComponentCount(); i++) {
            getComponent(i).setBounds(i % columns * (width + gap), i / columns * (height + gap), width, height);
        }
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        if (getPreferredSize().height != height) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    private int columns() {
        int width = getWidth() > 0
                ? getWidth()
                : Stream.iterate(getParent(), Objects::nonNull, Container::getParent)
                                .mapToInt(Container::getWidth)
                                .filter(known -> known > 0)
                                .findFirst()
                                .orElse(0)
                        - UIScale.scale(36);
        return Math.max(1, (width + gap) / (narrowest + gap));
    }

    private int rowHeight() {
        return getComponentCount() == 0 ? 0 : getComponent(0).getPreferredSize().height;
    }
}
