package dev.ponder.samples.sheeple;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.runtime.Scheduler;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.SeededRandom;
import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.awt.geom.RoundRectangle2D;
import java.util.stream.Stream;

/** The pasture's crows, which have a design of their own. Worms are targets that they share, and a sensor says how safe each is. */
final class Crows {
    private static final int CROWS = 3;
    private static final int WORMS = 6;
    private static final double HUNGER_PER_SECOND = 4;
    private static final double SECONDS_ANSWERS_STAND = 0.5;
    private static final Color WORM = new Color(0xE39A9A);

    final Brain<Crow> brain;

    private final Pasture pasture;
    private final Scheduler scheduler;
    private final SeededRandom random;
    private final Handle<Double> hunger;
    private final Handle<Double> sheepleDistance;
    private final Handle<double[]> position;
    private final Handle<double[]> wormPosition;
    private int worms;

    Crows(Pasture pasture, Brain<Crow> brain, long seed) {
        this.pasture = pasture;
        this.brain = brain;
        random = new SeededRandom(~seed);
        hunger = brain.number("hunger");
        sheepleDistance = brain.number("sheepleDistance");
        position = brain.vector("position", 2);
        wormPosition = brain.vector("target.position", 2);
        brain.sensor("target.clearance", Vec.class, SECONDS_ANSWERS_STAND, (crow, worm) -> clearance(worm))
                .action(
                        "FlyTo",
                        run -> run.self().flyTo(run.target(Vec.class), run.dt()) ? Outcome.SUCCESS : Outcome.RUNNING)
                .action(
                        "Perch",
                        run -> run.self().flyTo(run.self().perch, run.dt()) && run.elapsed() > 3
                                ? Outcome.SUCCESS
                                : Outcome.RUNNING)
                .action("Peck", this::peck);
        scheduler = Scheduler.byCount(brain, 1, seed).idleFirst();
        for (int i = 1; i <= CROWS; i++) {
            brain.spawn("crow-" + i, new Crow(new Vec(4.5 * i, 0.3), 12 * i)).named("Crow " + i);
        }
        while (worms < WORMS) {
            addWorm();
        }
    }

    void step() {
        for (Agent<Crow> agent : brain.agents()) {
            Crow crow = agent.self();
            crow.hunger = Math.min(100, crow.hunger + HUNGER_PER_SECOND * PhysicsSpace.STEP);
            agent.set(hunger, crow.hunger);
            agent.set(sheepleDistance, clearance(crow.position));
            agent.set(position, crow.position.x(), crow.position.y());
        }
        scheduler.update(PhysicsSpace.STEP);
    }

    Drawable picture() {
        Stream<Drawable> ground = brain.targets().stream()
                .map(worm -> worm.object(Vec.class))
                .map(at -> g -> Drawable.fill(
                        g, WORM, new RoundRectangle2D.Double(at.x() - 0.11, at.y() - 0.03, 0.22, 0.06, 0.06, 0.06)));
        return Drawable.all(Stream.concat(
                        ground, brain.agents().stream().map(crow -> crow.self().sprite()))
                .toList());
    }

    private Outcome peck(Run<Crow> run) {
        if (run.elapsed() < run.arg("seconds", 1)) {
            return Outcome.RUNNING;
        }
        run.self().hunger = 0;
        requireNonNull(run.target()).remove();
        addWorm();
        return Outcome.SUCCESS;
    }

    private void addWorm() {
        Vec at = pasture.space().paths().randomPoint(random);
        brain.addTarget("worm-" + ++worms, "worm", at).set(wormPosition, at.x(), at.y());
    }

    private double clearance(Vec point) {
        return pasture.flock().stream()
                .mapToDouble(sheeple -> sheeple.position().distance(point))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
