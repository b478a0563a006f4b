package dev.ponder.program;

/**
 * A kind of target that the design declares or mentions.
 *
 * @param name its {@link Names#key}
 * @param capacity how many agents may claim one target of this kind
 */
public record CompiledKind(String name, int capacity, Defaults defaults) {}
