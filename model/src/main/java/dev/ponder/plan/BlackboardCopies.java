package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledDesign;
import dev.ponder.score.Blackboard;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Copies of an agent's blackboard and of the targets that a plan may use, each target in a numbered slot. The goal's is in slot
 * 0. A copy asks its original for a predicate or a sensor when that is first needed. The memory is reused.
 */
final class BlackboardCopies {
    final Blackboard own;

    private final CompiledDesign design;
    private final Blackboard defaults;
    private Blackboard[] copies = {};
    private @Nullable Blackboard[] originals = {};
    private @Nullable Blackboard ownOriginal;
    private int size;

    BlackboardCopies(CompiledDesign design) {
        this.design = design;
        own = Blackboard.ofAgent(design);
        own.answerWith(asked -> requireNonNull(ownOriginal).get(asked));
        defaults = own.newTarget(design, "", "");
    }

    /** Starts afresh. It takes the other targets too if a formula goes over them. */
    void copy(Blackboard agent, @Nullable Blackboard goalTarget) {
        ownOriginal = agent;
        own.copyValues(agent);
        size = 0;
        add(goalTarget);
        if (design.lookups().rulesReadAllTargets()) {
            own.truncateTargets(0);
            for (int i = 0; i < agent.targets().size(); i++) {
                Blackboard target = agent.targets().get(i);
                own.add(board(target == goalTarget ? 0 : add(target)));
            }
        }
    }

    /** Takes the originals' values again, and keeps the slots. */
    void copyAgain() {
        own.copyValues(requireNonNull(ownOriginal));
        for (int slot = 0; slot < size; slot++) {
            copyValues(slot);
        }
    }

    void save(StateWriter out) {
        saveValues(own, out);
        out.integer(size);
        for (int slot = 0; slot < size; slot++) {
            out.target(originals[slot]);
            out.flag(copies[slot].isGone());
            saveValues(copies[slot], out);
        }
        out.integers(
                own.targets().stream().mapToInt(Arrays.asList(copies)::indexOf).toArray());
    }

    void restore(StateReader in, Blackboard agent, @Nullable Blackboard goalTarget) {
        ownOriginal = agent;
        restoreValues(own, in);
        size = 0;
        for (int left = in.count(5); left > 0; left--) {
            Blackboard original = in.board();
            in.require(size == 0 ? original == goalTarget : original != null, "a search lacks a target");
            Blackboard copy = board(add(original));
            copy.setGone(in.flag());
            restoreValues(copy, in);
        }
        in.require(size > 0, "a search lacks its goal's target");
        own.truncateTargets(0);
        for (int slot : in.indices(size)) {
            own.add(copies[slot]);
        }
    }

    private static void saveValues(Blackboard board, StateWriter out) {
        for (int slot = 0; slot < board.size(); slot++) {
            out.number(board.peek(slot));
        }
    }

    private static void restoreValues(Blackboard board, StateReader in) {
        for (int slot = 0; slot < board.size(); slot++) {
            board.set(slot, in.number());
        }
    }

    boolean areOf(Blackboard agent, @Nullable Blackboard goalTarget) {
        return agent == ownOriginal && goalTarget == originals[0];
    }

    /** Returns the new slot. */
    int add(@Nullable Blackboard original) {
        int slot = size++;
        if (slot == copies.length) {
            grow();
        }
        originals[slot] = original;
        copyValues(slot);
        return slot;
    }

    /** Returns the slot of a target, which gets one if it has none. Null stands for the goal's. */
    int slotOf(@Nullable Blackboard original) {
        for (int slot = 0; slot < size; slot++) {
            if (original == null || originals[slot] == original) {
                return slot;
            }
        }
        return add(original);
    }

    int size() {
        return size;
    }

    /** Returns how many numbers a target has. */
    int targetSize() {
        return defaults.size();
    }

    @Nullable
    Blackboard original(int slot) {
        return originals[slot];
    }

    /** Returns the copy in a slot, or null for the target of a goal that has none. */
    @Nullable
    Blackboard target(int slot) {
        return originals[slot] == null ? null : copies[slot];
    }

    /** Returns where a slot's numbers are, even if it holds no target. */
    Blackboard board(int slot) {
        return copies[slot];
    }

    private void copyValues(int slot) {
        Blackboard original = originals[slot];
        copies[slot].copyValues(original == null ? defaults : original);
    }

    private void grow() {
        int before = copies.length;
        copies = Arrays.copyOf(copies, 2 * before + 1);
        originals = Arrays.copyOf(originals, copies.length);
        for (int i = before; i < copies.length; i++) {
            int slot = i;
            copies[slot] = own.newTarget(design, "", "");
            copies[slot].answerWith(asked -> requireNonNull(originals[slot]).get(asked));
        }
    }
}
