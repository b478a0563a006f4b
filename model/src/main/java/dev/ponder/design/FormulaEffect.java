package dev.ponder.design;

/** An effect that is written as text, whose value may be any formula. */
public record FormulaEffect(String text) implements Effect {}
