package dev.ponder.design;

/** A condition that is written as a formula, which holds if it is true. */
public record FormulaCondition(String text) implements Condition {
    @Override
    public String label() {
        return text.strip();
    }
}
