package dev.ponder.design;

/** A change to an input that the planner expects a task to make, as in a GOAP action. */
public sealed interface Effect permits InputEffect, FormulaEffect {
    /** Returns it as it is typed: "wood += 1". */
    String text();
}
