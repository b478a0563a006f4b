package dev.ponder.samples.library;

import dev.ponder.samples.world.Drawable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bookcase with two shelves. The sort order runs through them from the top, and on into the next bookcase. */
final class Bookcase {
    final ShelfSection section;
    final FloorPlan.Spot front;
    final List<Shelf> shelves = List.of(new Shelf(this), new Shelf(this));

    private final @Nullable Bookcase previous;
    private @Nullable Bookcase next;
    private @Nullable Drawable picture;

    Bookcase(ShelfSection section, FloorPlan.Spot front, @Nullable Bookcase previous) {
        this.section = section;
        this.front = front;
        this.previous = previous;
        if (previous != null) {
            previous.next = this;
        }
    }

    @Nullable
    Shelf shelfBefore(Shelf shelf) {
        int index = shelves.indexOf(shelf);
        return index > 0 ? shelves.get(index - 1) : previous == null ? null : previous.shelves.get(shelves.size() - 1);
    }

    @Nullable
    Shelf shelfAfter(Shelf shelf) {
        int index = shelves.indexOf(shelf);
        return index < shelves.size() - 1 ? shelves.get(index + 1) : next == null ? null : next.shelves.get(0);
    }

    Stream<Book> books() {
        return shelves.stream().flatMap(shelf -> shelf.books().stream());
    }

    void changed() {
        picture = null;
    }

    Drawable picture() {
        if (picture == null) {
            picture = LibraryProps.bookcase(this);
        }
        return picture;
    }
}
