package dev.ponder.editor.view.page;

import dev.ponder.design.Condition;
import dev.ponder.design.Input;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.InlineRow;
import dev.ponder.situation.Value;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The controls for the value in a condition or an effect, which unlike one in a situation is never unknown. */
final class ConstantFields {
    private static final String NAME = "Value";

    private ConstantFields() {}

    static void addTo(InlineRow phrase, Bindings bind, Input input, Supplier<Value> written, Consumer<Value> setter) {
        Supplier<Value> meant = () -> input.interpret(written.get()).value();
        switch (input.type()) {
            case NUMBER ->
                phrase.field(
                        bind.number(
                                NAME,
                                () -> written.get() instanceof Value.Flag
                                                || !(meant.get() instanceof Value.Scalar scalar)
                                        ? Double.NaN
                                        : scalar.number(),
                                number -> setter.accept(new Value.Scalar(number))),
                        "");
            case BOOLEAN, PREDICATE, CHOICE -> {
                List<Value> values = input.type().isTrueOrFalse()
                        ? List.of(Condition.TRUE, new Value.Flag(false))
                        : input.options().stream().<Value>map(Value.Word::new).toList();
                phrase.field(
                        bind.choice(
                                NAME,
                                () -> values,
                                Value::text,
                                () -> meant.get() instanceof Value.Unknown ? written.get() : meant.get(),
                                setter),
                        "");
            }
            case VECTOR ->
                IntStream.range(0, input.width()).forEach(axis -> {
                    String letter = "xyz".substring(axis, axis + 1);
                    phrase.word(letter);
                    phrase.field(
                            bind.number(
                                    letter,
                                    () -> meant.get() instanceof Value.Vector vector
                                            ? vector.components().get(axis)
                                            : Double.NaN,
                                    number -> setter.accept(new Value.Vector(Page.replaced(
                                            meant.get() instanceof Value.Vector vector
                                                    ? vector.components()
                                                    : Collections.nCopies(input.width(), 0.0),
                                            axis,
                                            number)))),
                            "");
                });
        }
        phrase.word(input.unit());
    }
}
