package dev.ponder.samples.library;

import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A book. On a shelf it knows its two neighbours, which is all that it takes to tell whether it is in order. */
final class Book {
    private static final double PAGES_PER_SECOND = 12;

    /** The options of the design's {@code book} input. */
    enum Appeal {
        NONE,
        DULL,
        DECENT,
        GRIPPING,
        FINISHED
    }

    /** Its place in the order of the whole library. */
    final int number;
    /** In centimetres, as a row's is. */
    final int width;

    final Shelf home;
    final Color cover;

    /** The row that it stands in, if it is on a shelf. */
    @Nullable
    Shelf row;
    /** At the end of a row, a neighbour is in the next row or stack that has any books. */
    @Nullable
    Book left;

    @Nullable
    Book right;
    /** Where it is, if it is lying about. */
    Vec position = Vec.ZERO;
    /** Patrons leave alone a book that the job in hand is about. */
    boolean reserved;

    private final Appeal appeal;
    private final int pages;
    private double pagesRead;

    Book(int number, int width, Shelf home, RandomGenerator random) {
        this.number = number;
        this.width = width;
        this.home = home;
        cover = LibraryScenery.COVERS.get(random.nextInt(LibraryScenery.COVERS.size()));
        appeal = List.of(Appeal.DULL, Appeal.DECENT, Appeal.DECENT, Appeal.GRIPPING)
                .get(random.nextInt(4));
        pages = 60 + 10 * width;
    }

    /** Returns whether one may stand to the left of the other. Anything may stand next to nothing. */
    static boolean inOrder(@Nullable Book first, @Nullable Book second) {
        return first == null || second == null || first.number < second.number;
    }

    /** The neighbour check. */
    boolean isInOrder() {
        return row != null && row.stack.section == home.stack.section && inOrder(left, this) && inOrder(this, right);
    }

    String label() {
        return "no. " + number;
    }

    Appeal appeal() {
        return pagesRead >= pages ? Appeal.FINISHED : appeal;
    }

    void startAfresh() {
        pagesRead = 0;
    }

    void read(double seconds) {
        pagesRead += seconds * PAGES_PER_SECOND;
    }

    String bookmark() {
        return "page " + (int) (1 + pagesRead) + " of " + pages;
    }
}
