package dev.ponder.editor.view.kit;

import static dev.ponder.editor.chart.ScaledGraphics.unscaled;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractListModel;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** A list of custom-painted rows that can be expanded and collapsed. The selection follows its row when the rows change. */
@SuppressWarnings("serial")
public final class LineList<L extends ListLine> extends JList<L> {
    private static final int CHEVRON_WIDTH = 18;

    private final class Model extends AbstractListModel<L> {
        private transient List<L> lines = List.of();

        @Override
        public int getSize() {
            return lines.size();
        }

        @Override
        public L getElementAt(int index) {
            return lines.get(index);
        }

        void replace(List<L> replacement) {
            List<L> old = lines;
            lines = replacement;
            // The event causes a new layout, which is slow, so it is fired only when the row count changes.
            if (lines.size() != old.size()) {
                fireContentsChanged(this, 0, Integer.MAX_VALUE);
            } else {
                repaintWhere(i -> lines.get(i).look() == null
                        || !Objects.equals(lines.get(i).look(), old.get(i).look()));
            }
        }
    }

    private final Model model = new Model();
    private final transient Consumer<L> picked;
    private final transient Consumer<L> toggled;
    private transient Consumer<ScaledGraphics> overlay = g -> {};
    private boolean showing;

    /** The modifier keys of the press or key that is being handled. */
    private int modifiers;

    private transient List<Integer> pinned = List.of();

    public LineList(String name, int rowHeight, Consumer<L> picked, Consumer<L> toggled) {
        this.picked = picked;
        this.toggled = toggled;
        Controls.named(this, name);
        setModel(model);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFixedCellHeight(UIScale.scale(rowHeight));
        setFixedCellWidth(1);
        setCellRenderer(new Painter());
        ToolTipManager.sharedInstance().registerComponent(this);
        Controls.onKey(this, "RIGHT", () -> atCursor(line -> toggleIf(line, ListLine.Fold.CLOSED)));
        Controls.onKey(this, "LEFT", () -> atCursor(this::collapseOrSelectParent));
        Controls.onKey(this, "SPACE", () -> atCursor(toggled));
        Controls.onKey(this, "ENTER", () -> atCursor(picked));
        // The window's own cut, copy and paste act on the design, and the list's would hide them.
        Stream.of("control X", "control C", "control V", "meta X", "meta C", "meta V")
                .forEach(key -> getInputMap().put(KeyStroke.getKeyStroke(key), "none"));
        Controls.repaintOnFocus(this);
        addListSelectionListener(event -> {
            if (!showing) {
                repaint();
            }
            if (!showing && !event.getValueIsAdjusting()) {
                atCursor(picked);
            }
        });
    }

    public List<L> lines() {
        return model.lines;
    }

    public void show(List<L> lines) {
        L cursor = getSelectedValue();
        int was = getSelectedIndex();
        boolean inView = was >= 0 && was >= getFirstVisibleIndex() && was <= getLastVisibleIndex();
        withoutEvents(() -> {
            clearSelection();
            model.replace(lines);
            if (cursor != null) {
                setSelectedIndex(indexOf(line -> line.key().equals(cursor.key())));
            }
        });
        if (inView && getSelectedIndex() != was) {
            SwingUtilities.invokeLater(() -> ensureIndexIsVisible(getSelectedIndex()));
        }
    }

    /** Paints again those of the rows in view whose positions match. */
    public void repaintWhere(IntPredicate changed) {
        Rectangle view = getVisibleRect();
        int height = getFixedCellHeight();
        IntStream.range(Math.max(0, view.y / height), Math.min(model.getSize(), (view.y + view.height) / height + 1))
                .filter(changed)
                .forEach(i -> repaint(0, i * height, getWidth(), height));
        stuck().forEach((index, top) -> {
            if (changed.test(index)) {
                repaint(0, top, getWidth(), height);
            }
        });
    }

