package dev.ponder.file;

import static dev.ponder.file.Codec.INTEGER;
import static dev.ponder.file.Codec.NUMBER;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.TEXTS;
import static dev.ponder.file.Codec.VALUE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.TargetKind;
import dev.ponder.program.InputType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads and writes a whole design. It checks only keys and types; {@link DesignCheck} checks the meaning. */
public final class DesignJson {

    private static final Input NO_INPUT = new Input("", InputType.NUMBER);
    private static final Set<String> INPUT_KEYS = KeyTable.of(NO_INPUT, DesignJson::input);
    private static final Codec<Input> INPUT = KeyTable.object(null, NO_INPUT, DesignJson::input);
    private static final Codec<TargetKind> KIND = KeyTable.object("a kind", new TargetKind(""), DesignJson::kind);
    private static final Codec<Design> DESIGN = KeyTable.object("a design", Design.EMPTY, DesignJson::design);

    private DesignJson() {}

    public static Design read(JsonValue node) {
        // The format comes first: a newer file is expected to have keys that this version does not know.
        int format = node.fields().optional("format", JsonValue::integer, 1);
        if (format < 1 || format > Formats.NEWEST) {
            JsonValue written = node.fields().required("format");
            throw format < 1
                    ? written.expected("1 or more")
                    : written.error("format " + format + " is newer than this Ponder reads (" + Formats.NEWEST
                            + "); update Ponder");
        }
        return DESIGN.read(node);
    }

    public static ObjectNode write(Design design) {
        return (ObjectNode) DESIGN.write(design);
    }

    /** Returns the design as it is saved. */
    public static String text(Design design) {
        return JsonLayout.file(write(design));
    }

    private static Design design(KeyTable keys, Design design) {
        String schema = keys.key("$schema", TEXT, design.schema());
        keys.required("format", INTEGER, Formats.lowestFor(design));
        return new Design(
                schema,
                keys.key("name", TEXT, design.name()),
                keys.key("note", TEXT, design.note()),
                keys.key("helpers", Codec.FLAG, design.helpers()),
                keys.key("inputs", INPUT.readBy(DesignJson::readInput).list(), design.inputs()),
                keys.key("kinds", KIND.list(), design.kinds()),
                keys.key("considerations", MemberJson.SHARED.list(), design.shared()),
                keys.key("tasks", TaskJson.TASK.list(), design.tasks()),
                keys.key("profiles", ProfileJson.PROFILE.list(), design.profiles()),
                keys.key("traits", ProfileJson.TRAIT.list(), design.traits()),
                keys.key("scenarios", ScenarioJson.SCENARIO.list(), design.scenarios()));
    }

    private static Input input(KeyTable keys, Input input) {
        String name = keys.required("name", TEXT, input.name());
        String note = keys.key("note", TEXT, input.note());
        String folder = keys.key("folder", TEXT, input.folder());
        return new Input(name, keys.required("type", Codec.keyword(InputType.values()), input.type()))
                .withNote(note)
                .withFolder(folder)
                .withSize(keys.key("size", INTEGER, input.size()))
                .withMin(keys.key("min", NUMBER, input.min()))
                .withMax(keys.key("max", NUMBER, input.max()))
                .withOptions(keys.key("options", TEXTS, input.options()))
                .withDefaultValue(keys.literal("default", VALUE, input.defaultValue()))
                .withUnit(keys.key("unit", TEXT, input.unit()))
                .withFormula(keys.optional("formula", Codec.FORMULA, input.formula()))
                .withDrift(keys.optional("drift", Codec.AMOUNT, input.drift()))
                .withWrap(keys.key("wrap", Codec.FLAG, input.wrap()));
    }

    /** Refuses keys that belong to another type of input, because saving would lose them. */
    private static Input readInput(JsonValue node) {
        InputType type =
                node.fields().only("an input", INPUT_KEYS).required("type").keyword(InputType.values());
        List<String> keys = new ArrayList<>(List.of("name", "note", "folder", "type", "default"));
        keys.addAll(
                switch (type) {
                    case NUMBER -> List.of("min", "max", "unit", "formula", "drift", "wrap");
                    case VECTOR -> List.of("min", "max", "unit", "size", "formula");
                    case CHOICE -> List.of("options");
                    case BOOLEAN -> List.of("formula");
                    case PREDICATE -> List.of();
                });
        node.fields().only("a " + type.word() + " input", keys);
        return INPUT.read(node);
    }

    private static TargetKind kind(KeyTable keys, TargetKind kind) {
        return new TargetKind(
                keys.required("name", TEXT, kind.name()),
                keys.key("note", TEXT, kind.note()),
                keys.key("state", SituationJson.STATE, kind.state()),
                keys.key("capacity", INTEGER, kind.capacity()));
    }
}
