package dev.ponder.samples.world;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.DesignException;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Target;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps copies of the format-1 sample designs running, by working out the inputs that today's designs derive with
 * formulas. It sets only those that a design has as plain inputs, so with today's designs it does nothing.
 */
public final class Format1Inputs {
    private static final Map<String, String> KINDS_KNOWN =
            Map.of("knowsRepeater", "repeater", "knowsVendingMachine", "vending machine", "knowsFridge", "fridge");

    private final Map<String, Handle<Double>> numbers = new HashMap<>();
    private final Map<String, Handle<Boolean>> flags = new HashMap<>();

    private Format1Inputs(Brain<?> brain, String... numberNames) {
        for (String name : numberNames) {
            ifSettable(() -> brain.number(name)).ifPresent(input -> numbers.put(name, input));
        }
    }

    public static Format1Inputs ofDrones(Brain<?> brain) {
        return new Format1Inputs(brain, "target.distance", "target.speed", "droneDistance", "chaserDistance");
    }

    public static Format1Inputs ofLibrary(Brain<?> brain) {
        return new Format1Inputs(brain, "tidiness", "seatDistance", "chaserDistance");
    }

    public static Format1Inputs ofSheeple(Brain<?> brain) {
        Format1Inputs inputs = new Format1Inputs(brain);
        KINDS_KNOWN.forEach(
                (name, kind) -> ifSettable(() -> brain.flag(name)).ifPresent(input -> inputs.flags.put(kind, input)));
        return inputs;
    }

    /** Takes the handle to an input that came with format 2. Only a design that relies on this class may lack it. */
    public <T> Optional<Handle<T>> newer(Supplier<Handle<T>> handle) {
        return isNeeded() ? ifSettable(handle) : Optional.of(handle.get());
    }

    /** Whether the design is one of format 1, which derives no inputs and picks no targets. */
    public boolean isNeeded() {
        return !numbers.isEmpty() || !flags.isEmpty();
    }

    public void updateContact(Actor drone, Target target, Vec position, Vec velocity, boolean visible) {
        Optional.ofNullable(numbers.get("target.distance"))
                .ifPresent(input -> target.set(input, drone.position().distance(position)));
        Optional.ofNullable(numbers.get("target.speed"))
                .ifPresent(input -> target.set(input, visible ? velocity.length() : 0));
    }

    public void updatePatchman(Agent<Actor> agent, Predicate<Target> isChasing) {
        set(agent, "droneDistance", () -> distanceToNearest(agent, drone -> true));
        set(agent, "chaserDistance", () -> distanceToNearest(agent, isChasing));
    }

    public void updatePatron(Agent<? extends Actor> agent, double mood, @Nullable Vec seat) {
        set(agent, "tidiness", () -> mood);
        set(
                agent,
                "seatDistance",
                () -> seat == null
                        ? Double.POSITIVE_INFINITY
                        : agent.self().position().distance(seat));
    }

    public void updateShelver(Agent<? extends Actor> agent) {
        set(
                agent,
                "chaserDistance",
                () -> distanceToNearest(agent, target -> target.kind().equals("chaser")));
    }

    public void updateSheeple(Agent<?> agent) {
        flags.forEach((kind, input) -> agent.set(
                input, agent.targets().stream().anyMatch(target -> target.kind().equals(kind))));
    }

    private void set(Agent<?> agent, String name, DoubleSupplier value) {
        Handle<Double> input = numbers.get(name);
        if (input != null) {
            agent.set(input, value.getAsDouble());
        }
    }

    private static double distanceToNearest(Agent<? extends Actor> agent, Predicate<Target> which) {
        return agent.targets().stream()
                .filter(which)
                .mapToDouble(target -> target.object(Actor.class)
                        .position()
                        .distance(agent.self().position()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static <T> Optional<Handle<T>> ifSettable(Supplier<Handle<T>> handle) {
        try {
            return Optional.of(handle.get());
        } catch (DesignException missingOrDerived) {
            return Optional.empty();
        }
    }
}
