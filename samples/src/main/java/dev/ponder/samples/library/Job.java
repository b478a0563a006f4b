package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of a mission's jobs: shelve, sort, weed or pick up a few books in one area. */
final class Job {
    enum Kind {
        SHELVE("Shelve", "take each from the rover to its place"),
        SORT("Sort", "move each to its right place"),
        WEED("Weed", "take each from its shelf to the rover"),
        PICK_UP("Pick up", "take each to the rover");

        final String verb;
        final String how;

        Kind(String verb, String how) {
            this.verb = verb;
            this.how = how;
        }

        boolean endsOnShelf() {
            return this == SHELVE || this == SORT;
        }
    }

    enum Result {
        OPEN,
        DONE,
        FAILED
    }

    final Kind kind;
    final FloorPlan.Area area;
    final int count;
    final Color colour;
    /** The books that remain to be done, once it has begun. */
    final List<Book> books = new ArrayList<>();

    Result result = Result.OPEN;

    private final @Nullable ShelfSection section;

    /** Makes a random job of a kind that suits the area. */
    Job(FloorPlan.Area area, Color colour, BookCollection collection, RandomGenerator random) {
        this.area = area;
        this.colour = colour;
        section = collection.sections.stream()
                .filter(each -> each.area.name().equals(area.name()))
                .findFirst()
                .orElse(null);
        kind = section == null
                ? Kind.PICK_UP
                : List.of(Kind.SHELVE, Kind.SORT, Kind.WEED).get(random.nextInt(3));
        count = random.nextInt(2, 5);
    }

    String task() {
        return kind.verb + " " + count + " books";
    }

    String title() {
        return task() + (section == null ? " at " : " in ") + area.name();
    }

    /** Chooses its books: first those that patrons misplaced, then enough from the shelves to make up the count. */
    void begin(BookCollection collection, Rover rover, RandomGenerator random) {
        Stream<Book> mess = switch (kind) {
            case PICK_UP -> collection.strays.stream().filter(book -> area.box().contains(book.position));
            case SORT ->
                requireNonNull(section)
                        .books()
                        .filter(book ->
                                book.shelf != book.home && book.home.bookcase.section == section && !book.isInOrder());
            case SHELVE, WEED -> Stream.empty();
        };
        mess.limit(count).forEach(books::add);
        ShelfSection source = requireNonNullElse(section, collection.sections.get(0));
        List<Book> spare = new ArrayList<>(
                source.books().filter(book -> book.shelf == book.home).toList());
        while (books.size() < count && !spare.isEmpty()) {
            Book book = spare.remove(random.nextInt(spare.size()));
            books.add(book);
            switch (kind) {
                case SHELVE -> {
                    collection.take(book);
                    rover.cargo.add(book);
                }
                case SORT -> misplace(book, collection, random);
                case PICK_UP ->
                    collection.leaveLying(
                            book,
                            area.box()
                                    .centre()
                                    .plus(random.nextDouble(-1.3, 1.3), random.nextBoolean() ? 0.35 : -0.35));
                case WEED -> {}
            }
        }
        books.forEach(book -> book.reserved = true);
    }

    /** Removes the books that are where they should be, and returns whether none is left. */
    boolean removeFinishedBooks(Rover rover) {
        for (Book book : List.copyOf(books)) {
            if (kind.endsOnShelf() ? book.isInOrder() : rover.cargo.contains(book)) {
                book.reserved = false;
                books.remove(book);
            }
        }
        return books.isEmpty();
    }

    void end(Result result) {
        this.result = result;
        books.forEach(book -> book.reserved = false);
        books.clear();
    }

    private static void misplace(Book book, BookCollection collection, RandomGenerator random) {
        List<Bookcase> bookcases = new ArrayList<>(book.home.bookcase.section.bookcases);
        bookcases.remove(book.home.bookcase);
        while (!bookcases.isEmpty()) {
            collection.take(book);
            if (collection.shelveAnywhere(book, bookcases.remove(random.nextInt(bookcases.size())))
                    && !book.isInOrder()) {
                return;
            }
        }
        collection.leaveLying(book, book.home.bookcase.front.stand());
    }
}
