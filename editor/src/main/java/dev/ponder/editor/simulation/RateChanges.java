package dev.ponder.editor.simulation;

import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The drift and the rates of one tick. All are worked out before any is applied. */
final class RateChanges {
    private static final class Change {
        Rate rate;
        Blackboard board;

        @Nullable
        Blackboard target;

        @Nullable
        Blackboard goalTarget;

        double amount;
        boolean cutShort;

        Change(Rate rate, Blackboard board) {
            this.rate = rate;
            this.board = board;
        }
    }

    private final Blackboard own;
    private final InputWriter writer;
    private final List<Change> changes = new ArrayList<>();
    private int size;
    private int applied;

    RateChanges(Blackboard own, InputWriter writer) {
        this.own = own;
        this.writer = writer;
    }

    void add(Rate rate, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        Blackboard board = InputWriter.owner(rate.input(), rate.ofGoalTarget(), own, target, goalTarget);
        if (board == null) {
            return;
        }
        if (size == changes.size()) {
            changes.add(new Change(rate, board));
        }
        Change change = changes.get(size++);
        change.rate = rate;
        change.board = board;
        change.target = target;
        change.goalTarget = goalTarget;
    }

    /** Applies and forgets them. One that is unknown or infinite changes nothing. */
    void apply(double seconds) {
        for (int i = 0; i < size; i++) {
            Change change = changes.get(i);
            change.amount = seconds
                    * ExpressionEvaluator.component(change.rate.perSecond(), 0, own, change.target, change.goalTarget);
        }
        for (int i = 0; i < size; i++) {
            Change change = changes.get(i);
            int slot = change.rate.input().slot();
            if (Double.isFinite(change.amount)) {
                change.board.set(slot, change.board.get(slot) + change.amount);
            }
        }
        // Only now, as a drift and a rate may pull in opposite directions at the end of a range.
        for (int i = 0; i < size; i++) {
            Change change = changes.get(i);
            double unbounded = change.board.get(change.rate.input().slot());
            writer.bound(change.board, change.rate.input());
            change.cutShort = change.board.get(change.rate.input().slot()) != unbounded;
        }
        applied = size;
        size = 0;
    }

    /** Returns whether the last tick would have taken one of the agent's inputs past an end of its range. */
    boolean pushedPastEnd(int slot) {
        for (int i = 0; i < applied; i++) {
            Change change = changes.get(i);
            if (change.cutShort && change.board == own && change.rate.input().slot() == slot) {
                return true;
            }
        }
        return false;
    }
}
