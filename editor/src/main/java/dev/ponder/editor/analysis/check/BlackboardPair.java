package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/** The blackboards of a character and of the one target that it is thinking about. */
record BlackboardPair(Blackboard own, @Nullable Blackboard target) {
    Blackboard holding(InputSlots slots) {
        return slots.ofTarget ? requireNonNull(target) : own;
    }
}
