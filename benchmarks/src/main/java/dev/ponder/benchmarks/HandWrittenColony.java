package dev.ponder.benchmarks;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Target;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;

/** The colony's farmer as a game would drive it through the API: the baseline of {@link SimulationBenchmark}. */
final class HandWrittenColony {
    private static final String[] NUMBERS = {
        "hunger", "tiredness", "boredom", "loneliness", "dirt", "crops", "fire", "hour", "meals", "logs"
    };
    private static final double[] DRIFT_AN_HOUR = {6, 4, 4, 4, 2.5, -0.25, -7, 1, 0, 0};
    private static final double[] MAX = {100, 100, 100, 100, 100, 20, 100, 24, 99, 99};
    private static final int HUNGER = 0;
    private static final int TIREDNESS = 1;
    private static final int BOREDOM = 2;
    private static final int LONELINESS = 3;
    private static final int DIRT = 4;
    private static final int CROPS = 5;
    private static final int FIRE = 6;
    private static final int HOUR = 7;
    private static final int MEALS = 8;
    private static final int LOGS = 9;
    private static final int TICKS = 10_000;
    private static final double TICK = 8.64;

    private final double[] values = {10, 60, 20, 25, 30, 6, 90, 0, 1, 5};
    private final double[] rates = new double[NUMBERS.length];
    private final Brain<HandWrittenColony> brain;
    private String place = "cabin";
    private double asleep;

    /** Loading is not part of {@link #play}, as a simulation starts from a compiled design too. */
    HandWrittenColony(byte[] program) {
        brain = Brain.load("colony", new ByteArrayInputStream(program));
        brain.action("Sleep", run -> {
            rates[TIREDNESS] = -12;
            rates[HUNGER] = -3;
            rates[BOREDOM] = -4;
            rates[LONELINESS] = -4;
            asleep += TICK;
            return Outcome.RUNNING;
        });
        brain.action("Hide", run -> Outcome.RUNNING);
        add("Eat", 1500, () -> {
            values[MEALS]--;
            values[HUNGER] = 0;
        });
        add("Wash", 900, () -> values[DIRT] = 0);
        add("Chat", 2700, () -> values[LONELINESS] = 0);
        add("Play cards", 3600, () -> values[BOREDOM] = 0);
        add("Stroll", 1800, () -> values[BOREDOM] = Math.max(0, values[BOREDOM] - 5));
        add("Farm", 3600, () -> {
            values[CROPS]++;
            values[DIRT] += 3;
        });
        add("Chop wood", 3000, () -> values[LOGS] += 3);
        add("Stoke the fire", 600, () -> {
            values[LOGS] -= 2;
            values[FIRE] = 100;
        });
        add("Cook", 1200, () -> {
            values[CROPS]--;
            values[MEALS] += 2;
        });
        List.of("cabin", "field", "forest", "hall").forEach(to -> add("Go to the " + to, 300, () -> place = to));
    }

    /** Plays a day, and returns the seconds spent asleep. */
    double play() {
        Agent<HandWrittenColony> agent = brain.spawn("farmer", this, "Farmer");
        var numbers = Stream.of(NUMBERS).map(brain::number).toList();
        var where = brain.choice("place");
        Target raider = null;
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick == 6459) {
                raider = agent.addTarget("raider", "raider", this);
            } else if (tick == 6667 && raider != null) {
                raider.remove();
            }
            for (int i = 0; i < values.length; i++) {
                agent.set(numbers.get(i), values[i]);
            }
            agent.set(where, place);
            agent.think();
            agent.step(TICK);
            for (int i = 0; i < values.length; i++) {
                values[i] = Math.max(0, Math.min(MAX[i], values[i] + (DRIFT_AN_HOUR[i] + rates[i]) * TICK / 3600));
                rates[i] = 0;
            }
            values[HOUR] %= 24;
        }
        return asleep;
    }

    private void add(String action, double seconds, Runnable effect) {
        brain.action(action, run -> {
            if (run.elapsed() < seconds) {
                return Outcome.RUNNING;
            }
            effect.run();
            return Outcome.SUCCESS;
        });
    }
}
