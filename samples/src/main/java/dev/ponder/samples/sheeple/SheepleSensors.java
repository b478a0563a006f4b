package dev.ponder.samples.sheeple;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.samples.sheeple.PastureObject.Kind;

/** The pasture's sensors. They write each agent's inputs (its blackboard) through one handle for each input. */
final class SheepleSensors {
    /** The options of the design's {@code at} input. */
    private enum At {
        NOTHING,
        REPEATER,
        VENDING_MACHINE,
        FRIDGE
    }

    private final PastureObjects objects;
    private final Handle<Double> hunger;
    private final Handle<Double> energy;
    private final Handle<Double> boredom;
    private final Handle<Double> symbols;
    private final Handle<Boolean> hasFood;
    private final Handle<At> at;
    private final Handle<Boolean> knowsRepeater;
    private final Handle<Boolean> knowsVendingMachine;
    private final Handle<Boolean> knowsFridge;

    SheepleSensors(PastureObjects objects, Brain<Sheeple> brain) {
        this.objects = objects;
        hunger = brain.number("hunger");
        energy = brain.number("energy");
        boredom = brain.number("boredom");
        symbols = brain.number("symbols");
        hasFood = brain.flag("hasFood");
        at = brain.choice("at", At.class);
        knowsRepeater = brain.flag("knowsRepeater");
        knowsVendingMachine = brain.flag("knowsVendingMachine");
        knowsFridge = brain.flag("knowsFridge");
    }

    void update(Agent<Sheeple> agent) {
        Sheeple self = agent.self();
        PastureObject near = self.at();
        agent.set(hunger, self.hunger);
        agent.set(energy, self.energy);
        agent.set(boredom, self.boredom);
        agent.set(symbols, self.symbols);
        agent.set(hasFood, self.hasFood);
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
        agent.set(knowsRepeater, objects.knownTo(self, Kind.REPEATER).findAny().isPresent());
        agent.set(
                knowsVendingMachine,
                objects.knownTo(self, Kind.VENDING_MACHINE).findAny().isPresent());
        agent.set(knowsFridge, objects.knownTo(self, Kind.FRIDGE).findAny().isPresent());
    }
}
