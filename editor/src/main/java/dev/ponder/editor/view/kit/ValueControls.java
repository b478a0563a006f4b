package dev.ponder.editor.view.kit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Rounding;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;

/** Creates the row of controls that edits one input's value: a slider, a check box, a list or vector fields. */
public final class ValueControls {
    private static final String UNKNOWN = "?";
    private static final int DIGITS_WIDTH = 46;
    private static final int USUAL_UNIT_WIDTH = 22;
    private static final int MAX_UNIT_WIDTH = 80;

    private final Bindings bind;
    private final Input input;
    private final String name;
    private final Supplier<Value> getter;
    private final Consumer<Value> setter;

    private ValueControls(Bindings bind, Input input, String name, Supplier<Value> getter, Consumer<Value> setter) {
        this.bind = bind;
        this.input = input;
        this.name = name;
        this.getter = getter;
        this.setter = setter;
    }

    /** Returns a row that edits a value, and can make it unknown. The getter gives the value as the input reads it. */
    public static JPanel of(Bindings bind, Input input, String name, Supplier<Value> getter, Consumer<Value> setter) {
        return new ValueControls(bind, input, name, getter, setter).row();
    }

    /** Returns a value for reading, with its unit. */
    public static String show(Input input, Value value) {
        PlotRange axis = new PlotRange(input.min(), input.max(), input.unit());
        if (value instanceof Value.Vector vector) {
            return (vector.components().stream()
                                    .map(component -> Rounding.brief(
                                            Rounding.significant(PlotRange.snap(component, axis.step() / 100), 3)))
                                    .collect(joining(", "))
                            + " " + input.unit())
                    .strip();
        }
        return value instanceof Value.Scalar scalar
                ? axis.show(Rounding.significant(scalar.number(), Math.abs(scalar.number()) < 1000 ? 3 : 6))
                : value.text();
    }

    private JPanel row() {
        JPanel row = Controls.panel("insets 0, gap 3 0, fillx, nogrid", "", "[24!,fill]");
        switch (input.type()) {
            case NUMBER -> {
                row.add(slider(), "w 30:30:, growx, pushx, hmin 0");
                JTextField field = Controls.styled(
                        numberField(
                                name,
                                this::number,
                                number ->
                                        setter.accept(Double.isNaN(number) ? Value.UNKNOWN : new Value.Scalar(number))),
                        "onPanel");
                field.setHorizontalAlignment(SwingConstants.TRAILING);
                row.add(field, "w " + (DIGITS_WIDTH + addUnit(field)) + "!, hmin 0");
            }
            case BOOLEAN, PREDICATE -> {
                JCheckBox box = bind.check(
                        name, () -> getter.get().equals(InputCondition.TRUE), on -> setter.accept(new Value.Flag(on)));
                bind.always(() -> box.setText(getter.get().text()));
                row.add(box, "gapleft 3, growx, pushx, hmin 0");
            }
            case CHOICE ->
                row.add(
                        bind.choice(
                                name,
                                () -> input.options().stream()
                                        .<Value>map(Value.Word::new)
                                        .toList(),
                                Value::text,
                                getter,
                                setter),
                        "gapleft 5, w 40:40:, growx, pushx, hmin 0");
            case VECTOR -> {
                for (int axis = 0; axis < input.width(); axis++) {
                    row.add(component(axis), (axis == 0 ? "gapleft 5, " : "") + "w 30:30:, growx, pushx, hmin 0");
                }
            }
        }
        row.add(unknownToggle(), "w 18!");
        return row;
    }

