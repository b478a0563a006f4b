package dev.ponder.runtime;

import dev.ponder.agent.InputStore;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** The blackboard of an agent or of one of its targets. Each input keeps its value until it is set again. */
abstract sealed class Knowledge permits Agent, Target {
    private final InputStore store;

    Knowledge(InputStore store) {
        this.store = store;
    }

    /** Sets a number. NaN is unknown, and infinity an ordinary value: the distance to an enemy when there is none. */
    public void set(Handle<Double> input, double number) {
        store.set(input.binding, 0, number);
    }

    /** Sets a boolean. */
    public void set(Handle<Boolean> input, boolean on) {
        store.set(input.binding, 0, on ? 1 : 0);
    }

    /** Sets a choice; null is unknown. */
    public <E extends Enum<E>> void set(Handle<E> input, @Nullable E option) {
        store.set(input.binding, 0, option == null ? Double.NaN : input.binding.options[option.ordinal()]);
    }

    /** Sets a choice by the name of its option, in any letter case; null is unknown. */
    public void set(Handle<String> input, @Nullable String option) {
        int position = option == null ? -1 : Names.indexOf(input.binding.input.options(), option);
        if (option != null && position < 0) {
            throw new IllegalArgumentException(
                    "input " + Names.quoted(input.name()) + " has no option " + Names.quoted(option));
        }
        store.set(input.binding, 0, option == null ? Double.NaN : position);
    }

    /** Sets a vector of size 2. */
    public void set(Handle<double[]> input, double x, double y) {
        requireSize(input, 2);
        store.set(input.binding, 0, x);
        store.set(input.binding, 1, y);
    }

    /** Sets a vector of size 3. */
    public void set(Handle<double[]> input, double x, double y, double z) {
        requireSize(input, 3);
        store.set(input.binding, 0, x);
        store.set(input.binding, 1, y);
        store.set(input.binding, 2, z);
    }

    /** Makes an input of any type unknown, so that every consideration which reads it scores 0. */
    public void setUnknown(Handle<?> input) {
        for (int i = 0; i < input.binding.input.width(); i++) {
            store.set(input.binding, i, Double.NaN);
        }
    }

    private static void requireSize(Handle<?> input, int size) {
        int width = input.binding.input.width();
        if (width != size) {
            throw new IllegalArgumentException("input " + Names.quoted(input.name()) + " is a vector of " + width
                    + " numbers, but was given " + size);
        }
    }
}
