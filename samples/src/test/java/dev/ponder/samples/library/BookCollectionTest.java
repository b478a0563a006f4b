package dev.ponder.samples.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that shelves keep their order as books are taken and put back. */
class BookCollectionTest {
    private static final Comparator<Book> BY_NUMBER = Comparator.comparingInt(book -> book.number);

    private static BookCollection collection(Random random) {
        return new BookCollection(new FloorPlan(7), random);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aWideBookDoesNotFitANarrowGap(long seed) {
        Random random = new Random(seed);
        Shelf shelf = collection(random).bookcases.get(0).shelves.get(0);
        List<Book> before = List.copyOf(shelf.books());
        int gap = shelf.gap();

        assertThat(shelf.shelve(new Book(0, gap + 1, shelf, random), 0)).isFalse();
        assertThat(shelf.books()).isEqualTo(before);
        assertThat(shelf.shelve(new Book(0, gap, shelf, random), 0)).isTrue();
        assertThat(shelf.gap()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theNeighbourCheckAgreesWithAFullSortAfterAnyRunOfTakesAndShelvings(long seed) {
        Random random = new Random(seed);
        BookCollection collection = collection(random);
        ShelfSection section = collection.sections.get(2);
        // So few books leave whole shelves and bookcases empty, and often come back into order.
        List<Book> inPlay = new ArrayList<>(section.books().toList());
        Collections.shuffle(inPlay, random);
        inPlay.subList(4 * (int) seed, inPlay.size()).forEach(collection::take);
        Set<Boolean> verdicts = new HashSet<>();
        for (int move = 0; move < 1000; move++) {
            Book book = inPlay.get(random.nextInt(4 * (int) seed));
            collection.take(book);
            switch (random.nextInt(10)) {
                case 0 ->
                    collection.shelveAnywhere(book, section.bookcases.get(random.nextInt(section.bookcases.size())));
                case 1, 2, 3 -> collection.shelveInOrder(book);
                case 4, 5, 6 -> collection.forceIn(book);
                default -> {}
            }
            List<Book> standing = section.books().toList();
            verdicts.add(section.isInOrder());
            assertThat(section.isInOrder()).isEqualTo(isSorted(standing));
            for (int i = 0; i < standing.size(); i++) {
                assertThat(standing.get(i).isInOrder())
                        .isEqualTo(isSorted(standing.subList(Math.max(0, i - 1), Math.min(standing.size(), i + 2))));
            }
        }
        assertThat(verdicts).containsOnly(true, false);
    }

    @Test
    void aBookWhosePlaceIsTakenPushesTheMisplacedOneOut() {
        Random random = new Random(1);
        BookCollection collection = collection(random);
        Shelf shelf = collection.bookcases.get(3).shelves.get(1);
        Book book = shelf.books().get(2);
        collection.take(book);
        Book stranger =
                new Book(9999, shelf.gap(), collection.bookcases.get(70).shelves.get(0), random);
        shelf.shelve(stranger, 0);

        assertThat(collection.shelveInOrder(book)).isFalse();
        collection.forceIn(book);
        assertThat(collection.strays).containsExactly(stranger);
        assertThat(shelf.bookcase.section.isInOrder()).isTrue();
    }

    @Test
    void overnightEveryBookGoesHomeButThoseInHand() {
        BookCollection collection = collection(new Random(1));
        ShelfSection section = collection.sections.get(0);
        List<Book> before = section.books().toList();
        collection.take(before.get(0));
        collection.leaveLying(before.get(1), new Vec(5, 7));
        collection.take(before.get(2));
        collection.shelveAnywhere(before.get(2), section.bookcases.get(5));

        collection.tidy(List.of(before.get(0)));
        assertThat(section.books()).containsExactlyElementsOf(before.subList(1, before.size()));
        assertThat(collection.strays).isEmpty();
    }

    private static boolean isSorted(List<Book> books) {
        return books.equals(books.stream().sorted(BY_NUMBER).toList());
    }
}
