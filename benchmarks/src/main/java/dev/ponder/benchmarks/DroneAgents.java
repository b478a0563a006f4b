package dev.ponder.benchmarks;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Target;
import dev.ponder.samples.Sample;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.SplittableRandom;

/** Agents on the drones' design with no world around them. Each knows of Patchman and a decoy, and its actions only take time. */
final class DroneAgents {
    static final int FRAMES_PER_SECOND = 60;
    static final double FRAME_SECONDS = 1.0 / FRAMES_PER_SECOND;

    final Brain<Object> brain =
            Brain.load(Sample.DRONES.designFileName(), new ByteArrayInputStream(Sample.DRONES.design()));
    private final SplittableRandom random = new SplittableRandom(3);
    private final Handle<Double> energy = brain.number("energy");
    private final Handle<Double> sinceTwirl = brain.number("sinceTwirl");
    private final Handle<double[]> position = brain.vector("target.position");
    private final Handle<Double> sinceSeen = brain.number("target.sinceSeen");
    private final Handle<Double> sinceAlert = brain.number("target.sinceAlert");
    private final Handle<Boolean> visible = brain.flag("target.visible");

    DroneAgents(int size, double actionSeconds) {
        for (String action : List.of(
                "Pursuit",
                "Patrol",
                "Track",
                "Hunt",
                "GoToAlert",
                "LookAround",
                "GoToStation",
                "Recharge",
                "Twirl",
                "Random")) {
            brain.action(action, run -> run.elapsed() < actionSeconds ? Outcome.RUNNING : Outcome.SUCCESS);
        }
        for (int i = 0; i < size; i++) {
            Agent<Object> agent = brain.spawn("drone " + i, this, "Drone");
            agent.addTarget("patchman", "patchman", this);
            agent.addTarget("decoy", "decoy", this);
            randomizeInputs(agent);
            agent.think();
        }
    }

    /** Gives an agent random inputs, which usually make another goal win. */
    void randomizeInputs(Agent<Object> agent) {
        agent.set(energy, random.nextDouble(100));
        agent.set(sinceTwirl, random.nextDouble(20));
        List<Target> targets = agent.targets();
        for (int i = 0; i < targets.size(); i++) {
            Target target = targets.get(i);
            target.set(position, random.nextDouble(20), 0);
            target.set(sinceSeen, random.nextDouble(60));
            target.set(sinceAlert, random.nextDouble(60));
            target.set(visible, random.nextInt(8) == 0);
        }
    }
}
