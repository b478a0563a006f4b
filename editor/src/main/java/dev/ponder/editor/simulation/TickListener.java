package dev.ponder.editor.simulation;

/** Watches one run. */
interface TickListener {
    default void started(SimulatedGame game) {}

    /** Is told when the agent has thought, and is yet to step. */
    default void thought(SimulatedGame game) {}

    default void ticked(SimulatedGame game) {}
}
