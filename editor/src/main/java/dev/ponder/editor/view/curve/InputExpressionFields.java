package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputExpressionCheck;
import dev.ponder.design.Measure;
import dev.ponder.design.ParsedValue;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.InputExpressionEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.FieldHolder;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Keyword;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The fields that say which value is read: input, measure, to, from and period. */
public final class InputExpressionFields {
    private static final String FIXED = "a fixed point";

    private final Bindings bind;
    private final FieldHolder cells;
    private final Supplier<InputExpression> getter;
    private final Consumer<InputExpression> setter;

    /** Adds the fields as they are needed now; they must be made again when {@link #shape} changes. */
    public InputExpressionFields(
            Bindings bind, FieldHolder cells, Supplier<InputExpression> getter, Consumer<InputExpression> setter) {
        this.bind = bind;
        this.cells = cells;
        this.getter = getter;
        this.setter = setter;
    }

    public static Object shape(Catalog catalog, InputExpression expression) {
        return Arrays.asList(
                catalog.input(expression.input()),
                expression.measure(),
                expression.to() instanceof Value.Vector,
                expression.from() instanceof Value.Vector);
    }

    /** Takes whether a vector may be read whole, as a condition can and a curve cannot. */
    public void addSource(boolean wholeVectors) {
        Supplier<Catalog> catalog = () -> bind.state().catalog();
        Input input = catalog.get().input(getter.get().input());
        cells.field(
                bind.choice(
                        "Input",
                        () -> catalog.get().names(Section.INPUT),
                        name -> name,
                        () -> input == null ? getter.get().input() : input.name(),
                        name -> {
                            Input chosen = requireNonNull(catalog.get().input(name));
                            InputExpression corrected = getter.get().withInput(name);
                            setter.accept(
                                    input == null
                                                    && InputExpressionCheck.mistake(catalog.get(), corrected) == null
                                                    && (corrected.measure() != null)
                                                            == (chosen.type() == InputType.VECTOR)
                                            ? corrected
                                            : InputExpressionEdits.of(chosen, catalog.get()));
                        }),
                "What the character knows, and this is judged by.");
        if (input == null || input.type() != InputType.VECTOR) {
            return;
        }
        List<Optional<Measure>> measures = Stream.concat(
                        Arrays.stream(Measure.values())
                                .filter(measure -> measure != Measure.Z || input.width() == 3)
                                .map(Optional::of),
                        wholeVectors ? Stream.of(Optional.<Measure>empty()) : Stream.empty())
                .toList();
        cells.field(
                bind.choice(
                        "Measure",
                        () -> measures,
                        measure -> measure.map(Keyword::word).orElse("itself"),
                        () -> Optional.ofNullable(getter.get().measure()),
                        chosen -> setter.accept(chosen.map(measure ->
                                        InputExpressionEdits.measured(getter.get(), measure, input, catalog.get()))
                                .orElseGet(() -> new InputExpression(input.name())))),
                "How the vector becomes one number.");
        Measure measure = getter.get().measure();
        if (measure != null && measure.needsTo()) {
            addPoint("To", input, InputExpression::to, InputExpression::withTo, "The other vector.");
        }
        if (measure == Measure.ANGLE) {
            addPoint(
                    "Seen from",
                    input,
                    InputExpression::from,
                    InputExpression::withFrom,
                    "Makes To a place: the angle is then to the direction from here to there.");
        }
    }

    public void addPeriod() {
        Input input = bind.state().catalog().input(getter.get().input());
        if (input != null && !input.type().hasRange() && getter.get().period() == null) {
            return;
        }
        JTextField period = bind.text(
                "Period",
                () -> getter.get().period() == null
                        ? ""
                        : Decimals.exact(getter.get().period()),
                text -> {
                    InvalidValueException.unless(
                            text.isEmpty() || InvalidValueException.number(text) > 0, "period must be above 0");
                    setter.accept(getter.get().withPeriod(text.isEmpty() ? null : InvalidValueException.number(text)));
                });
        period.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        cells.field(period, "Wraps the value round, for clocks (24) and headings (360).");
    }

    private void addPoint(
            String name,
            Input input,
            Function<InputExpression, @Nullable Value> point,
            BiFunction<InputExpression, @Nullable Value, InputExpression> withPoint,
            String tip) {
        Supplier<List<Value>> points = () -> {
            List<Value> all = new ArrayList<>(name.equals("To") ? List.of() : List.of(Value.UNKNOWN));
            InputExpressionEdits.points(input, bind.state().catalog()).forEach(other -> all.add(new Value.Word(other)));
            all.add(
                    point.apply(getter.get()) instanceof Value.Vector fixed
                            ? fixed
                            : Value.Vector.of(new double[input.width()]));
            return all;
        };
        cells.field(
                bind.choice(
                        name,
                        points,
                        value -> value instanceof Value.Vector
                                ? FIXED
                                : value instanceof Value.Unknown ? "none" : value.text(),
                        () -> requireNonNullElse(point.apply(getter.get()), Value.UNKNOWN),
                        value -> setter.accept(
                                withPoint.apply(getter.get(), value instanceof Value.Unknown ? null : value))),
                tip);
        if (point.apply(getter.get()) instanceof Value.Vector) {
            cells.field(
                    bind.text(
                            name + " point",
                            () -> requireNonNullElse(point.apply(getter.get()), Value.UNKNOWN)
                                    .text(),
                            text -> {
                                ParsedValue meaning = input.interpret(new Value.Word(text));
                                InvalidValueException.unless(
                                        meaning.value() instanceof Value.Vector vector
                                                && vector.components().stream().allMatch(Double::isFinite),
                                        meaning.complaint() == null
                                                ? "It needs finite numbers"
                                                : meaning.complaint().message());
                                setter.accept(withPoint.apply(getter.get(), meaning.value()));
                            }),
                    1.4,
                    "Its components, such as (4, 0).");
        }
    }
}
