package dev.ponder.editor.view.page;

import dev.ponder.editor.view.kit.Editable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A list within the design, whose items a page adds, edits and removes. */
record EditedList<E>(Editable<List<E>> list) {
    int size() {
        return list.get().size();
    }

    Editable<E> item(int index) {
        return list.part(items -> items.get(index), (items, item) -> copy(items, it -> it.set(index, item)));
    }

    void add(String undoName, E item) {
        list.edit(undoName, items -> copy(items, it -> it.add(item)));
    }

    void remove(String undoName, int index) {
        list.edit(undoName, items -> copy(items, it -> it.remove(index)));
    }

    /** Returns a copy of a list with a change made to it. */
    static <E> List<E> copy(List<E> items, Consumer<List<E>> change) {
        List<E> copy = new ArrayList<>(items);
        change.accept(copy);
        return copy;
    }
}
