package dev.ponder.former.plan;

/** A set of values: those that a condition accepts, or those that a promise leaves possible. */
sealed interface Allowed permits Interval, Options {
    /** Returns whether it has a value; an unknown one, NaN, it never has. */
    boolean contains(double value);

    /** Returns whether a value that is known only to keep that promise is surely in this set. */
    boolean isImpliedBy(Allowed promise);

    /** Returns whether it asks for at least as much as another. */
    boolean isWithin(Allowed other);

    Allowed and(Allowed other);

    boolean isEmpty();
}
