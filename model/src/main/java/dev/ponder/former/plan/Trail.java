package dev.ponder.former.plan;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The starts and ends of a plan's tasks, in order. A backward search adds each in front of the later ones.
 *
 * @param at a start, or the task that ends
 * @param option for the end of an abstract task, the option that it took
 */
record Trail(Agenda at, int option, int length, @Nullable Trail later) {
    static Trail of(Agenda at, int option, @Nullable Trail later) {
        return new Trail(at, option, later == null ? 1 : later.length + 1, later);
    }

    List<Trail> all() {
        return Stream.iterate(this, Objects::nonNull, Trail::later).toList();
    }

    boolean isStart() {
        return at.kind == Agenda.Kind.START;
    }
}
