package dev.ponder.design;

/**
 * A step or an option.
 *
 * @param args JSON text that replaces the task's own; empty to keep those
 */
public record Subtask(String task, String args) {}
