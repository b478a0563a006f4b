package dev.ponder.runtime;

import dev.ponder.agent.InputBinding;

/**
 * One of the design's inputs, looked up once so that setting it every frame is a single store. Get handles from the {@link
 * Brain} when the game starts, keep them in fields, and use each for any number of agents:
 *
 * <pre>{@code
 * Handle<Double> health = brain.number("health");
 * Handle<double[]> place = brain.vector("target.position");
 * ...
 * agent.set(health, guard.health);
 * target.set(place, player.x, player.y);
 * }</pre>
 *
 * <p>A handle follows its input by name when the design is {@linkplain Brain#swap(java.nio.file.Path) swapped}. An input named {@code target.X} is set on a {@link Target}, and any other on an {@link Agent}.
 *
 * @param <T> what the input holds. It only lets the compiler pick the right {@code set}; no value is ever boxed.
 */
@SuppressWarnings("UnusedTypeParameter")
public final class Handle<T> {
    final InputBinding binding;

    Handle(InputBinding binding) {
        this.binding = binding;
    }

    /** Returns the input's name, as the design spells it. */
    public String name() {
        return binding.input.name();
    }

    /** Returns its {@link #name}. */
    @Override
    public String toString() {
        return name();
    }
}
