package dev.ponder.editor.simulation;

import dev.ponder.design.Condition;
import dev.ponder.program.Expression;
import dev.ponder.score.ExpressionEvaluator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one condition of {@code always} or {@code atEnd} after every tick. */
final class ConditionWatch implements TickListener {
    /** A condition, compiled. It never holds if it has a mistake. */
    record Watched(
            Condition written, boolean atEnd, @Nullable Expression test) {}

    private final Watched watched;
    private long brokenTicks;
    private long tick = -1;
    private int goal;

    ConditionWatch(Watched watched) {
        this.watched = watched;
    }

    @Override
    public void ticked(SimulatedGame game) {
        if (watched.test() == null || ExpressionEvaluator.value(watched.test(), game.own, null) != 1) {
            brokenTicks++;
            if (watched.atEnd() ? game.tick == game.simulation.ticks - 1 : tick < 0) {
                tick = game.tick;
                goal = game.goal;
            }
        }
    }

    Stream<Breach> breach(Simulation simulation) {
        return tick < 0
                ? Stream.empty()
                : Stream.of(new Breach(
                        watched.written(),
                        watched.atEnd(),
                        simulation.timeOf(tick + 1),
                        goal == SimulatedGame.NONE ? null : simulation.name(goal),
                        (double) brokenTicks / simulation.ticks));
    }
}