    /** Puts the cursor on the first row that matches, and scrolls to it. */
    public void reveal(Predicate<L> wanted) {
        int index = indexOf(wanted);
        if (index >= 0) {
            withoutEvents(() -> setSelectedIndex(index));
            SwingUtilities.invokeLater(() -> ensureIndexIsVisible(index));
        }
    }

    /** Returns whether the row that is being picked is to be added to the selection, as with Ctrl or Command. */
    public boolean isAdding() {
        return (modifiers & (SystemInfo.isMacOS ? InputEvent.META_DOWN_MASK : InputEvent.CTRL_DOWN_MASK)) != 0;
    }

    /** Returns whether the selection is to reach up to the row that is being picked, as with Shift. */
    public boolean isExtending() {
        return (modifiers & InputEvent.SHIFT_DOWN_MASK) != 0;
    }

    /** Keeps the rows at those positions in sight: one that is scrolled away stays at the top or the bottom edge. */
    public void pin(List<Integer> positions) {
        if (!positions.equals(pinned)) {
            pinned = positions;
            repaint();
        }
    }

    /** Returns the row at a point, or null if the point is below the last. */
    public @Nullable L lineAt(Point point) {
        int index = stuck().entrySet().stream()
                .filter(row -> point.y >= row.getValue() && point.y < row.getValue() + getFixedCellHeight())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(point.y / getFixedCellHeight());
        return point.y < 0 || index >= model.getSize() ? null : model.getElementAt(index);
    }

    /** Scrolls so that no pinned row covers it. */
    @Override
    public void ensureIndexIsVisible(int index) {
        int height = getFixedCellHeight();
        int above = (int) pinned.stream().filter(row -> row < index).count();
        int below = (int) pinned.stream().filter(row -> row > index).count();
        if (index >= 0) {
            scrollRectToVisible(new Rectangle(0, (index - above) * height, 1, (above + 1 + below) * height));
        }
    }

    /** Returns the y of each pinned row that is away from its own place. */
    private Map<Integer, Integer> stuck() {
        Rectangle view = getVisibleRect();
        int height = getFixedCellHeight();
        Map<Integer, Integer> tops = new LinkedHashMap<>();
        for (int i = 0; i < pinned.size() && view.height >= (pinned.size() + 1) * height; i++) {
            int own = pinned.get(i) * height;
            int top = Math.max(view.y + i * height, Math.min(view.y + view.height - (pinned.size() - i) * height, own));
            if (top != own && pinned.get(i) < model.getSize()) {
                tops.put(pinned.get(i), top);
            }
        }
        return tops;
    }

    @Override
    protected void processKeyEvent(KeyEvent event) {
        modifiers = event.getModifiersEx() & InputEvent.SHIFT_DOWN_MASK;
        super.processKeyEvent(event);
        modifiers = 0;
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        L line = lineAt(event.getPoint());
        return line == null || line.tip().isEmpty() ? null : Controls.wrapped(line.tip());
    }

