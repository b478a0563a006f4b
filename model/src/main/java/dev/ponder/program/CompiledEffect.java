package dev.ponder.program;

/**
 * What the end of a task is predicted to do to one input. An input that is known only to meet a {@code post} is set to NaN.
 *
 * @param adds whether the value is added to the input, and not set
 * @param value a constant, as wide as the input
 */
public record CompiledEffect(CompiledInput input, boolean adds, Expression value) {}
