package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Catalog;
import dev.ponder.design.FormulaType;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputExpressionCheck;
import dev.ponder.design.Measure;
import dev.ponder.design.ParsedValue;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.InputExpressionEdits;
import dev.ponder.editor.view.formula.NewFormulaChoice;
import dev.ponder.editor.view.kit.Editable;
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
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The fields of an input expression: input, measure, to, from and period. */
public final class InputExpressionFields {

    private final FieldHolder fields;
    private final Editable<InputExpression> expression;

    /** The fields must be created again when {@link #shape} changes. */
    public InputExpressionFields(FieldHolder fields, Editable<InputExpression> expression) {
        this.fields = fields;
        this.expression = expression;
    }

    public static Object shape(Catalog catalog, InputExpression expression) {
        Input input = catalog.input(expression.input());
        return Arrays.asList(
                // The formula above a curve changes its input's name and range, and a drag that commits it must go on.
                input != null && input.isDerived() ? List.of(FormulaType.of(input), input.unit()) : input,
                expression.measure(),
                expression.to() instanceof Value.Vector,
                expression.from() instanceof Value.Vector);
    }

    /**
     * Adds all but the period. {@code wholeVectors} offers a vector with no measure, which only a condition can use.
     */
    public void addSource(boolean wholeVectors) {
        Input input = catalog().input(expression.get().input());
        Editable<Value> source =
                expression.part(it -> new Value.Word(input(it).name()), (it, chosen) -> withInput(it, chosen.text()));
        Supplier<List<Value>> names = () -> catalog().names(Section.INPUT).stream()
                .<Value>map(Value.Word::new)
                .toList();
        fields.field(
                inputChoice("Input", source, names, InputExpression::withInput),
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
        fields.field(
                expression.choice(
                        "Measure",
                        () -> measures,
                        measure -> measure.map(Keyword::word).orElse("itself"),
                        it -> Optional.ofNullable(it.measure()),
                        (it, chosen) -> chosen.isEmpty()
                                ? new InputExpression(input(it).name())
                                : InputExpressionEdits.measured(it, chosen.get(), input(it), catalog())),
                "How the vector becomes one number.");
        Measure measure = expression.get().measure();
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
        Input input = catalog().input(expression.get().input());
        if (input != null && !input.type().hasRange() && expression.get().period() == null) {
            return;
        }
        JTextField period =
                expression.text("Period", it -> it.period() == null ? "" : Decimals.exact(it.period()), (it, text) -> {
                    InvalidValueException.unless(
                            text.isEmpty() || InvalidValueException.number(text) > 0, "period must be above 0");
                    return it.withPeriod(text.isEmpty() ? null : InvalidValueException.number(text));
                });
        period.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        fields.field(period, "Wraps the value round, for clocks (24) and headings (360).");
    }

    private Catalog catalog() {
        return expression.bind().state().catalog();
    }

    /** Returns the input as it is now, or a number of that name if there is none. */
    private Input input(InputExpression read) {
        return requireNonNullElse(catalog().input(read.input()), new Input(read.input(), InputType.NUMBER));
    }

    /** Correcting a misspelt input name keeps the rest of the expression, if that suits the new input. */
    private InputExpression withInput(InputExpression old, String name) {
        Input chosen = requireNonNull(catalog().input(name));
        InputExpression corrected = old.withInput(name);
        boolean suits = InputExpressionCheck.mistake(catalog(), corrected) == null
                && (corrected.measure() != null) == (chosen.type() == InputType.VECTOR);
        return suits && catalog().input(old.input()) == null ? corrected : InputExpressionEdits.of(chosen, catalog());
    }

    private void addPoint(
            String name,
            Input input,
            Function<InputExpression, @Nullable Value> getter,
            BiFunction<InputExpression, @Nullable Value, InputExpression> setter,
            String tip) {
        Editable<Value> point = expression.part(
                it -> requireNonNullElse(getter.apply(it), Value.UNKNOWN),
                (it, value) -> setter.apply(it, value instanceof Value.Unknown ? null : value));
        Supplier<List<Value>> points = () -> {
            List<Value> all = new ArrayList<>(name.equals("To") ? List.of() : List.of(Value.UNKNOWN));
            InputExpressionEdits.points(input(expression.get()), catalog())
                    .forEach(other -> all.add(new Value.Word(other)));
            all.add(point.get() instanceof Value.Vector fixed ? fixed : Value.Vector.of(new double[input.width()]));
            return all;
        };
        fields.field(inputChoice(name, point, points, (it, other) -> setter.apply(it, new Value.Word(other))), tip);
        if (point.get() instanceof Value.Vector) {
            JTextField field = point.text(name + " point", Value::text, (it, text) -> parseVector(input, text));
            fields.field(field, 1.4, "Its components, such as (4, 0).");
        }
    }

    /** Returns a list that ends with "New formula…", which is its empty item. */
    private JComboBox<Optional<Value>> inputChoice(
            String name,
            Editable<Value> read,
            Supplier<List<Value>> items,
            BiFunction<InputExpression, String, InputExpression> redirect) {
        return expression
                .bind()
                .choice(
                        name,
                        () -> Stream.concat(items.get().stream().map(Optional::of), Stream.of(Optional.<Value>empty()))
                                .toList(),
                        item -> item.map(InputExpressionFields::label).orElse(NewFormulaChoice.LABEL),
                        () -> Optional.of(read.get()),
                        item -> item.ifPresentOrElse(
                                chosen -> read.set(name, it -> chosen),
                                () -> NewFormulaChoice.replace(expression, read.get(), redirect)));
    }

    private static String label(Value point) {
        return point instanceof Value.Vector ? "a fixed point" : point instanceof Value.Unknown ? "none" : point.text();
    }

    private static Value parseVector(Input input, String text) {
        ParsedValue parsed = input.interpret(new Value.Word(text));
        InvalidValueException.unless(
                parsed.value() instanceof Value.Vector vector
                        && vector.components().stream().allMatch(Double::isFinite),
                parsed.problem() == null
                        ? "It needs finite numbers"
                        : parsed.problem().message());
        return parsed.value();
    }
}
