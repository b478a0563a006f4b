package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.awaitIdle;
import static dev.ponder.editor.app.EventThread.once;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.view.curve.CurvePlot;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.situation.GoalTarget;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** Finds what is on screen by name. Methods that return a point wait for it; the others are for Swing's thread. */
final class OnScreen {
    private OnScreen() {}

    /** Returns the components of the editor, or of its question while it asks one. */
    static Stream<JComponent> components() {
        List<Window> windows =
                Stream.of(Window.getWindows()).filter(Window::isShowing).toList();
        boolean asking = windows.stream().anyMatch(JDialog.class::isInstance);
        return windows.stream()
                .filter(window -> !asking || window instanceof JDialog)
                .flatMap(OnScreen::inside)
                .filter(Component::isShowing)
                .distinct();
    }

    /** Returns all that a component holds, be it on screen or not. */
    static Stream<JComponent> inside(Component parent) {
        Component[] children = parent instanceof JMenu menu
                ? menu.getMenuComponents()
                : parent instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(
                parent instanceof JComponent own ? Stream.of(own) : Stream.empty(),
                Stream.of(children).flatMap(OnScreen::inside));
    }

    static <C extends JComponent> C named(String name, Class<C> type) {
        List<C> found = components()
                .filter(type::isInstance)
                .filter(component -> name.equals(component.getName()))
                .map(type::cast)
                .toList();
        assertThat(found).as("the %s named %s", type.getSimpleName(), name).hasSize(1);
        return found.get(0);
    }

    static String text(String field) {
        return named(field, JTextComponent.class).getText();
    }

    /** Returns the headline of the question that is being asked, or null. */
    static String question() {
        return components()
                .filter(component -> "Headline".equals(component.getName()))
                .map(label -> ((JLabel) label).getText())
                .findFirst()
                .orElse(null);
    }

    static List<? extends ListLine> lines(String list) {
        LineList<?> found = named(list, LineList.class);
        return found.lines();
    }

    /** Returns a list's rows as a screen reader says them. */
    static List<String> rows(String list) {
        return lines(list).stream().map(ListLine::toString).toList();
    }

    /** Returns the goals in the order of the ranking. */
    static List<String> ranking() {
        return lines("Ranking").stream()
                .map(ListLine::key)
                .filter(GoalTarget.class::isInstance)
                .map(key -> ((GoalTarget) key).label())
                .toList();
    }

    static Point middleOf(Supplier<? extends JComponent> finder) {
        return locate(() -> {
            JComponent component = finder.get();
            return middle(component, new Rectangle(component.getSize()));
        });
    }

    /** Returns the middle of the first row with that label. */
    static Point row(String list, String label) {
        return locate(() -> {
            List<String> rows = rows(list);
            int index = IntStream.range(0, rows.size())
                    .filter(i -> rows.get(i).matches(Pattern.quote(label) + "([, ].*)?"))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(label + " is not among " + rows));
            JList<?> found = named(list, JList.class);
            return middle(found, found.getCellBounds(index, index));
        });
    }

    /** Returns the middle of an item in the list that a combo box has open. */
    @SuppressWarnings("unchecked")
    static Point item(String label) {
        return locate(() -> {
            JList<Object> list = named("ComboBox.list", JList.class);
            int index = IntStream.range(0, list.getModel().getSize())
                    .filter(i -> label.equals(((JLabel) list.getCellRenderer()
                                    .getListCellRendererComponent(
                                            list, list.getModel().getElementAt(i), i, false, false))
                            .getText()))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(label + " is not in the list"));
            return middle(list, list.getCellBounds(index, index));
        });
    }

    /** Returns the middle of a cell of the grid, by the row's place on screen and the column's heading. */
    static Point cell(int row, String heading) {
        return locate(() -> {
            JTable grid = named("Grid", JTable.class);
            int column = IntStream.range(0, grid.getColumnCount())
                    .filter(i -> grid.getColumnName(i).equals(heading))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("there is no column " + heading));
            return middle(grid, grid.getCellRect(row, column, false));
        });
    }

    static Point handle(String name) {
        return locate(() -> {
            CurvePlot plot = named("Curve", CurvePlot.class);
            plot.paintImmediately(plot.getVisibleRect());
            return middle(plot, new Rectangle(plot.handleAt(name), new Dimension(1, 1)));
        });
    }

    /** The first look may scroll or find things half laid out, so a point counts only when it is found twice running. */
    private static Point locate(Callable<Point> finder) {
        Point earlier;
        Point point = once(finder);
        do {
            earlier = point;
            awaitIdle();
            point = once(finder);
        } while (!point.equals(earlier));
        return point;
    }

    private static Point middle(JComponent component, Rectangle part) {
        component.scrollRectToVisible(part);
        Rectangle visible = part.intersection(component.getVisibleRect());
        assertThat(visible.isEmpty())
                .as("%s is out of view", component.getName())
                .isFalse();
        Point point = new Point((int) visible.getCenterX(), (int) visible.getCenterY());
        SwingUtilities.convertPointToScreen(point, component);
        return point;
    }
}
