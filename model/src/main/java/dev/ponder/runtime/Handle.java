package dev.ponder.runtime;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.List;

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
    final Brain<?> brain;
    final boolean ofTarget;
    final int width;
    /** For a choice, the option that each of the enum's constants stands for. */
    int[] options;

    int slot;

    private final InputType type;
    private final List<String> constants;
    private String name;

    Handle(Brain<?> brain, String name, InputType type, List<String> constants) {
        this.brain = brain;
        this.name = name;
        this.type = type;
        this.constants = constants;
        Input input = settable(brain.blueprint(), name, type);
        ofTarget = input.belongsToTarget();
        width = input.width();
        bind(brain.blueprint());
    }

    /** Returns the input's name, as the design spells it. */
    public String name() {
        return name;
    }

    /** Returns its {@link #name}. */
    @Override
    public String toString() {
        return name;
    }

    static String wrongSize(String input, int size, int set) {
        return "input %s has size %s, but the game sets %s numbers".formatted(Names.quoted(input), size, set);
    }

    /** Returns why it could not stand for an input of that design; nothing if it could. */
    List<String> misfits(Blueprint blueprint) {
        try {
            Input input = settable(blueprint, name, type);
            optionsIn(blueprint, input);
            return input.width() == width ? List.of() : List.of(wrongSize(input.name(), input.width(), width));
        } catch (DesignException e) {
            return e.errors();
        }
    }

    void bind(Blueprint blueprint) {
        Input input = settable(blueprint, name, type);
        name = input.name();
        slot = blueprint.scorer().layout().slot(input);
        options = optionsIn(blueprint, input);
    }

    private int[] optionsIn(Blueprint blueprint, Input input) {
        return constants.stream()
                .mapToInt(constant -> option(blueprint, input, constant))
                .toArray();
    }

    private static Input settable(Blueprint blueprint, String name, InputType type) {
        Catalog catalog = blueprint.scorer().catalog();
        Input input = catalog.input(name);
        if (input == null) {
            throw blueprint.misfit(catalog.unknown(Section.INPUT, name));
        }
        if (AgentInputs.includes(input) || input.isTargetKind()) {
            throw blueprint.misfit(
                    "input " + Names.quoted(input.name()) + " is filled by the runtime, so the game cannot set it");
        }
        if (input.type() != type) {
            throw blueprint.misfit("input %s is a %s, but the game sets it as a %s"
                    .formatted(Names.quoted(input.name()), input.type().word(), type.word()));
        }
        return input;
    }

    private static int option(Blueprint blueprint, Input input, String constant) {
        int exact = Names.indexOf(input.options(), constant);
        int option = exact >= 0
                ? exact
                : Names.indexOf(input.options().stream().map(Handle::unspaced).toList(), unspaced(constant));
        if (option < 0) {
            throw blueprint.misfit("input %s has no option %s%s"
                    .formatted(
                            Names.quoted(input.name()),
                            Names.quoted(constant),
                            Names.suggestion(constant, input.options())));
        }
        return option;
    }

    private static String unspaced(String name) {
        return name.replaceAll("[ _-]", "");
    }
}
