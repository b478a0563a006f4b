package dev.ponder.design;

/** An entry of one of the design's lists. Text that the file leaves out is empty. */
public interface Named {
    String name();

    String note();

    /** Returns what it is called: its name, or what stands in for a missing one. */
    default String label() {
        return name();
    }
}
