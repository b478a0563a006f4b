package dev.ponder.editor.view.page;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatLaf;
import dev.ponder.design.GoalPalette;
import dev.ponder.design.Place;
import dev.ponder.design.Task;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.edit.GoalColors;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.Flyout;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import java.awt.Color;
import java.awt.Point;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The swatch beside a goal's name, which opens the colours to choose from. */
final class ColorChooser {
    private ColorChooser() {}

    static JButton of(Bindings bind, Place goal) {
        JButton button = Controls.withTip(
                Controls.named(Controls.opener("", "quiet", below -> show(bind.workspace(), goal, below)), "Colour"),
                "Its colour, wherever it is drawn.");
        button.setIcon(swatch(12, () -> Palette.of(bind.state().design(), goal)));
        bind.always(button::repaint);
        return button;
    }

    private static void show(Workspace workspace, Place goal, JButton below) {
        JPanel content = Controls.styled(new JPanel(new MigLayout("insets 8, gap 0, wrap 8", "", "")), "flyout");
        Flyout flyout = new Flyout(content);
        Bindings bind = new Bindings(workspace);
        EditedEntry<Task> task = new EditedEntry<>(bind, goal, Task.class);
        Consumer<String> give = color -> {
            flyout.close();
            task.set("Colour", it -> it.withColor(color));
        };
        for (int i = 0; i < GoalPalette.COUNT; i++) {
            int slot = i;
            JButton choice = Controls.named(
                    Controls.button("", "quiet", () -> give.accept(GoalPalette.text(slot))), "Colour " + (i + 1));
            choice.setIcon(swatch(18, () -> new Color(GoalColors.rgb(slot, FlatLaf.isLafDark()))));
            Controls.onKey(choice, "ESCAPE", flyout::close);
            content.add(choice, "w 28!, h 28!");
        }
        JTextField typed = bind.text("Colour code", () -> task.get().color(), text -> {
            String color = (text.startsWith("#") ? "" : "#") + Names.key(text);
            InvalidValueException.unless(GoalPalette.isColor(color), "A colour is written like #e4572e");
            give.accept(color);
        });
        typed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "or any, such as #e4572e");
        Controls.onKey(typed, "ESCAPE", flyout::close);
        bind.refresh();
        content.add(typed, "span, growx, gaptop 6");
        flyout.show(below, new Point(0, below.getHeight()));
        content.getComponent(0).requestFocusInWindow();
    }

    private static Icon swatch(int size, Supplier<Color> color) {
        return Controls.icon(size, size, (owner, g) -> g.color(color.get()).fillBox(0, 0, size, size, 3));
    }
}
