package dev.ponder.design;

/** An entry of one of the design's lists. Text that the file leaves out is empty. */
public interface Named {
    String name();

    String note();

    /** Returns where the editor files it, such as "Combat/Melee". */
    default String folder() {
        return "";
    }

    /** Returns its name for display, or a substitute if it has none. */
    default String label() {
        return name();
    }
}
