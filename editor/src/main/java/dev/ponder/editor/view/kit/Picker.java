package dev.ponder.editor.view.kit;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A searchable pop-up list, for more choices than a menu can hold. The best matches come first. */
public final class Picker {
    /**
     * One thing to choose.
     *
     * @param ticked whether it has a tick beside it
     */
    public record Choice(String label, String detail, BooleanSupplier ticked, Runnable action) implements ListLine {
        public Choice(String label, String detail, Runnable action) {
            this(label, detail, () -> false, action);
        }

        @Override
        public int indent() {
            return 30;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            if (ticked.getAsBoolean()) {
                StatusIcons.tick(g.color(Palette.ACCENT), 17, middle);
            }
            double used = g.color(Palette.MUTED).font(-1, false).textRight(detail, right, middle, right / 2.5);
            g.color(Palette.TEXT).font(0, false).text(label, indent(), middle, right - used - indent() - 6);
        }

        @Override
        public String toString() {
            return label + " " + detail + (ticked.getAsBoolean() ? ", chosen" : "");
        }
    }

    private static final int ROW_HEIGHT = 24;
    private static final int MAX_ROWS = 14;

    private Picker() {}

    /** Shows the choices under a component. If several can be ticked it stays open. */
    public static void show(Component below, List<Choice> choices, boolean several) {
        show(below, choices, several, "Search the list", typed -> List.of());
    }

    /** Shows the choices, and after those that match, more that are made from what has been typed. */
    public static void show(Component below, List<Choice> choices, String prompt, Function<String, List<Choice>> more) {
        show(below, choices, false, prompt, more);
    }

    private static void show(
            Component below,
            List<Choice> choices,
            boolean several,
            String prompt,
            Function<String, List<Choice>> more) {
        JPanel content = Controls.styled(new JPanel(new MigLayout("insets 6 0 5 0, fill, wrap", "[fill]")), "flyout");
        Flyout flyout = new Flyout(content);
        LineList<Choice> list = new LineList<>("Choices", ROW_HEIGHT, choice -> {}, choice -> {});
        list.setFocusable(false);
        Consumer<@Nullable Choice> choose = choice -> {
            if (choice == null) {
                return;
            }
            if (several) {
                choice.action().run();
                list.repaint();
            } else {
                flyout.close();
                // Not until the focus is back, so that it is kept if the choice rebuilds the form.
                SwingUtilities.invokeLater(choice.action());
            }
        };
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                choose.accept(list.lineAt(event.getPoint()));
            }
        });
        JTextField search = Controls.searchField(prompt, () -> {});
        Runnable filter = () -> {
            list.show(Stream.concat(
                            choices.stream()
                                    .collect(Collectors.groupingBy(
                                            choice -> MatchRank.of(choice.label(), choice.detail(), search.getText()),
                                            TreeMap::new,
                                            Collectors.toList()))
                                    .headMap(MatchRank.NONE)
                                    .values()
                                    .stream()
                                    .flatMap(List::stream),
                            more.apply(search.getText().strip()).stream())
                    .toList());
            list.reveal(choice -> true);
        };
        Controls.onTyping(search, filter);
        Controls.onKey(search, "ESCAPE", flyout::close);
        Controls.onKey(search, "ENTER", () -> choose.accept(list.getSelectedValue()));
        Controls.onKey(search, "DOWN", () -> step(list, 1));
        Controls.onKey(search, "UP", () -> step(list, -1));
        filter.run();
        if (!several) {
            list.reveal(choice -> choice.ticked().getAsBoolean());
        }

        content.add(search, "gapx 6 6");
        content.add(
                Controls.scrolling(list),
                "w %s!, h %s!"
                        .formatted(
                                choices.stream()
                                                .anyMatch(
                                                        choice -> choice.label().length()
                                                                        + choice.detail()
                                                                                .length()
                                                                > 36)
                                        ? 440
                                        : 300,
                                ROW_HEIGHT
                                        * Math.max(
                                                1,
                                                Math.min(MAX_ROWS, list.lines().size()))));
        flyout.show(below);
        search.requestFocusInWindow();
    }

    private static void step(LineList<Choice> list, int by) {
        int index = list.getSelectedIndex() + by;
        if (index >= 0 && index < list.lines().size()) {
            list.reveal(choice -> choice == list.lines().get(index));
        }
    }

    /** Returns a button that looks like a closed list. */
    public static JButton button(String name, Consumer<JButton> opener) {
        @SuppressWarnings("serial")
        JButton button = new JButton() {
            @Override
            protected void paintComponent(Graphics graphics) {
                super.paintComponent(graphics);
                try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                    LineList.chevron(
                            g,
                            ScaledGraphics.unscaled(getWidth()) - 13,
                            ScaledGraphics.unscaled(getHeight()) / 2,
                            true);
                }
            }
        };
        Controls.named(Controls.styled(button, "list"), name).setHorizontalAlignment(SwingConstants.LEADING);
        button.addActionListener(event -> opener.accept(button));
        return button;
    }
}
