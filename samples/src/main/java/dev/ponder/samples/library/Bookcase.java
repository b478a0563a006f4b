package dev.ponder.samples.library;

import dev.ponder.samples.world.Drawable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One bay of a bookcase. The order runs through its rows from the top, and on into the next stack. */
final class Bookcase {
    final ShelfSection section;
    final FloorPlan.Spot front;
    final List<Shelf> rows = List.of(new Shelf(this), new Shelf(this));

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
    Shelf rowBefore(Shelf row) {
        int index = rows.indexOf(row);
        return index > 0 ? rows.get(index - 1) : previous == null ? null : previous.rows.get(rows.size() - 1);
    }

    @Nullable
    Shelf rowAfter(Shelf row) {
        int index = rows.indexOf(row);
        return index < rows.size() - 1 ? rows.get(index + 1) : next == null ? null : next.rows.get(0);
    }

    Stream<Book> books() {
        return rows.stream().flatMap(row -> row.books().stream());
    }

    void changed() {
        picture = null;
    }

    Drawable picture() {
        if (picture == null) {
            picture = LibraryProps.stack(this);
        }
        return picture;
    }
}
