package dev.ponder.editor.simulation;

import java.util.List;

/**
 * What one run came to. Goals go by their position among the tasks.
 *
 * @param time the seconds spent in each goal
 * @param idle the seconds spent in none
 * @param starts how often each goal was taken up
 */
public record RunResult(int seed, List<Double> time, double idle, List<Long> starts, List<Breach> breaches) {}
