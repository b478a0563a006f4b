package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of a mission's jobs: something to do to a few books in one area. */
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
    /** The books that are still to be seen to, once it has begun. */
    final List<Book> books = new ArrayList<>();

    Result result = Result.OPEN;

    private final @Nullable ShelfSection section;

    /** Makes a random job of a kind that suits the area. */
    Job(FloorPlan.Area area, Color colour, Stock stock, RandomGenerator random) {
        this.area = area;
        this.colour = colour;
        section = stock.sections.stream()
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

    /** Chooses its books. It takes the patrons' own mess first, and makes up the number from the shelves. */
    void begin(Stock stock, Rover rover, RandomGenerator random) {
        Stream<Book> mess = switch (kind) {
            case PICK_UP -> stock.strays.stream().filter(book -> area.box().contains(book.position));
            case SORT ->
                requireNonNull(section)
                        .books()
                        .filter(book ->
                                book.row != book.home && book.home.stack.section == section && !book.isInOrder());
            case SHELVE, WEED -> Stream.empty();
        };
        mess.limit(count).forEach(books::add);
        ShelfSection source = requireNonNullElse(section, stock.sections.get(0));
        List<Book> spare = new ArrayList<>(
                source.books().filter(book -> book.row == book.home).toList());
        while (books.size() < count && !spare.isEmpty()) {
            Book book = spare.remove(random.nextInt(spare.size()));
            books.add(book);
            switch (kind) {
                case SHELVE -> {
                    stock.take(book);
                    rover.cargo.add(book);
                }
                case SORT -> misplace(book, stock, random);
                case PICK_UP ->
                    stock.leaveLying(
                            book,
                            area.box()
                                    .centre()
                                    .plus(random.nextDouble(-1.3, 1.3), random.nextBoolean() ? 0.35 : -0.35));
                case WEED -> {}
            }
        }
        books.forEach(book -> book.reserved = true);
    }

    /** Crosses off the books that are where they should be, and returns whether that is all of them. */
    boolean crossOff(Rover rover) {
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

    private static void misplace(Book book, Stock stock, RandomGenerator random) {
        List<Bookcase> stacks = new ArrayList<>(book.home.stack.section.stacks);
        stacks.remove(book.home.stack);
        while (!stacks.isEmpty()) {
            stock.take(book);
            if (stock.stuff(book, stacks.remove(random.nextInt(stacks.size()))) && !book.isInOrder()) {
                return;
            }
        }
        stock.leaveLying(book, book.home.stack.front.stand());
    }
}
