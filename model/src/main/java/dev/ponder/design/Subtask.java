package dev.ponder.design;

/**
 * A reference to a task, as a step of a sequence or an option of a selector.
 *
 * @param args JSON text that replaces the task's own; empty to keep those
 */
public record Subtask(String task, String args) {}
