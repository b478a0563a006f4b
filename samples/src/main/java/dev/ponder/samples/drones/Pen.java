package dev.ponder.samples.drones;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A few Sheeple, and the charging stations that they power for as long as they sleep. */
final class Pen {
    static final int SHEEPLE = 4;

    private static final int DRONES_PER_STATION = 6;
    private static final double AWAKE_SECONDS = 25;
    private static final double CHARGE_PER_SLEEPER = 4;

    final Yard yard;
    final List<Station> stations;
    private final double[] awakeFor = new double[SHEEPLE];

    Pen(Yard yard, int drones) {
        this.yard = yard;
        Box fence = yard.pen();
        stations = Stream.of(new Vec(1, 0), new Vec(-1, 0), new Vec(0, 1), new Vec(0, -1))
                .limit(1 + drones / DRONES_PER_STATION)
                .map(out -> new Station(
                        fence.centre()
                                .plus(out.x() * (fence.width() / 2 + 0.75), out.y() * (fence.height() / 2 + 0.75)),
                        out))
                .toList();
    }

    void tick() {
        Arrays.setAll(awakeFor, i -> Math.max(0, awakeFor[i] - PhysicsSpace.STEP));
    }

    boolean isAwake(int sheeple) {
        return awakeFor[sheeple] > 0;
    }

    /** Wakes one Sheeple, and returns whether it could. The last never wakes, so the stations always have power. */
    boolean wakeOne() {
        int[] asleep = sleepers().toArray();
        if (asleep.length > 1) {
            awakeFor[asleep[0]] = AWAKE_SECONDS;
        }
        return asleep.length > 1;
    }

    double chargePerSecond() {
        return CHARGE_PER_SLEEPER * sleepers().count();
    }

    /** Returns the station with the shortest queue, and of those the nearest. */
    Station stationFor(Drone drone) {
        return Collections.min(
                stations,
                Comparator.comparingInt((Station station) -> station.queue.size())
                        .thenComparingDouble(station -> station.pad.distance(drone.position())));
    }

    private IntStream sleepers() {
        return IntStream.range(0, SHEEPLE).filter(i -> !isAwake(i));
    }
}
