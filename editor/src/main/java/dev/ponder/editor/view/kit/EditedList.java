package dev.ponder.editor.view.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A list within the design, whose items a page adds, edits and removes. */
public record EditedList<E>(Editable<List<E>> list) {
    public int size() {
        return list.get().size();
    }

    public Editable<E> item(int index) {
        return list.part(items -> items.get(index), (items, item) -> copy(items, it -> it.set(index, item)));
    }

    public void add(String undoName, E item) {
        list.edit(undoName, items -> copy(items, it -> it.add(item)));
    }

    public void remove(String undoName, int index) {
        list.edit(undoName, items -> copy(items, it -> it.remove(index)));
    }

    /** Returns a copy of a list with a change made to it. */
    public static <E> List<E> copy(List<E> items, Consumer<List<E>> change) {
        List<E> copy = new ArrayList<>(items);
        change.accept(copy);
        return copy;
    }
}
