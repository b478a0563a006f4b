package dev.ponder.samples.library;

import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.util.List;
import java.util.random.RandomGenerator;

/** A book that is off the shelves: in someone's hand, or lying about. */
final class Book {
    private static final double PAGES_PER_SECOND = 12;

    /** The options of the design's {@code book} input. */
    enum Appeal {
        NONE,
        DULL,
        DECENT,
        GRIPPING
    }

    final String id;
    final Color cover;
    final Appeal appeal;
    Vec position = Vec.ZERO;
    private final int pages;
    private double pagesRead;

    Book(int number, RandomGenerator random) {
        id = "book-" + number;
        cover = Scenery.COVERS.get(random.nextInt(Scenery.COVERS.size()));
        appeal = List.of(Appeal.DULL, Appeal.DECENT, Appeal.DECENT, Appeal.GRIPPING)
                .get(random.nextInt(4));
        pages = 10 * (12 + random.nextInt(13));
    }

    void read(double seconds) {
        pagesRead += seconds * PAGES_PER_SECOND;
    }

    boolean isFinished() {
        return pagesRead >= pages;
    }

    String bookmark() {
        return "page " + (int) (1 + pagesRead) + " of " + pages;
    }
}
