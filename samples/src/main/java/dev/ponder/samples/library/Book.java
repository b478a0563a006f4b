package dev.ponder.samples.library;

import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A book. On a shelf it links to its two neighbours, which is enough to tell whether it is in order. */
final class Book {
    private static final double PAGES_PER_SECOND = 12;

    /** The options of the design's {@code book} input. */
    enum Interest {
        NONE,
        DULL,
        DECENT,
        GRIPPING,
        FINISHED
    }

    /** Its position in the sort order of the whole library. */
    final int number;
    /** In centimetres. */
    final int width;

    final Shelf home;
    final Color cover;

    /** The shelf that it is on, or null. */
    @Nullable
    Shelf shelf;
    /** At the end of a shelf, the neighbour is on the next shelf or bookcase that has books. */
    @Nullable
    Book left;

    @Nullable
    Book right;
    /** Its position while it lies on a desk or the floor. */
    Vec position = Vec.ZERO;
    /** True while the current job needs it, so that patrons do not borrow it. */
    boolean reserved;

    private final Interest interest;
    private final int pages;
    private double pagesRead;

    Book(int number, int width, Shelf home, RandomGenerator random) {
        this.number = number;
        this.width = width;
        this.home = home;
        cover = LibraryScenery.COVERS.get(random.nextInt(LibraryScenery.COVERS.size()));
        interest = List.of(Interest.DULL, Interest.DECENT, Interest.DECENT, Interest.GRIPPING)
                .get(random.nextInt(4));
        pages = 60 + 10 * width;
    }

    /** Returns whether the two are in sort order. A missing neighbour always is. */
    static boolean inOrder(@Nullable Book first, @Nullable Book second) {
        return first == null || second == null || first.number < second.number;
    }

    /** Returns whether it is in its own section, and in order with both neighbours. */
    boolean isInOrder() {
        return shelf != null
                && shelf.bookcase.section == home.bookcase.section
                && inOrder(left, this)
                && inOrder(this, right);
    }

    String label() {
        return "no. " + number;
    }

    Interest interest() {
        return pagesRead >= pages ? Interest.FINISHED : interest;
    }

    void resetProgress() {
        pagesRead = 0;
    }

    void read(double seconds) {
        pagesRead += seconds * PAGES_PER_SECOND;
    }

    String bookmark() {
        return "page " + (int) (1 + pagesRead) + " of " + pages;
    }
}
