package dev.ponder.editor.view.kit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Decimals;
import dev.ponder.text.Keyword;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** Creates controls that are bound to values in the workspace. Each shows its value on refresh and submits the user's changes. */
public final class Bindings {
    private final Workspace workspace;
    private final List<Runnable> refreshers = new ArrayList<>();
    private boolean refreshing;

    public Bindings(Workspace workspace) {
        this.workspace = workspace;
    }

    public Workspace workspace() {
        return workspace;
    }

    public EditorState state() {
        return workspace.now();
    }

    /** Registers an action to run on every refresh. */
    public void always(Runnable refresher) {
        refreshers.add(refresher);
    }

    public void refresh() {
        refreshing = true;
        try {
            refreshers.forEach(Runnable::run);
        } finally {
            refreshing = false;
        }
    }

    /** Runs a control's event handler, unless a refresh caused the event. */
    public void byUser(Runnable reaction) {
        if (!refreshing) {
            reaction.run();
        }
    }

    public <C extends JComponent> C visibleWhen(BooleanSupplier visible, C component) {
        always(() -> component.setVisible(visible.getAsBoolean()));
        return component;
    }

    public JLabel label(String styles, Supplier<String> text) {
        JLabel label = Controls.label("", styles);
        always(() -> label.setText(text.get()));
        return label;
    }

    /** Returns text that wraps, and is hidden while there is none. */
    public JTextArea paragraph(String name, String styles, Supplier<String> text) {
        WrappingText area = Controls.named(Controls.styled(new WrappingText(""), styles), name);
        area.setEditable(false);
        area.setFocusable(false);
        always(() -> {
            String now = text.get();
            if (!now.equals(area.getText())) {
                area.setText(now);
            }
            area.setVisible(!now.isEmpty());
        });
        return area;
    }

    public JTextArea note(Supplier<String> getter, Consumer<String> setter) {
        WrappingText area = Controls.named(new WrappingText("Add a note: why is it this way?"), "Note");
        area(area, getter, setter, null);
        return area;
    }

    /** Binds text that wraps. Enter commits it and runs {@code entered}, and Shift+Enter starts a new line. */
    public void area(JTextArea area, Supplier<String> getter, Consumer<String> setter, @Nullable Runnable entered) {
        always(new TextBinding(workspace, area, getter, text -> setter.accept(text.strip()), entered)::refresh);
        Controls.onKey(area, "shift ENTER", () -> area.replaceSelection("\n"));
    }

    public JTextField text(String name, Supplier<String> getter, Consumer<String> setter) {
        JTextField field = Controls.named(new JTextField(1), name);
        always(new TextBinding(workspace, field, getter, text -> setter.accept(text.strip()))::refresh);
        return field;
    }

    /** Returns a field for a finite number, which the up and down keys step. */
    public JTextField number(String name, DoubleSupplier getter, DoubleConsumer setter) {
        JTextField field = Controls.named(new JTextField(1), name);
        TextBinding binding = new TextBinding(
                workspace,
                field,
                () -> Decimals.exact(getter.getAsDouble()),
                text -> setter.accept(InvalidValueException.number(text)));
        always(binding::refresh);
        for (int direction : new int[] {1, -1}) {
            Controls.onKey(field, direction > 0 ? "UP" : "DOWN", () -> {
                binding.commit();
                double now = getter.getAsDouble();
                if (!Double.isFinite(now)) {
                    return;
                }
                double step = Math.abs(now) >= 2
                        ? 1
                        : now == 0 || Math.abs(now) >= 0.2 ? 0.05 : PlotRange.roundStep(Math.abs(now) / 5);
                binding.attempt(() ->
                        setter.accept(Rounding.significant(PlotRange.snap(now + direction * step, step / 1000), 12)));
            });
        }
        return field;
    }

    public JCheckBox check(String name, BooleanSupplier getter, Consumer<Boolean> setter) {
        JCheckBox box = Controls.named(Controls.styled(new JCheckBox(), ""), name);
        box.setText(name);
        box.setOpaque(false);
        always(() -> box.setSelected(getter.getAsBoolean()));
        box.addActionListener(event -> setter.accept(box.isSelected()));
        return box;
    }

    /** Returns a list to choose from. A value that is not among the items is shown all the same. */
    public <T> JComboBox<T> choice(
            String name, Supplier<List<T>> items, Function<T, String> label, Supplier<T> getter, Consumer<T> setter) {
        DefaultComboBoxModel<T> model = new DefaultComboBoxModel<>();
        JComboBox<T> box = Controls.named(new JComboBox<>(model), name);
        DefaultListCellRenderer renderer = Controls.styled(new DefaultListCellRenderer(), "");
        box.setRenderer((list, item, index, selected, focused) -> renderer.getListCellRendererComponent(
                list, item == null ? " " : label.apply(item), index, selected, focused));
        box.setKeySelectionManager((key, unused) -> IntStream.rangeClosed(1, model.getSize())
                .map(i -> (box.getSelectedIndex() + i) % model.getSize())
                .filter(i -> Names.key(label.apply(model.getElementAt(i))).startsWith(Names.key(String.valueOf(key))))
                .findFirst()
                .orElse(-1));

        List<T> listed = new ArrayList<>();
        always(() -> {
            List<T> now = items.get();
            if (!now.equals(listed)) {
                listed.clear();
                listed.addAll(now);
                model.removeAllElements();
                model.addAll(now);
            }
            model.setSelectedItem(getter.get());
        });
        box.addActionListener(event -> byUser(() -> {
            T chosen = box.getItemAt(box.getSelectedIndex());
            if (chosen != null && !chosen.equals(getter.get())) {
                setter.accept(chosen);
            }
        }));
        return box;
    }

    public <K extends Keyword> JComboBox<K> keyword(String name, K[] all, Supplier<K> getter, Consumer<K> setter) {
        return choice(name, () -> List.of(all), Keyword::word, getter, setter);
    }

    /** Returns a list of names, in which the empty one stands for none and is shown as {@code none}. */
    public JComboBox<String> optionalName(
            String name,
            String none,
            Supplier<List<String>> names,
            Supplier<@Nullable String> getter,
            Consumer<@Nullable String> setter) {
        return choice(
                name,
                () -> Stream.concat(Stream.of(""), names.get().stream()).toList(),
                item -> item.isEmpty() ? none : item,
                () -> requireNonNullElse(getter.get(), ""),
                item -> setter.accept(item.isEmpty() ? null : item));
    }
}
