package dev.ponder.editor.view.kit;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JTextField;

/** A value within the design that controls read and edit. An edit of a {@link #part} is passed up to the whole. */
public interface Editable<T> {
    /** An editable made of a getter, and a function that applies a change under an undo name. */
    record Of<T>(Bindings bind, Supplier<T> getter, BiConsumer<String, UnaryOperator<T>> editor)
            implements Editable<T> {
        @Override
        public T get() {
            return getter.get();
        }

        @Override
        public void edit(String undoName, UnaryOperator<T> change) {
            editor.accept(undoName, change);
        }
    }

    Bindings bind();

    T get();

    void edit(String undoName, UnaryOperator<T> change);

    /** Makes an edit whose undo name is "Change" followed by {@code what}. */
    default void set(String what, UnaryOperator<T> change) {
        edit("Change " + what, change);
    }

    default <P> Editable<P> part(Function<T, P> getter, BiFunction<T, P, T> setter) {
        return new Of<>(
                bind(),
                () -> getter.apply(get()),
                (name, change) -> edit(name, it -> setter.apply(it, change.apply(getter.apply(it)))));
    }

    /** Returns the same value, with one undo name for all of its edits. */
    default Editable<T> withUndoName(String undoName) {
        return new Of<>(bind(), this::get, (name, change) -> edit(undoName, change));
    }

    default JTextField number(String name, ToDoubleFunction<T> getter, BiFunction<T, Double, T> setter) {
        return bind().number(name, () -> getter.applyAsDouble(get()), listener(name, setter)::accept);
    }

    default JTextField text(String name, Function<T, String> getter, BiFunction<T, String, T> setter) {
        return bind().text(name, () -> getter.apply(get()), listener(name, setter));
    }

    default JCheckBox check(String name, Predicate<T> getter, BiFunction<T, Boolean, T> setter) {
        return bind().check(name, () -> getter.test(get()), listener(name, setter));
    }

    default <V> JComboBox<V> choice(
            String name,
            Supplier<List<V>> items,
            Function<V, String> label,
            Function<T, V> getter,
            BiFunction<T, V, T> setter) {
        return bind().choice(name, items, label, () -> getter.apply(get()), listener(name, setter));
    }

    default JComboBox<String> nameChoice(
            String name, Supplier<List<String>> names, Function<T, String> getter, BiFunction<T, String, T> setter) {
        return choice(name, names, item -> item, getter, setter);
    }

    private <V> Consumer<V> listener(String name, BiFunction<T, V, T> setter) {
        return value -> set(name, it -> setter.apply(it, value));
    }
}
