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

class StockTest {
    private static final Comparator<Book> BY_NUMBER = Comparator.comparingInt(book -> book.number);

    private static Stock stock(Random random) {
        return new Stock(new FloorPlan(7), random);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aWideBookDoesNotFitANarrowGap(long seed) {
        Random random = new Random(seed);
        Shelf row = stock(random).stacks.get(0).rows.get(0);
        List<Book> before = List.copyOf(row.books());
        int gap = row.gap();

        assertThat(row.shelve(new Book(0, gap + 1, row, random), 0)).isFalse();
        assertThat(row.books()).isEqualTo(before);
        assertThat(row.shelve(new Book(0, gap, row, random), 0)).isTrue();
        assertThat(row.gap()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theNeighbourCheckAgreesWithAFullSortAfterAnyRunOfTakesAndShelvings(long seed) {
        Random random = new Random(seed);
        Stock stock = stock(random);
        ShelfSection section = stock.sections.get(2);
        // So few books leave whole rows and stacks empty, and often come back into order.
        List<Book> inPlay = new ArrayList<>(section.books().toList());
        Collections.shuffle(inPlay, random);
        inPlay.subList(4 * (int) seed, inPlay.size()).forEach(stock::take);
        Set<Boolean> verdicts = new HashSet<>();
        for (int move = 0; move < 1000; move++) {
            Book book = inPlay.get(random.nextInt(4 * (int) seed));
            stock.take(book);
            switch (random.nextInt(10)) {
                case 0 -> stock.stuff(book, section.stacks.get(random.nextInt(section.stacks.size())));
                case 1, 2, 3 -> stock.slideIn(book);
                case 4, 5, 6 -> stock.forceIn(book);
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
    void aBookWhosePlaceIsTakenPushesTheStrangerOut() {
        Random random = new Random(1);
        Stock stock = stock(random);
        Shelf row = stock.stacks.get(3).rows.get(1);
        Book book = row.books().get(2);
        stock.take(book);
        Book stranger = new Book(9999, row.gap(), stock.stacks.get(70).rows.get(0), random);
        row.shelve(stranger, 0);

        assertThat(stock.slideIn(book)).isFalse();
        stock.forceIn(book);
        assertThat(stock.strays).containsExactly(stranger);
        assertThat(row.stack.section.isInOrder()).isTrue();
    }

    @Test
    void overnightEveryBookGoesHomeButThoseInHand() {
        Stock stock = stock(new Random(1));
        ShelfSection section = stock.sections.get(0);
        List<Book> before = section.books().toList();
        stock.take(before.get(0));
        stock.leaveLying(before.get(1), new Vec(5, 7));
        stock.take(before.get(2));
        stock.stuff(before.get(2), section.stacks.get(5));

        stock.tidy(List.of(before.get(0)));
        assertThat(section.books()).containsExactlyElementsOf(before.subList(1, before.size()));
        assertThat(stock.strays).isEmpty();
    }

    private static boolean isSorted(List<Book> books) {
        return books.equals(books.stream().sorted(BY_NUMBER).toList());
    }
}
