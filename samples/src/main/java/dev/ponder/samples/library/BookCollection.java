package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** All the library's books: those on the shelves, and the strays that are lying about. */
final class BookCollection {
    /**
     * Shelves start with at least this many centimetres free: enough for a thin book, and often not for a thick one.
     */
    private static final int SPARE = 8;

    final List<ShelfSection> sections = new ArrayList<>();
    final List<Bookcase> bookcases = new ArrayList<>();
    final List<Book> strays = new ArrayList<>();

    private final List<Book> catalogue = new ArrayList<>();
    private final RandomGenerator random;

    BookCollection(FloorPlan plan, RandomGenerator random) {
        this.random = random;
        for (FloorPlan.Area area : plan.sections) {
            ShelfSection section = new ShelfSection(
                    area,
                    plan.shelfFronts.stream()
                            .filter(front -> area.box().contains(front.stand()))
                            .toList());
            sections.add(section);
            bookcases.addAll(section.bookcases);
        }
        bookcases.forEach(bookcase -> bookcase.shelves.forEach(this::fill));
    }

    /** Takes a book from its shelf, or from where it lies. */
    void take(Book book) {
        strays.remove(book);
        if (book.shelf != null) {
            book.shelf.take(book);
        }
    }

    void leaveLying(Book book, Vec where) {
        take(book);
        book.position = where;
        strays.add(book);
    }

    /** Inserts a book at a random place in a bookcase, and returns whether it fitted. */
    boolean shelveAnywhere(Book book, Bookcase bookcase) {
        return bookcase.shelves.stream()
                .anyMatch(
                        shelf -> shelf.shelve(book, random.nextInt(shelf.books().size() + 1)));
    }

    /** Puts a book in order on its own shelf, and returns whether that was possible. */
    boolean shelveInOrder(Book book) {
        return fits(book) && book.home.shelve(book, book.home.placeFor(book).orElseThrow());
    }

    boolean fits(Book book) {
        return book.home.hasRoomFor(book) && book.home.placeFor(book).isPresent();
    }

    /** Puts a book in order on its own shelf, and drops any misplaced books that were in its way. */
    void forceIn(Book book) {
        Shelf shelf = book.home;
        Vec floor = shelf.bookcase.front.stand();
        shelf.books().stream().filter(other -> other.home != shelf).toList().forEach(other -> leaveLying(other, floor));
        shelf.shelve(book, (int) shelf.books().stream()
                .filter(other -> Book.inOrder(other, book))
                .count());
        while (!book.isInOrder()) {
            leaveLying(requireNonNull(Book.inOrder(book.left, book) ? book.right : book.left), floor);
        }
    }

    /** Resets the library for a new day: every book that nobody holds goes back to its shelf. */
    void tidy(List<Book> inHand) {
        catalogue.forEach(this::take);
        catalogue.stream().filter(book -> !inHand.contains(book)).forEach(this::shelveInOrder);
    }

    /** Returns the nearest of a few random bookcases, so that patrons spread out without walking far. */
    Bookcase bookcaseNear(Vec point) {
        Stream<Bookcase> few = Stream.generate(() -> bookcases.get(random.nextInt(bookcases.size())))
                .limit(sections.size() + 1);
        return point.nearest(few, bookcase -> bookcase.front.stand()).orElseThrow();
    }

    private void fill(Shelf shelf) {
        for (int width = random.nextInt(6, 17); width + SPARE <= shelf.gap(); width = random.nextInt(6, 17)) {
            Book book = new Book(catalogue.size() + 1, width, shelf, random);
            catalogue.add(book);
            shelf.shelve(book, shelf.books().size());
        }
    }
}
