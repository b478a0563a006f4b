package dev.ponder.editor.view.page;

import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.InlineRow;
import dev.ponder.situation.Value;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The controls for the constant in a condition or an effect. Unlike a situation's value, it is never unknown. */
final class ConstantFields {
    private static final String NAME = "Value";

    private ConstantFields() {}

    static void addTo(InlineRow row, Input input, Editable<Value> constant) {
        UnaryOperator<Value> parse = written -> input.interpret(written).value();
        switch (input.type()) {
            case NUMBER -> {
                ToDoubleFunction<Value> number =
                        it -> !(it instanceof Value.Flag) && parse.apply(it) instanceof Value.Scalar scalar
                                ? scalar.number()
                                : Double.NaN;
                row.field(constant.number(NAME, number, (it, typed) -> new Value.Scalar(typed)), "");
            }
            case BOOLEAN, PREDICATE, CHOICE -> {
                List<Value> values = input.type().isTrueOrFalse()
                        ? List.of(InputCondition.TRUE, new Value.Flag(false))
                        : input.options().stream().<Value>map(Value.Word::new).toList();
                UnaryOperator<Value> shown = it -> parse.apply(it) instanceof Value.Unknown ? it : parse.apply(it);
                row.field(constant.choice(NAME, () -> values, Value::text, shown, (it, chosen) -> chosen), "");
            }
            case VECTOR -> IntStream.range(0, input.width()).forEach(axis -> addComponent(row, input, constant, axis));
        }
        row.word(input.unit());
    }

    private static void addComponent(InlineRow row, Input input, Editable<Value> constant, int axis) {
        BiFunction<Value, Double, List<Double>> components =
                (written, fallback) -> input.interpret(written).value() instanceof Value.Vector vector
                        ? vector.components()
                        : Collections.nCopies(input.width(), fallback);
        String letter = "xyz".substring(axis, axis + 1);
        row.word(letter);
        row.field(
                constant.number(
                        letter,
                        it -> components.apply(it, Double.NaN).get(axis),
                        (it, typed) -> new Value.Vector(
                                EditedList.copy(components.apply(it, 0.0), all -> all.set(axis, typed)))),
                "");
    }
}
