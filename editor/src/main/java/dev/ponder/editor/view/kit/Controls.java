package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.text.Names;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/** Factory methods for labels, buttons and panels in the theme's styles. None of them renders its text as HTML. */
public final class Controls {
    private static final int ICON_SIZE = 14;

    private Controls() {}

    /** Guards text that is handed to a Swing component which would render a leading {@code <html>}. */
    public static String plain(String text) {
        return BasicHTML.isHTMLString(text) ? "\u200B" + text : text;
    }

    /** Gives a component style classes from the theme's properties. */
    public static <C extends JComponent> C styled(C component, String styles) {
        component.putClientProperty("html.disable", true);
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, styles);
        return component;
    }

    /** Names a component for screen readers, and so that focus can find it again. */
    public static <C extends JComponent> C named(C component, String name) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    /** Disables a component and all that it holds. */
    public static void disable(Component component) {
        component.setEnabled(false);
        if (component instanceof Container container) {
            Stream.of(container.getComponents()).forEach(Controls::disable);
        }
    }

    /** Sets a tooltip, wrapped to a width that can be read. */
    public static <C extends JComponent> C withTip(C component, String tip) {
        component.setToolTipText(tip.isEmpty() ? null : wrapped(tip));
        return component;
    }

    public static String wrapped(String text) {
        return plain(text.replaceAll("(.{55,75}) ", "$1\n"));
    }

    public static JLabel label(String text, String styles) {
        JLabel label = styled(new JLabel(), styles);
        label.setText(text);
        return label;
    }

    public static JLabel heading(String text) {
        return label(text.toUpperCase(Locale.ROOT), "heading");
    }

    public static JButton button(String text, String styles, Runnable action) {
        JButton button = named(styled(new JButton(), styles), text);
        button.setText(text);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Returns a button that opens something under itself. */
    public static JButton opener(String text, String styles, Consumer<JButton> open) {
        JButton button = button(text, styles, () -> {});
        button.addActionListener(event -> open.accept(button));
        return button;
    }

    public static JButton iconButton(StatusIcons.Mark mark, String name, Runnable action) {
        JButton button = withTip(named(button("", "quiet", action), name), name);
        button.setIcon(icon(
                ICON_SIZE,
                ICON_SIZE,
                (owner, g) -> mark.draw(
                        g.color(owner.isEnabled() ? Palette.MUTED : Palette.BORDER),
                        ICON_SIZE / 2.0,
                        ICON_SIZE / 2.0)));
        return button;
    }

    public static JMenuItem menuItem(String text, Runnable action) {
        JMenuItem item = named(new JMenuItem(plain(text)), text);
        item.addActionListener(event -> action.run());
        return item;
    }

    public static void popUp(JPopupMenu menu, Component below) {
        menu.show(below, 0, below.getHeight());
    }

    /** Returns a panel that takes the background of what it is on. */
    public static JPanel panel(String layout, String columns, String rows) {
        JPanel panel = new JPanel(new MigLayout("hidemode 3, " + layout, columns, rows));
        panel.setOpaque(false);
        return panel;
    }

    /** Puts a view in a pane that scrolls up and down. */
    public static JScrollPane scrolling(JComponent view) {
        JScrollPane pane = new JScrollPane(
                view, ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED, ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        return pane;
    }

    public static JTextField searchField(String name, Runnable changed) {
        JTextField field = named(new JTextField(), name);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, name);
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        onTyping(field, changed);
        onKey(field, "ESCAPE", () -> field.setText(""));
        return field;
    }

    public static boolean matches(String text, String query) {
        return Names.key(text).contains(Names.key(query));
    }

    public static void onKey(JComponent component, String key, Runnable action) {
        component.getInputMap().put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    /** Returns whether a press may start a drag. On a Mac, Ctrl with the left button is a right-click. */
    public static boolean isLeftPress(MouseEvent press) {
        return SwingUtilities.isLeftMouseButton(press) && !press.isPopupTrigger();
    }

    /** Lets a plot take the mouse and the focus, and repaints it when the focus comes or goes. */
    public static void handleMouse(JComponent plot, MouseAdapter mouse) {
        plot.setFocusable(true);
        plot.addMouseListener(mouse);
        plot.addMouseMotionListener(mouse);
        plot.addMouseWheelListener(mouse);
        repaintOnFocus(plot);
    }

    static void repaintOnFocus(JComponent component) {
        component.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                component.repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                component.repaint();
            }
        });
    }

    public static void onTyping(JTextComponent field, Runnable changed) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                changed.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                changed.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** Returns an icon that draws itself in unscaled pixels from its top left corner. */
    public static Icon icon(int width, int height, BiConsumer<Component, ScaledGraphics> painter) {
        return new Icon() {
            @Override
            public void paintIcon(Component component, Graphics graphics, int x, int y) {
                try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                    g.graphics().translate(ScaledGraphics.unscaled(x), ScaledGraphics.unscaled(y));
                    painter.accept(component, g);
                }
            }

            @Override
            public int getIconWidth() {
                return UIScale.scale(width);
            }

            @Override
            public int getIconHeight() {
                return UIScale.scale(height);
            }
        };
    }
}
