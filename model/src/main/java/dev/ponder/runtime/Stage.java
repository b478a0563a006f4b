package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.former.plan.PlanNode;
import dev.ponder.former.score.Facts;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A task of a plan that has started and not ended, and what its run has come to so far. It is reused for the next at its depth. */
final class Stage {
    private final BitSet failed = new BitSet();
    private final BitSet closed = new BitSet();
    private final BitSet opened = new BitSet();
    private List<PlanNode> siblings = List.of();
    private int index;
    private @Nullable Routine routine;
    private double elapsed;
    private int attempt;
    private long attemptFrame;

    /** Says where in a plan it is, which changes in mid-run when the rest is planned again or the design is swapped. */
    void place(List<PlanNode> newSiblings, int newIndex, Blueprint blueprint) {
        siblings = newSiblings;
        index = newIndex;
        routine = blueprint.routine(node().task());
    }

    void begin(long frame) {
        elapsed = 0;
        attempt = 1;
        attemptFrame = frame;
        failed.clear();
    }

    List<PlanNode> siblings() {
        return siblings;
    }

    int index() {
        return index;
    }

    PlanNode node() {
        return siblings.get(index);
    }

    Routine routine() {
        return requireNonNull(routine);
    }

    void age(double seconds) {
        elapsed += seconds;
    }

    boolean isOverdue() {
        return elapsed + History.INSTANT >= routine().timeout();
    }

    int attempt() {
        return attempt;
    }

    boolean hasAttemptsLeft() {
        int attempts = routine().task().method().attempts();
        return attempts == 0 || attempt < attempts;
    }

    boolean beganAttemptIn(long frame) {
        return attemptFrame == frame;
    }

    void beginAttempt(long frame) {
        attempt++;
        attemptFrame = frame;
    }

    /** Returns the option that an abstract task has taken. */
    Routine option() {
        return routine().parts().get(optionPosition());
    }

    /** Counts the option in hand as failed, and returns all that may not be taken now. One that has just opened again may. */
    Set<Integer> ruleOutOption(Facts own, @Nullable Facts target) {
        failed.set(optionPosition());
        if (seesOpening(own, target, true)) {
            failed.andNot(opened);
        }
        return failed.stream().boxed().collect(Collectors.toSet());
    }

    void forgetFailures() {
        failed.clear();
    }

    /** Notes how the earlier options stand as one is taken. Only a change from that calls for going back. */
    void watchEarlierOptions(Facts own, @Nullable Facts target) {
        closed.clear();
        seesOpening(own, target, false);
    }

    /**
     * Returns whether it preempts, and the conditions of an earlier option have turned from false to true.
     *
     * @param free whether it may go back now; if not, an opening is kept for when it may
     */
    boolean seesOpening(Facts own, @Nullable Facts target, boolean free) {
        if (!routine().preempts()) {
            return false;
        }
        opened.clear();
        for (int option = 0; option < optionPosition(); option++) {
            if (!routine().parts().get(option).isOpen(own, target)) {
                closed.set(option);
            } else if (free && closed.get(option)) {
                closed.clear(option);
                opened.set(option);
            }
        }
        return !opened.isEmpty();
    }

    /** Returns every option but the openings that it last saw. */
    Set<Integer> allButOpenings() {
        return IntStream.range(0, routine().parts().size())
                .filter(option -> !opened.get(option))
                .boxed()
                .collect(Collectors.toSet());
    }

    private int optionPosition() {
        return node().children().get(0).position();
    }
}
