package dev.ponder.design;

/**
 * A step or an option.
 *
 * @param args JSON text that replaces the task's own; empty to keep those
 */
public record Call(String task, String args) {}
