package dev.ponder.samples.library;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One board of a stack. Its books slide along it, so the gap for another is whatever width they leave. */
final class Shelf {
    /** In centimetres. */
    static final int WIDTH = 105;

    final Bookcase stack;
    private final List<Book> books = new ArrayList<>();

    Shelf(Bookcase stack) {
        this.stack = stack;
    }

    List<Book> books() {
        return Collections.unmodifiableList(books);
    }

    int gap() {
        return WIDTH - books.stream().mapToInt(book -> book.width).sum();
    }

    boolean hasRoomFor(Book book) {
        return book.width <= gap();
    }

    /** Puts a book in with that many to its left, and returns whether it fitted. */
    boolean shelve(Book book, int place) {
        if (!hasRoomFor(book)) {
            return false;
        }
        Book left = leftOf(place);
        Book right = rightOf(place);
        books.add(place, book);
        book.row = this;
        stack.section.link(left, book, right);
        stack.changed();
        return true;
    }

    void take(Book book) {
        books.remove(book);
        book.row = null;
        stack.section.unlink(book);
        stack.changed();
    }

    /** Returns the first place where a book would be in order with both its neighbours. */
    OptionalInt placeFor(Book book) {
        return IntStream.rangeClosed(0, books.size())
                .filter(place -> Book.inOrder(leftOf(place), book) && Book.inOrder(book, rightOf(place)))
                .findFirst();
    }

    private @Nullable Book leftOf(int place) {
        if (place > 0) {
            return books.get(place - 1);
        }
        Shelf before = stack.rowBefore(this);
        return before == null ? null : before.leftOf(before.books.size());
    }

    private @Nullable Book rightOf(int place) {
        if (place < books.size()) {
            return books.get(place);
        }
        Shelf after = stack.rowAfter(this);
        return after == null ? null : after.rightOf(0);
    }
}
