package dev.ponder.editor.view.drawer;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;

/** The collapsible, resizable panel of tabs under the page. It hides the tabs that have nothing to show. */
@SuppressWarnings("serial")
public final class Drawer extends JPanel {
    /** A tab, with the condition under which it is shown. */
    public record Tab(String title, JComponent body, Predicate<EditorState> wanted) {}

    private static final String HEIGHT = "drawer";
    private static final int MIN_HEIGHT = 90;
    private static final int MIN_PAGE = 200;

    private final transient Settings settings;
    private final transient Map<Tab, JToggleButton> tabs = new LinkedHashMap<>();
    private final JPanel bodies = new JPanel(new CardLayout());
    private final JPanel header = Controls.panel("insets 0 8 0 8, gap 0, fillx, nogrid", "", "[34!,fill]");
    private final JButton fold =
            Controls.iconButton(this::chevron, "Fold or unfold", () -> setFolded(bodies.isVisible()));
    private final JPanel top = new JPanel(new BorderLayout());
    private final JPanel secondRow = Controls.panel("insets 0 15 0 8", "", "");
    private final JComponent buttons;
    private transient Set<Tab> visibleTabs = Set.of();
    private transient Tab chosen;

    public Drawer(Workspace workspace, Settings settings, List<Tab> all, JComponent buttons) {
        super(new BorderLayout());
        this.settings = settings;
        this.buttons = buttons;
        Controls.styled(this, "canvas");
        Controls.styled(bodies, "canvas");
        chosen = all.get(0);
        for (Tab tab : all) {
            JToggleButton button =
                    Controls.named(Controls.styled(new JToggleButton(tab.title()), "tab"), tab.title() + " tab");
            button.addActionListener(event -> open(tab));
            tabs.put(tab, button);
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 2,7,2,7");
            header.add(button, "w pref!");
            bodies.add(tab.body(), tab.title());
        }
        header.add(Controls.label("", ""), "growx, pushx");
        header.add(buttons, "gapright 4");
        header.add(fold, "h 24!, aligny center");

        top.setOpaque(false);
        top.add(new JSeparator(), BorderLayout.NORTH);
        top.add(header);
        add(top, BorderLayout.NORTH);
        add(bodies);
        makeResizable();
        setVisible(false);
        workspace.listen(this::follow);
    }

    /** Shows a tab, or collapses the drawer if that tab is already showing. */
    public void toggle(JComponent body) {
        Tab tab = tabs.keySet().stream()
                .filter(known -> known.body() == body)
                .findFirst()
                .orElseThrow();
        if (tab == chosen && bodies.isVisible()) {
            setFolded(true);
        } else if (visibleTabs.contains(tab)) {
            open(tab);
            body.transferFocus();
        }
    }

    /** Shows a tab and focuses it. If it already has the focus, the drawer collapses. */
    public void goTo(JComponent body) {
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
        if (body.isShowing() && !body.isAncestorOf(focused)) {
            body.transferFocus();
        } else {
            toggle(body);
        }
    }

    /** Gives the buttons a row of their own while they do not fit beside the tabs. */
    private void placeButtons() {
        boolean beside = buttons.getParent() == header;
        int needed =
                header.getPreferredSize().width + (beside ? 0 : buttons.getPreferredSize().width + UIScale.scale(4));
        boolean fits = !buttons.isVisible() || needed <= getParent().getWidth();
        if (fits && !beside) {
            top.remove(secondRow);
            header.add(buttons, "gapright 4", header.getComponentCount() - 1);
        } else if (!fits && beside) {
            secondRow.add(buttons);
            top.add(secondRow, BorderLayout.SOUTH);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        placeButtons();
        int bar = top.getPreferredSize().height;
        if (!bodies.isVisible()) {
            return new Dimension(0, bar);
        }
        int parentHeight = getParent().getHeight();
        double usual = visibleTabs.size() == 1
                ? ScaledGraphics.unscaled(chosen.body().getPreferredSize().height)
                : Math.min(230, ScaledGraphics.unscaled(parentHeight) * 0.25);
        int wanted = UIScale.scale(settings.number(HEIGHT, (int) usual));
        if (chosen.body().isMinimumSizeSet()) {
            wanted = Math.max(wanted, chosen.body().getMinimumSize().height);
        }
        int max = Math.max(UIScale.scale(MIN_HEIGHT), parentHeight - bar - UIScale.scale(MIN_PAGE));
        return new Dimension(0, bar + Math.min(wanted, max));
    }

    private void follow(EditorState state) {
        // Showing or hiding the drawer during a drag would resize the plot under the mouse.
        if (state.isDragging()) {
            return;
        }
        Set<Tab> wanted = tabs.keySet().stream()
                .filter(tab -> tab.wanted().test(state))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (!wanted.equals(visibleTabs)) {
            Tab first = wanted.isEmpty() ? chosen : wanted.iterator().next();
            boolean firstIsNew = !visibleTabs.contains(first);
            visibleTabs = wanted;
            tabs.forEach((tab, button) -> button.setVisible(wanted.contains(tab)));
            setVisible(!wanted.isEmpty());
            if (firstIsNew) {
                open(first);
            } else if (!wanted.contains(chosen)) {
                choose(first);
            }
            revalidate();
        }
    }

    private void open(Tab tab) {
        choose(tab);
        setFolded(false);
    }

    private void choose(Tab tab) {
        chosen = tab;
        ((CardLayout) bodies.getLayout()).show(bodies, tab.title());
        tabs.forEach((other, button) -> button.setSelected(other == tab && bodies.isVisible()));
    }

    private void setFolded(boolean folded) {
        bodies.setVisible(!folded);
        choose(chosen);
        revalidate();
        fold.repaint();
    }

    private void chevron(ScaledGraphics g, double x, double y) {
        double down = bodies.isVisible() ? 2 : -2;
        g.strokeLine(1.3, x - 4, y - down, x, y + down, x + 4, y - down);
    }

    private void makeResizable() {
        MouseAdapter grip = new MouseAdapter() {
            private int height;
            private int pressedAt;
            private boolean resizing;

            @Override
            public void mousePressed(MouseEvent event) {
                resizing = Controls.isLeftPress(event);
                height = bodies.getHeight();
                pressedAt = event.getYOnScreen();
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (resizing) {
                    settings.put(HEIGHT, Math.max(MIN_HEIGHT, (int)
                            ScaledGraphics.unscaled(height + pressedAt - event.getYOnScreen())));
                    revalidate();
                }
            }
        };
        header.addMouseListener(grip);
        header.addMouseMotionListener(grip);
        header.setCursor(Cursor.getPredefinedCursor(Cursor.N_RESIZE_CURSOR));
        Stream.of(header.getComponents())
                .filter(part -> !(part instanceof JLabel))
                .forEach(part -> part.setCursor(Cursor.getDefaultCursor()));
    }
}
