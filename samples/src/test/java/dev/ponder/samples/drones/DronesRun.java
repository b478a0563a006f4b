package dev.ponder.samples.drones;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Event;
import dev.ponder.samples.Sample;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;

/** A headless run of the drones' world, with a record of its events. */
final class DronesRun {
    static final String DESIGN = new String(Sample.DRONES.design(), UTF_8);

    /** Without the profiles that are based on Drone, and without the scenarios, some of which name them. */
    static final String ALL_ALIKE =
            DESIGN.replaceAll(".*\"base\": \"Drone\".*\n", "").replaceAll("(?s),\\s*\"scenarios\".*", "}");

    static final String SEEDS = "dev.ponder.samples.drones.DronesRun#seeds";

    final Drones world;
    final List<Event<Actor>> events = new ArrayList<>();
    private boolean atTheKeys;

    DronesRun(long seed, int agents) {
        this(DESIGN, seed, agents);
    }

    DronesRun(String design, long seed, int agents) {
        Brain<Actor> brain = Brain.parse(design);
        brain.listen(events::add);
        world = new Drones(brain, seed, agents);
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 5);
    }

    static String designWith(String text, String replacement) {
        assertThat(ALL_ALIKE).containsOnlyOnce(text);
        return ALL_ALIKE.replace(text, replacement);
    }

    /** From now on Patchman does only what the test tells him to. */
    DronesRun takeTheKeys() {
        atTheKeys = true;
        return this;
    }

    DronesRun handleInput(double seconds) {
        double end = world.time() + seconds;
        while (world.time() < end) {
            step();
        }
        return this;
    }

    void until(String what, double seconds, BooleanSupplier condition) {
        double end = world.time() + seconds;
        while (!condition.getAsBoolean()) {
            assertThat(world.time()).as("waiting until " + what).isLessThan(end);
            step();
        }
    }

    void step() {
        if (atTheKeys) {
            press('x');
        }
        world.step();
    }

    void press(char key) {
        world.controls().send(new PlayerEvent.Key(key, Vec.ZERO));
    }

    void steer(Vec direction, double seconds) {
        world.controls().steer(direction);
        handleInput(seconds);
        world.controls().steer(Vec.ZERO);
    }

    Decoy throwDecoy(Vec where) {
        world.controls().send(new PlayerEvent.Press(where, true));
        step();
        return (Decoy) world.targetables().get(world.targetables().size() - 1);
    }

    Agent<Actor> mind(int drone) {
        return world.brain().agent("drone-" + drone);
    }

    Drone drone(int number) {
        return (Drone) mind(number).self();
    }

    Patchman patchman() {
        return (Patchman) world.brain().agent("patchman").self();
    }

    boolean isAt(int drone, String goal) {
        return goal.equals(mind(drone).currentGoal());
    }

    boolean pursues(int drone, Targetable targetable) {
        return isAt(drone, "Pursuit") && mind(drone).currentTarget().id().equals(targetable.id());
    }

    List<String> goals() {
        return events.stream()
                .filter(event -> event.kind() == Event.Kind.SWITCH)
                .map(Event::task)
                .toList();
    }
}
