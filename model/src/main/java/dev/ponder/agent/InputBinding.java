package dev.ponder.agent;

import static java.util.stream.Collectors.toList;

import dev.ponder.program.CompiledInput;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;

/** An input that the game sets, looked up once and again in each new design. */
public final class InputBinding {
    private final BrainCore brain;
    private final InputType type;
    private final List<String> constants;
    private CompiledInput input;
    private int[] options;

    InputBinding(BrainCore brain, String name, InputType type, List<String> constants) {
        this.brain = brain;
        this.type = type;
        this.constants = constants;
        input = settable(brain.design(), name);
        options = optionsOf(brain.design(), input);
    }

    public CompiledInput input() {
        return input;
    }

    /** Returns the option that the game's constant at that position stands for. */
    public int option(int constant) {
        return options[constant];
    }

    public void requireWidth(int width) {
        requireWidth(brain.design(), input, width);
    }

    BrainCore brain() {
        return brain;
    }

    /** Throws if it could not stand for an input of that design. */
    void check(LoadedDesign design) {
        CompiledInput same = settable(design, input.name());
        optionsOf(design, same);
        requireWidth(design, same, input.width());
    }

    void follow(LoadedDesign design) {
        input = settable(design, input.name());
        options = optionsOf(design, input);
    }

    private static void requireWidth(LoadedDesign design, CompiledInput input, int width) {
        if (input.width() != width) {
            throw misfit(design, input, "has size " + input.width() + ", but the game sets " + width + " numbers");
        }
    }

    private CompiledInput settable(LoadedDesign design, String name) {
        CompiledInput found = design.tables().input(name);
        if (found == null) {
            throw design.error(LoadedDesign.unknown(
                    "input", name, Arrays.stream(design.tables().inputs()).map(CompiledInput::name)));
        }
        if (found.source() != CompiledInput.Source.GAME) {
            throw misfit(design, found, "is filled by the runtime, so the game cannot set it");
        }
        if (found.type() != type) {
            throw misfit(design, found, "is a " + found.type().word() + ", but the game sets it as a " + type.word());
        }
        return found;
    }

    private int[] optionsOf(LoadedDesign design, CompiledInput choice) {
        List<String> unspaced =
                choice.options().stream().map(InputBinding::unspaced).collect(toList());
        int[] found = new int[constants.size()];
        for (int i = 0; i < found.length; i++) {
            String constant = constants.get(i);
            int exact = Names.indexOf(choice.options(), constant);
            found[i] = exact >= 0 ? exact : Names.indexOf(unspaced, unspaced(constant));
            if (found[i] < 0) {
                throw misfit(
                        design,
                        choice,
                        "has no option " + Names.quoted(constant) + Names.suggestion(constant, choice.options()));
            }
        }
        return found;
    }

    private static String unspaced(String name) {
        return name.replaceAll("[ _-]", "");
    }

    private static SetupException misfit(LoadedDesign design, CompiledInput input, String problem) {
        return design.error("input " + Names.quoted(input.name()) + " " + problem);
    }
}
