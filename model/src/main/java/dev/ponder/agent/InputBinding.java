package dev.ponder.agent;

import static java.util.stream.Collectors.toList;

import dev.ponder.program.CompiledInput;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;

/** An input that the game sets, looked up once and again in each new design. */
public final class InputBinding {
    public CompiledInput input;
    /** For each of the game's constants, the option that it stands for. */
    public int[] options;

    final BrainCore brain;
    private final List<String> constants;

    /** Takes, for a choice, the game's names for its options. */
    public InputBinding(BrainCore brain, String name, InputType type, List<String> constants) {
        this.brain = brain;
        this.constants = constants;
        input = settable(brain.design, name, type);
        options = optionsOf(brain.design, input);
        brain.bindings.add(this);
    }

    public static void requireWidth(LoadedDesign design, CompiledInput input, int width) {
        if (input.width() != width) {
            throw design.mismatch(input, "has size " + input.width() + ", but the game sets " + width + " numbers");
        }
    }

    /** Throws if it could not stand for an input of that design. */
    void check(LoadedDesign design) {
        CompiledInput same = settable(design, input.name(), input.type());
        optionsOf(design, same);
        requireWidth(design, same, input.width());
    }

    void migrate(LoadedDesign design) {
        input = settable(design, input.name(), input.type());
        options = optionsOf(design, input);
    }

    private static CompiledInput settable(LoadedDesign design, String name, InputType type) {
        CompiledInput found = design.tables.input(name);
        if (found == null) {
            throw design.unknown(
                    "input", name, Arrays.stream(design.tables.inputs()).map(CompiledInput::name));
        } else if (found.source() == CompiledInput.Source.FORMULA) {
            throw design.mismatch(found, "is worked out by its formula, so the game cannot set it");
        } else if (found.source() != CompiledInput.Source.GAME) {
            throw design.mismatch(found, "is filled by the runtime, so the game cannot set it");
        } else if (found.type() != type) {
            throw design.mismatch(found, "is a " + found.type().word() + ", but the game sets it as a " + type.word());
        }
        return found;
    }

    private int[] optionsOf(LoadedDesign design, CompiledInput choice) {
        List<String> unspaced =
                choice.options().stream().map(InputBinding::unspaced).collect(toList());
        int[] found = new int[constants.size()];
        for (int i = 0; i < found.length; i++) {
            int exact = Names.indexOf(choice.options(), constants.get(i));
            found[i] = exact >= 0 ? exact : Names.indexOf(unspaced, unspaced(constants.get(i)));
            if (found[i] < 0) {
                throw design.mismatch(
                        choice, "has " + LoadedDesign.no("option", constants.get(i), choice.options().stream()));
            }
        }
        return found;
    }

    private static String unspaced(String name) {
        return name.replaceAll("[ _-]", "");
    }
}
