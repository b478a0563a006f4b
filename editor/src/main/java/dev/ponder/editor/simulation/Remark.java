package dev.ponder.editor.simulation;

import dev.ponder.design.Place;

/**
 * Something in a simulation that is likely a fault.
 *
 * @param time when it is first seen in the first run, or NaN
 * @param place the goal or input to look at
 */
public record Remark(String text, double time, Place place) {}
