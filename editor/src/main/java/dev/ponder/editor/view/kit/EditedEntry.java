package dev.ponder.editor.view.kit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.StructureEdits;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import javax.swing.JTextArea;
import javax.swing.JTextField;

/** The thing at one place of the design, for the controls that show and edit it. */
public record EditedEntry<T extends Named>(Bindings bind, Place place, Class<T> type) {
    public T get() {
        return in(bind.state().design());
    }

    /** Makes an edit that undo calls "Change" and then {@code what}. */
    public void set(String what, UnaryOperator<T> change) {
        edit("Change " + what, change);
    }

    public void edit(String name, UnaryOperator<T> change) {
        bind.workspace().edit(name, applied(change));
    }

    public UnaryOperator<Design> applied(UnaryOperator<T> change) {
        return design -> StructureEdits.replace(design, place, change.apply(in(design)));
    }

    public JTextField number(String name, ToDoubleFunction<T> getter, BiFunction<T, Double, T> setter) {
        return bind.number(
                name, () -> getter.applyAsDouble(get()), value -> set(name, thing -> setter.apply(thing, value)));
    }

    public JTextField text(String name, Function<T, String> getter, BiFunction<T, String, T> setter) {
        return bind.text(name, () -> getter.apply(get()), value -> set(name, thing -> setter.apply(thing, value)));
    }

    public JTextArea note(BiFunction<T, String, T> setter) {
        return bind.note(() -> get().note(), note -> set("Note", thing -> setter.apply(thing, note)));
    }

    private T in(Design design) {
        return type.cast(requireNonNull(Member.class.isAssignableFrom(type) ? design.member(place) : design.at(place)));
    }
}
