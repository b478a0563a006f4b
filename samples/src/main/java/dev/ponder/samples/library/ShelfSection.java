package dev.ponder.samples.library;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The bookcases that share one sort order. It keeps a count of neighbours that are out of order, so it never has to
 * sort.
 */
final class ShelfSection {
    final FloorPlan.Area area;
    final List<Bookcase> bookcases = new ArrayList<>();

    /** How many pairs of neighbours are the wrong way round. */
    private int breaks;

    ShelfSection(FloorPlan.Area area, List<FloorPlan.Spot> fronts) {
        this.area = area;
        Bookcase previous = null;
        for (FloorPlan.Spot front : fronts) {
            previous = new Bookcase(this, front, previous);
            bookcases.add(previous);
        }
    }

    boolean isInOrder() {
        return breaks == 0;
    }

    /** Returns the books on its shelves, as they stand. */
    Stream<Book> books() {
        return bookcases.stream().flatMap(Bookcase::books);
    }

    void link(@Nullable Book left, Book book, @Nullable Book right) {
        breaks += breakBetween(left, book) + breakBetween(book, right) - breakBetween(left, right);
        join(left, book);
        join(book, right);
    }

    void unlink(Book book) {
        breaks += breakBetween(book.left, book.right) - breakBetween(book.left, book) - breakBetween(book, book.right);
        join(book.left, book.right);
        book.left = null;
        book.right = null;
    }

    private static int breakBetween(@Nullable Book left, @Nullable Book right) {
        return Book.inOrder(left, right) ? 0 : 1;
    }

    private static void join(@Nullable Book left, @Nullable Book right) {
        if (left != null) {
            left.right = right;
        }
        if (right != null) {
            right.left = left;
        }
    }
}
