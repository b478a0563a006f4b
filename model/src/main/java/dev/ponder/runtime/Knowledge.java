package dev.ponder.runtime;

import dev.ponder.design.Input;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Layout;
import dev.ponder.text.Names;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The inputs of an agent or of one of its targets. Each keeps its value until it is set again. */
abstract sealed class Knowledge permits Agent, Target {
    private final Brain<?> owner;
    private final boolean ofTarget;
    /** The slots that the game has set. The others take a new design's defaults. */
    private BitSet given = new BitSet();

    private Blueprint blueprint;
    private Facts facts;

    Knowledge(Brain<?> owner, boolean ofTarget, Facts facts) {
        this.owner = owner;
        this.ofTarget = ofTarget;
        this.facts = facts;
        blueprint = owner.blueprint();
    }

    /** Sets a number. NaN is unknown, and infinity an ordinary value: the distance to an enemy when there is none. */
    public void set(Handle<Double> input, double number) {
        store(slot(input), number);
    }

    /** Sets a boolean. */
    public void set(Handle<Boolean> input, boolean on) {
        store(slot(input), on ? 1 : 0);
    }

    /** Sets a choice; null is unknown. */
    public <E extends Enum<E>> void set(Handle<E> input, @Nullable E option) {
        store(slot(input), option == null ? Double.NaN : input.options[option.ordinal()]);
    }

    /** Sets a vector of size 2. */
    public void set(Handle<double[]> input, double x, double y) {
        int slot = vectorSlot(input, 2);
        store(slot, x);
        store(slot + 1, y);
    }

    /** Sets a vector of size 3. */
    public void set(Handle<double[]> input, double x, double y, double z) {
        int slot = vectorSlot(input, 3);
        store(slot, x);
        store(slot + 1, y);
        store(slot + 2, z);
    }

    /** Makes an input of any type unknown, so that every consideration which reads it scores 0. */
    public void setUnknown(Handle<?> input) {
        int slot = slot(input);
        for (int i = 0; i < input.width; i++) {
            store(slot + i, Double.NaN);
        }
    }

    /** Returns its values as the brain's design lays them out. They move over on demand, as a game may still hold a removed target. */
    Facts facts() {
        if (blueprint != owner.blueprint()) {
            moveTo(owner.blueprint());
        }
        return facts;
    }

    abstract Facts defaults(Layout layout);

    private void moveTo(Blueprint next) {
        Layout from = blueprint.scorer().layout();
        Layout to = next.scorer().layout();
        Facts moved = defaults(to);
        BitSet stillGiven = new BitSet();
        for (Input input : next.design().inputs()) {
            Input was = blueprint.scorer().catalog().input(input.name());
            if (was != null && was.belongsToTarget() == ofTarget && given.get(from.slot(was))) {
                to.put(moved, input, from.get(facts, was));
                stillGiven.set(to.slot(input));
            }
        }
        blueprint = next;
        facts = moved;
        given = stillGiven;
    }

    private void store(int slot, double number) {
        facts().set(slot, number);
        given.set(slot);
    }

    private int vectorSlot(Handle<?> input, int size) {
        if (input.width != size) {
            throw new IllegalArgumentException("input %s is a vector of %s numbers, but was given %s"
                    .formatted(Names.quoted(input.name()), input.width, size));
        }
        return slot(input);
    }

    private int slot(Handle<?> input) {
        if (input.brain != owner) {
            throw new IllegalArgumentException(
                    "the handle for " + Names.quoted(input.name()) + " came from another brain");
        }
        if (input.ofTarget != ofTarget) {
            throw new IllegalArgumentException("input " + Names.quoted(input.name()) + " is set on "
                    + (ofTarget ? "an agent, not on a target" : "a target, not on an agent"));
        }
        return input.slot;
    }
}
