package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** All the library's books: those on the shelves, and the strays that are lying about. */
final class Stock {
    /** Rows start with this many centimetres to spare, or more: enough for a thin book, and often not for a thick one. */
    private static final int SPARE = 8;

    final List<ShelfSection> sections = new ArrayList<>();
    final List<Bookcase> stacks = new ArrayList<>();
    final List<Book> strays = new ArrayList<>();

    private final List<Book> catalogue = new ArrayList<>();
    private final RandomGenerator random;

    Stock(FloorPlan plan, RandomGenerator random) {
        this.random = random;
        for (FloorPlan.Area area : plan.sections) {
            ShelfSection section = new ShelfSection(
                    area,
                    plan.shelfFronts.stream()
                            .filter(front -> area.box().contains(front.stand()))
                            .toList());
            sections.add(section);
            stacks.addAll(section.stacks);
        }
        stacks.forEach(stack -> stack.rows.forEach(this::fill));
    }

    /** Takes a book from its shelf, or from where it lies. */
    void take(Book book) {
        strays.remove(book);
        if (book.row != null) {
            book.row.take(book);
        }
    }

    void leaveLying(Book book, Vec where) {
        take(book);
        book.position = where;
        strays.add(book);
    }

    /** Pushes a book in anywhere in a stack, and returns whether it fitted. */
    boolean stuff(Book book, Bookcase stack) {
        return stack.rows.stream()
                .anyMatch(row -> row.shelve(book, random.nextInt(row.books().size() + 1)));
    }

    /** Puts a book in order in its own row, and returns whether it could be. */
    boolean slideIn(Book book) {
        return fits(book) && book.home.shelve(book, book.home.placeFor(book).orElseThrow());
    }

    boolean fits(Book book) {
        return book.home.hasRoomFor(book) && book.home.placeFor(book).isPresent();
    }

    /** Puts a book in order in its own row, and leaves on the floor any that were wrongly in its way. */
    void forceIn(Book book) {
        Shelf row = book.home;
        Vec floor = row.stack.front.stand();
        row.books().stream().filter(other -> other.home != row).toList().forEach(other -> leaveLying(other, floor));
        row.shelve(book, (int)
                row.books().stream().filter(other -> Book.inOrder(other, book)).count());
        while (!book.isInOrder()) {
            leaveLying(requireNonNull(Book.inOrder(book.left, book) ? book.right : book.left), floor);
        }
    }

    /** The night staff's work: every book goes home, except those in someone's hand. */
    void tidy(List<Book> inHand) {
        catalogue.forEach(this::take);
        catalogue.stream().filter(book -> !inHand.contains(book)).forEach(this::slideIn);
    }

    /** Returns the nearest of a few random stacks, so that people spread out but do not trek. */
    Bookcase stackNear(Vec point) {
        Stream<Bookcase> few =
                Stream.generate(() -> stacks.get(random.nextInt(stacks.size()))).limit(sections.size() + 1);
        return point.nearest(few, stack -> stack.front.stand()).orElseThrow();
    }

    private void fill(Shelf row) {
        for (int width = random.nextInt(6, 17); width + SPARE <= row.gap(); width = random.nextInt(6, 17)) {
            Book book = new Book(catalogue.size() + 1, width, row, random);
            catalogue.add(book);
            row.shelve(book, row.books().size());
        }
    }
}
