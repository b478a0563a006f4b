package dev.ponder.former.score;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where each input's numbers lie within {@link Facts}. A boolean is 0 or 1, a choice the position of its option, a
 * vector a number for each component, and an unknown value NaN throughout.
 */
public final class Layout {
    private final Catalog catalog;
    private final int[] slots;
    private final double[] ownDefaults;
    private final double[] targetDefaults;
    private final Map<String, Integer> kinds = new HashMap<>();

    Layout(Catalog catalog) {
        this.catalog = catalog;
        List<Input> inputs = catalog.design().inputs();
        slots = new int[inputs.size()];
        int[] used = new int[2];
        for (int i = 0; i < slots.length; i++) {
            int owner = inputs.get(i).belongsToTarget() ? 1 : 0;
            slots[i] = used[owner];
            used[owner] += inputs.get(i).width();
        }
        ownDefaults = new double[used[0]];
        targetDefaults = new double[used[1]];
        for (int i = 0; i < slots.length; i++) {
            Input input = inputs.get(i);
            encode(input, null, input.belongsToTarget() ? targetDefaults : ownDefaults, slots[i]);
        }
        catalog.design()
                .tasks()
                .forEach(task ->
                        task.appeal().targets().forEach(kind -> kinds.putIfAbsent(Names.key(kind), kinds.size())));
    }

    /** Returns where the input's first number lies. */
    public int slot(Input input) {
        return slots[catalog.indexOf(Section.INPUT, input.name())];
    }

    /** Returns a character's own facts, all at their defaults. */
    public Facts newFacts() {
        return new Facts("", -1, ownDefaults.clone());
    }

    /** Returns a target's facts, all at their defaults. */
    public Facts newTarget(String id, String kind) {
        Facts facts = new Facts(id, kindIndex(kind), targetDefaults.clone());
        Input kindInput = catalog.input(Input.TARGET_KIND);
        if (kindInput != null && kindInput.isTargetKind() && !kind.isBlank()) {
            put(facts, kindInput, new Value.Word(kind));
        }
        return facts;
    }

    /** Stores a value in any spelling; one that does not suit the input is unknown. */
    public void put(Facts facts, Input input, Value value) {
        encode(input, value, facts.numbers, slot(input));
    }

    public Value get(Facts facts, Input input) {
        int slot = slot(input);
        return input.type() == InputType.VECTOR
                ? input.interpret(Value.Vector.of(Arrays.copyOfRange(facts.numbers, slot, slot + input.width())))
                        .value()
                : decode(input, input.type() == InputType.PREDICATE ? facts.ask(slot) : facts.numbers[slot]);
    }

    int kindIndex(String kind) {
        return kinds.getOrDefault(Names.key(kind), -1);
    }

    /** Returns what one number stands for; a vector's is a measure of it. */
    static Value decode(Input input, double number) {
        if (Double.isNaN(number)) {
            return Value.UNKNOWN;
        }
        return switch (input.type()) {
            case NUMBER, VECTOR -> new Value.Scalar(number);
            case BOOLEAN, PREDICATE -> new Value.Flag(number != 0);
            case CHOICE -> new Value.Word(input.options().get((int) number));
        };
    }

    private static void encode(Input input, @Nullable Value given, double[] numbers, int slot) {
        Value value = input.interpret(given).value();
        for (int i = 0; i < input.width(); i++) {
            if (value instanceof Value.Vector vector) {
                numbers[slot + i] = vector.components().get(i);
            } else if (value instanceof Value.Scalar scalar) {
                numbers[slot] = scalar.number();
            } else if (value instanceof Value.Flag flag) {
                numbers[slot] = flag.on() ? 1 : 0;
            } else {
                numbers[slot + i] =
                        value instanceof Value.Word word ? input.options().indexOf(word.text()) : Double.NaN;
            }
        }
    }
}
