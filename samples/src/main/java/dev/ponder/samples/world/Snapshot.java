package dev.ponder.samples.world;

import java.util.List;

/**
 * A world at one moment, as the window shows it.
 *
 * @param props drawn under the figures
 * @param effects drawn over them
 */
public record Snapshot(double time, List<Figure> figures, Artwork props, Artwork effects) {}
