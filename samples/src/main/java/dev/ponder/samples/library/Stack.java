package dev.ponder.samples.library;

import dev.ponder.samples.world.Artwork;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One bay of a bookcase. The order runs through its rows from the top, and on into the next stack. */
final class Stack {
    final Section section;
    final FloorPlan.Spot front;
    final List<Row> rows = List.of(new Row(this), new Row(this));

    private final @Nullable Stack previous;
    private @Nullable Stack next;
    private @Nullable Artwork picture;

    Stack(Section section, FloorPlan.Spot front, @Nullable Stack previous) {
        this.section = section;
        this.front = front;
        this.previous = previous;
        if (previous != null) {
            previous.next = this;
        }
    }

    @Nullable
    Row rowBefore(Row row) {
        int index = rows.indexOf(row);
        return index > 0 ? rows.get(index - 1) : previous == null ? null : previous.rows.get(rows.size() - 1);
    }

    @Nullable
    Row rowAfter(Row row) {
        int index = rows.indexOf(row);
        return index < rows.size() - 1 ? rows.get(index + 1) : next == null ? null : next.rows.get(0);
    }

    Stream<Book> books() {
        return rows.stream().flatMap(row -> row.books().stream());
    }

    void changed() {
        picture = null;
    }

    Artwork picture() {
        if (picture == null) {
            picture = Props.stack(this);
        }
        return picture;
    }
}
