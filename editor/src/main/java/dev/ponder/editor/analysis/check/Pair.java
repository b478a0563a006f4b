package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.former.score.Facts;
import org.jspecify.annotations.Nullable;

/** The facts of a character and of the one target that it is thinking about. */
record Pair(Facts own, @Nullable Facts target) {
    Facts holding(Slots slots) {
        return slots.ofTarget ? requireNonNull(target) : own;
    }
}
