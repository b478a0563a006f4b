package dev.ponder.samples.library;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One shelf of a bookcase. A book fits if the others leave enough width. */
final class Shelf {
    /** In centimetres. */
    static final int WIDTH = 105;

    final Bookcase bookcase;
    private final List<Book> books = new ArrayList<>();

    Shelf(Bookcase bookcase) {
        this.bookcase = bookcase;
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

    /** Inserts a book at that index, and returns whether it fitted. */
    boolean shelve(Book book, int place) {
        if (!hasRoomFor(book)) {
            return false;
        }
        Book left = leftOf(place);
        Book right = rightOf(place);
        books.add(place, book);
        book.shelf = this;
        bookcase.section.link(left, book, right);
        bookcase.changed();
        return true;
    }

    void take(Book book) {
        books.remove(book);
        book.shelf = null;
        bookcase.section.unlink(book);
        bookcase.changed();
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
        Shelf before = bookcase.shelfBefore(this);
        return before == null ? null : before.leftOf(before.books.size());
    }

    private @Nullable Book rightOf(int place) {
        if (place < books.size()) {
            return books.get(place);
        }
        Shelf after = bookcase.shelfAfter(this);
        return after == null ? null : after.rightOf(0);
    }
}
