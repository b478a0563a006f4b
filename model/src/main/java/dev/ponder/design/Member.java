package dev.ponder.design;

/** A part of a score group: a consideration, a nested group, or a use of a shared entry. */
public sealed interface Member extends Named permits Consideration, Group, Use {
    /** Returns its share in a {@code mean} or {@code sum}. */
    double weight();

    boolean muted();

    Member withName(String name);

    Member withWeight(double weight);

    Member withMuted(boolean muted);
}
