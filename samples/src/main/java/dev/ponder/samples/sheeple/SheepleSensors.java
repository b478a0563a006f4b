package dev.ponder.samples.sheeple;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Target;
import dev.ponder.samples.sheeple.PastureObject.Kind;
import dev.ponder.samples.world.Format1Inputs;
import java.util.Optional;

/** The pasture's sensors. They write each agent's inputs and targets (its blackboard) through one handle for each input. */
final class SheepleSensors {
    /** The options of the design's {@code at} input. */
    private enum At {
        NOTHING,
        REPEATER,
        VENDING_MACHINE,
        FRIDGE
    }

    private final PastureObjects objects;
    private final Format1Inputs format1;
    private final Handle<Double> hunger;
    private final Handle<Double> energy;
    private final Handle<Double> boredom;
    private final Handle<Double> symbols;
    private final Handle<Boolean> hasFood;
    private final Handle<At> at;
    private final Optional<Handle<double[]>> position;
    private final Optional<Handle<double[]>> targetPosition;

    SheepleSensors(PastureObjects objects, Brain<Sheeple> brain) {
        this.objects = objects;
        format1 = Format1Inputs.ofSheeple(brain);
        hunger = brain.number("hunger");
        energy = brain.number("energy");
        boredom = brain.number("boredom");
        symbols = brain.number("symbols");
        hasFood = brain.flag("hasFood");
        at = brain.choice("at", At.class);
        position = format1.newer(() -> brain.vector("position", 2));
        targetPosition = format1.newer(() -> brain.vector("target.position", 2));
    }

    void update(Agent<Sheeple> agent) {
        Sheeple self = agent.self();
        PastureObject near = self.at();
        agent.set(hunger, self.hunger);
        agent.set(energy, self.energy);
        agent.set(boredom, self.boredom);
        agent.set(symbols, self.symbols);
        agent.set(hasFood, self.hasFood);
        position.ifPresent(
                input -> agent.set(input, self.position().x(), self.position().y()));
        agent.set(
                at,
                near == null
                        ? At.NOTHING
                        : switch (near.kind) {
                            case REPEATER -> At.REPEATER;
                            case VENDING_MACHINE -> At.VENDING_MACHINE;
                            case FRIDGE -> At.FRIDGE;
                            case CRATE -> At.NOTHING;
                        });
        if (self.targetsAreStale) {
            self.targetsAreStale = false;
            updateTargets(agent, self);
        }
        format1.updateSheeple(agent);
    }

    /** Its targets are the things that it could use, less any that it lately found empty or out of reach. */
    private void updateTargets(Agent<Sheeple> agent, Sheeple self) {
        for (Target target : agent.targets()) {
            PastureObject object = target.object(PastureObject.class);
            if (object.removed || self.ignores(object)) {
                target.remove();
            }
        }
        for (PastureObject object : objects.all()) {
            if (object.kind != Kind.CRATE && agent.target(object.id) == null && !self.ignores(object)) {
                Target target = agent.addTarget(object.id, object.kind.toString(), object);
                targetPosition.ifPresent(input ->
                        target.set(input, object.centre().x(), object.centre().y()));
            }
        }
    }
}
