package dev.ponder.design;

/** A precondition, running condition or postcondition of a task. */
public sealed interface Condition permits InputCondition, FormulaCondition {
    /** Returns it as a formula. */
    String text();

    /** Returns it for a message. */
    String label();
}
