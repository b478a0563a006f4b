package dev.ponder.editor.view.kit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javax.swing.JTextArea;

/** The entry or group member at one place of the design, as an {@link Editable} for its controls. */
public record EditedEntry<T extends Named>(Bindings bind, Place place, Class<T> type) implements Editable<T> {
    @Override
    public T get() {
        return in(bind.state().design());
    }

    @Override
    public void edit(String name, UnaryOperator<T> change) {
        bind.workspace().edit(name, applied(change));
    }

    public UnaryOperator<Design> applied(UnaryOperator<T> change) {
        return design -> design.replace(place, change.apply(in(design)));
    }

    public JTextArea note(BiFunction<T, String, T> setter) {
        return bind.note(() -> get().note(), note -> set("Note", entry -> setter.apply(entry, note)));
    }

    T in(Design design) {
        return type.cast(requireNonNull(Member.class.isAssignableFrom(type) ? design.member(place) : design.at(place)));
    }
}