    /** Puts the unit at a field's end, and returns the unscaled room to give it. Short ones get the same, so that sliders line up. */
    private int addUnit(JTextField field) {
        if (input.unit().isEmpty()) {
            return USUAL_UNIT_WIDTH;
        }
        JLabel unit = Controls.withTip(Controls.label(input.unit() + " ", "muted"), input.unit());
        unit.setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(2), 0, 0));
        Dimension size = unit.getPreferredSize();
        size.width = Math.min(size.width + 1, UIScale.scale(MAX_UNIT_WIDTH));
        unit.setPreferredSize(size);
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, unit);
        return Math.max(USUAL_UNIT_WIDTH, UIScale.unscale(size.width));
    }

    private double number() {
        return getter.get() instanceof Value.Scalar scalar ? scalar.number() : Double.NaN;
    }

    private JSlider slider() {
        PlotRange axis = new PlotRange(input.min(), input.max(), "");
        int stops = (int) Math.ceil(axis.length() / axis.step() - 1e-6);
        JSlider slider = Controls.named(new JSlider(0, stops), name + " slider");
        slider.setOpaque(false);
        IntSupplier position = () -> (int) Math.round(stops * ResponseCurves.clamp(axis.shareOf(number())));
        bind.always(() -> slider.setValue(position.getAsInt()));
        slider.addChangeListener(event -> bind.byUser(() -> {
            int stop = slider.getValue();
            if (stop != position.getAsInt()) {
                setter.accept(new Value.Scalar(
                        stop == 0
                                ? axis.min()
                                : stop == stops ? axis.max() : axis.snap(axis.at((double) stop / stops))));
            }
        }));
        return slider;
    }

    private JTextField component(int axis) {
        String letter = "xyz".substring(axis, axis + 1);
        JTextField field = numberField(
                name + " " + letter,
                () -> getter.get() instanceof Value.Vector vector
                        ? vector.components().get(axis)
                        : Double.NaN,
                number -> {
                    List<Double> components = new ArrayList<>(
                            getter.get() instanceof Value.Vector vector
                                    ? vector.components()
                                    : Collections.nCopies(input.width(), 0.0));
                    components.set(axis, number);
                    setter.accept(Double.isNaN(number) ? Value.UNKNOWN : new Value.Vector(components));
                });
        field.putClientProperty(
                FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, Controls.label("  " + letter + " ", "caption"));
        field.putClientProperty(FlatClientProperties.STYLE, "margin: 1,3,1,2");
        return Controls.withTip(field, input.unit());
    }

    private JTextField numberField(String fieldName, DoubleSupplier number, DoubleConsumer changed) {
        return bind.text(
                fieldName,
                () -> Double.isNaN(number.getAsDouble())
                        ? UNKNOWN
                        : Double.isInfinite(number.getAsDouble())
                                ? new PlotRange(0, 1, "").show(number.getAsDouble())
                                : Decimals.exact(shortened(number.getAsDouble())),
                text -> changed.accept(
                        text.isEmpty() || text.equals(UNKNOWN)
                                ? Double.NaN
                                : Decimals.parse(text)
                                                .orElseThrow(
                                                        () -> new InvalidValueException(Decimals.whyNotANumber(text)))
                                        + 0.0));
    }

    /** A number that a game sent has more digits than fit, and keeps them. One that was typed is shown whole. */
    private static double shortened(double number) {
        return Math.abs(number) >= 1e6 || Rounding.significant(number, 6) == number
                ? number
                : Math.abs(number) >= 1000 ? Math.rint(number) : Rounding.significant(number, 4);
    }

    private JToggleButton unknownToggle() {
        JToggleButton toggle = Controls.withTip(
                Controls.named(Controls.styled(new JToggleButton(UNKNOWN), "faint"), name + " unknown"),
                "Make it unknown: whatever reads it then scores 0.");
        // In a number's field a typed ? does the same, so the Tab key need not stop here.
        toggle.setFocusable(!input.type().hasRange());
        AtomicReference<Value> lastKnown = new AtomicReference<>(
                input.withDefaultValue(null).interpret(null).value());
        bind.always(() -> {
            toggle.setSelected(getter.get() instanceof Value.Unknown);
            if (!toggle.isSelected()) {
                lastKnown.set(getter.get());
            }
        });
        toggle.addActionListener(
                event -> setter.accept(toggle.isSelected() ? Value.UNKNOWN : requireNonNull(lastKnown.get())));
        return toggle;
    }
}
