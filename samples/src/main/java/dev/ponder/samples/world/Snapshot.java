package dev.ponder.samples.world;

import java.util.List;

/**
 * A world at one moment, as the window shows it.
 *
 * @param props whatever comes and goes, other than the characters
 */
public record Snapshot(double time, List<Figure> figures, Artwork props) {}
