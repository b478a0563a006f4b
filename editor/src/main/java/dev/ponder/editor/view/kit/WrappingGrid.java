package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Lays its children out in rows, as many to a row as fit, and is as tall as the rows that this makes. */
@SuppressWarnings("serial")
public final class WrappingGrid extends WrappingPanel implements FieldHolder {
    private static final String WIDTH_FACTOR = "WrappingGrid.widthFactor";
    private static final double LIST_WIDTH_FACTOR = 1.7;

    private final int minWidth;
    private final int maxWidth;
    private final int gap;

    public WrappingGrid(int minWidth, int maxWidth, int gap) {

        this.minWidth = UIScale.scale(minWidth);
        this.maxWidth = UIScale.scale(maxWidth);
        this.gap = UIScale.scale(gap);
    }

    /** Returns cells for labelled fields. */
    public static WrappingGrid forFields() {
        return new WrappingGrid(72, 116, 9);
    }

    /** Adds a control under a label of its name, with a tooltip that explains both. A list gets more room than a number. */
    @Override
    public <C extends JComponent> C field(C control, String tip) {
        return field(
                control, control instanceof JTextField && control.getName().length() < 11 ? 1 : LIST_WIDTH_FACTOR, tip);
    }

    /** Adds a control that is so many times as broad as a number's field. */
    @Override
    public <C extends JComponent> C field(C control, double widthFactor, String tip) {
        JPanel cell = Controls.panel("insets 0, gap 0 3, fillx, wrap", "[0:0,grow,fill]", "[][26!,fill]");
        JLabel label = Controls.withTip(
                Controls.label(control instanceof AbstractButton ? " " : control.getName(), "caption"), tip);
        label.setLabelFor(control);
        cell.add(label, "wmin 0");
        cell.add(Controls.withTip(control, tip), "wmin 0, hmin 0");
        cell.putClientProperty(WIDTH_FACTOR, widthFactor);
        add(cell);
        return control;
    }

    /** Returns the label above a control that was added as a field. */
    public static JLabel labelOf(JComponent control) {
        return (JLabel) control.getParent().getComponent(0);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(minWidth, Math.max(0, rows().size() * (rowHeight() + gap) - gap));
    }

    @Override
    public void doLayout() {
        List<List<Component>> rows = rows();
        double unit = rows.stream()
                .mapToDouble(row -> (getWidth() - gap * (row.size() - 1))
                        / row.stream().mapToDouble(WrappingGrid::widthFactor).sum())
                .reduce(maxWidth, Math::min);
        int height = rowHeight();
        for (int row = 0; row < rows.size(); row++) {
            int left = 0;
            for (Component cell : rows.get(row)) {
                cell.setBounds(left, row * (height + gap), (int) (unit * widthFactor(cell)), height);
                left += cell.getWidth() + gap;
            }
        }
    }

    private List<List<Component>> rows() {
        // Before its first layout, the page that it is on tells roughly how wide it will be.
        int width = getWidth() > 0
                ? getWidth()
                : Stream.iterate(getParent(), Objects::nonNull, Container::getParent)
                                .mapToInt(Container::getWidth)
                                .filter(known -> known > 0)
                                .findFirst()
                                .orElse(0)
                        - UIScale.scale(36);
        List<List<Component>> rows = new ArrayList<>();
        double used = Double.POSITIVE_INFINITY;
        for (Component cell : getComponents()) {
            double needed = minWidth * widthFactor(cell);
            if (used + needed > width) {
                rows.add(new ArrayList<>());
                used = 0;
            }
            rows.get(rows.size() - 1).add(cell);
            used += needed + gap;
        }
        return rows;
    }

    private static double widthFactor(Component cell) {
        return ((JComponent) cell).getClientProperty(WIDTH_FACTOR) instanceof Double widthFactor ? widthFactor : 1;
    }

    private int rowHeight() {
        return getComponentCount() == 0 ? 0 : getComponent(0).getPreferredSize().height;
    }
}
