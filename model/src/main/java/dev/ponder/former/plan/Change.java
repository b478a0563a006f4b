package dev.ponder.former.plan;

import java.util.List;

/**
 * What the end of a task does to one input.
 *
 * @param numbers the input's new value, or the one amount that is added
 */
record Change(int input, Kind kind, List<Double> numbers) {
    /** After {@code FORGET} nothing is known of the input but what the task promises. */
    enum Kind {
        SET,
        ADD,
        FORGET
    }

    double amount() {
        return numbers.get(0);
    }

    /** Returns the one change that does this and then another, neither of which forgets. */
    Change then(Change later) {
        return later.kind == Kind.SET ? later : new Change(input, kind, List.of(amount() + later.amount()));
    }
}