    /** Acts on the press, since a live list may have changed by the release. */
    @Override
    protected void processMouseEvent(MouseEvent event) {
        L line = event.getID() == MouseEvent.MOUSE_PRESSED ? lineAt(event.getPoint()) : null;
        if (line != null) {
            boolean onChevron = line.fold() != ListLine.Fold.NONE && unscaled(event.getX()) < line.indent();
            withoutEvents(() -> setSelectedIndex(model.lines.indexOf(line)));
            modifiers = event.getModifiersEx();
            (onChevron || (event.getClickCount() == 2 && line.fold() != ListLine.Fold.NONE) ? toggled : picked)
                    .accept(line);
            modifiers = 0;
        }
        if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            requestFocusInWindow();
        }
        keepingCursor(() -> super.processMouseEvent(event));
    }

    @Override
    protected void processMouseMotionEvent(MouseEvent event) {
        keepingCursor(() -> super.processMouseMotionEvent(event));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        stuck().forEach((index, top) -> {
            Graphics row = graphics.create(0, top, getWidth(), getFixedCellHeight());
            row.setColor(getBackground());
            row.fillRect(0, 0, getWidth(), getFixedCellHeight());
            Component cell = getCellRenderer()
                    .getListCellRendererComponent(this, model.getElementAt(index), index, false, false);
            cell.setSize(getWidth(), getFixedCellHeight());
            cell.paint(row);
            row.setColor(Palette.LINE.color());
            int edge = top > index * getFixedCellHeight() ? getFixedCellHeight() - 1 : 0;
            row.drawLine(0, edge, getWidth(), edge);
            row.dispose();
        });
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            overlay.accept(g);
            if (isFocusOwner() && isSelectionEmpty() && model.getSize() > 0) {
                // With no cursor to show where the focus is, the whole list does.
                Rectangle view = getVisibleRect();
                g.color(Palette.faded(Palette.ACCENT.color(), 0.4))
                        .stroke(
                                ScaledGraphics.box(
                                        2.5,
                                        unscaled(view.y) + 0.5,
                                        unscaled(view.width) - 5,
                                        unscaled(view.height) - 2,
                                        4),
                                1);
            }
        }
    }

    /** Sets what is drawn over the rows. */
    public void setOverlay(Consumer<ScaledGraphics> overlay) {
        this.overlay = overlay;
    }

    private void keepingCursor(Runnable swing) {
        L cursor = getSelectedValue();
        withoutEvents(() -> {
            swing.run();
            if (cursor != null) {
                setSelectedIndex(indexOf(other -> other.key().equals(cursor.key())));
            }
        });
    }

    private void withoutEvents(Runnable change) {
        boolean was = showing;
        showing = true;
        try {
            change.run();
        } finally {
            showing = was;
        }
    }

    private int indexOf(Predicate<L> wanted) {
        return IntStream.range(0, model.getSize())
                .filter(i -> wanted.test(model.getElementAt(i)))
                .findFirst()
                .orElse(-1);
    }

    private void atCursor(Consumer<L> action) {
        L line = getSelectedValue();
        if (line != null) {
            action.accept(line);
        }
    }

    private void toggleIf(L line, ListLine.Fold fold) {
        if (line.fold() == fold) {
            toggled.accept(line);
        }
    }

    private void collapseOrSelectParent(L line) {
        if (line.fold() == ListLine.Fold.OPEN) {
            toggled.accept(line);
            return;
        }
        IntStream.iterate(getSelectedIndex(), i -> i >= 0, i -> i - 1)
                .filter(i -> model.getElementAt(i).indent() < line.indent())
                .findFirst()
                .ifPresent(this::setSelectedIndex);
    }

    private final class Painter extends JLabel implements ListCellRenderer<L> {
        private transient @Nullable L line;
        private boolean atCursor;

        @Override
        public Component getListCellRendererComponent(
                JList<? extends L> list, L value, int index, boolean selected, boolean focused) {
            line = value;
            atCursor = selected && (list.isFocusOwner() || !list.isFocusable());
            getAccessibleContext().setAccessibleName(value.toString());
            return this;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            if (line == null) {
                return;
            }
            double width = unscaled(getWidth());
            double height = unscaled(getHeight());
            try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                Color band = line.band();
                if (band != null) {
                    g.color(band).fill(ScaledGraphics.box(5, 0, width - 10, height, 4));
                }
                if (atCursor) {
                    g.color(Palette.faded(Palette.ACCENT.color(), 0.7))
                            .stroke(ScaledGraphics.box(5.5, 0.5, width - 11, height - 1, 4), 1);
                }
                if (line.fold() != ListLine.Fold.NONE) {
                    chevron(g, line.indent() - CHEVRON_WIDTH / 2.0 - 2, height / 2, line.fold() == ListLine.Fold.OPEN);
                }
                line.paint(g, height / 2, width - 13);
            }
        }
    }

    public static void chevron(ScaledGraphics g, double x, double y, boolean open) {
        g.color(Palette.MUTED)
                .stroke(
                        open
                                ? ScaledGraphics.line(x - 4, y - 2, x, y + 2, x + 4, y - 2)
                                : ScaledGraphics.line(x - 2, y - 4, x + 2, y, x - 2, y + 4),
                        1.2);
    }
}
