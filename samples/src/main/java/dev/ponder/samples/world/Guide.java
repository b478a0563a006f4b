package dev.ponder.samples.world;

import java.util.List;

/**
 * What a newcomer is told of a world.
 *
 * @param controls one line that names them, with " · " between
 * @param thingsToTry edits that show in the world within seconds of being sent
 */
public record Guide(String controls, List<String> thingsToTry) {}
