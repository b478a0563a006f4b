package dev.ponder.program;

/**
 * A response curve: a shape stretched between two scores.
 *
 * @param parameters the shape's numbers in the order of the design file. For points they are 1 if smooth and then each x
 *     and y; for a table, the score of each option; for iaus, the position of the form comes last
 */
public record CompiledCurve(CurveType type, double low, double high, double[] parameters) {}
