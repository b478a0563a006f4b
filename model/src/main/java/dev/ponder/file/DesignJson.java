package dev.ponder.file;

import static dev.ponder.file.Codec.INTEGER;
import static dev.ponder.file.Codec.NUMBER;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.TEXTS;
import static dev.ponder.file.Codec.VALUE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Profile;
import dev.ponder.program.InputType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads and writes a whole design. It checks only keys and types; {@link DesignCheck} checks the meaning. */
public final class DesignJson {
    private static final int FORMAT = 1;
    private static final Input NO_INPUT = new Input("", InputType.NUMBER);
    private static final Set<String> INPUT_KEYS = KeyTable.of(NO_INPUT, DesignJson::input);
    private static final Codec<Input> INPUT = KeyTable.object(null, NO_INPUT, DesignJson::input);
    private static final Codec<Profile> PROFILE = KeyTable.object("a profile", new Profile(""), DesignJson::profile);
    private static final Codec<Design> DESIGN = KeyTable.object("a design", Design.EMPTY, DesignJson::design);

    private DesignJson() {}

    public static Design read(JsonValue node) {
        // The format comes first: a newer file is expected to have keys that this version does not know.
        int format = node.fields().optional("format", JsonValue::integer, FORMAT);
        if (format < 1 || format > FORMAT) {
            JsonValue written = node.fields().required("format");
            throw format < 1
                    ? written.expected("1 or more")
                    : written.error(
                            "format " + format + " is newer than this Ponder reads (" + FORMAT + "); update Ponder");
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
        keys.required("format", INTEGER, FORMAT);
        return new Design(
                schema,
                keys.key("name", TEXT, design.name()),
                keys.key("note", TEXT, design.note()),
                keys.key("inputs", INPUT.readBy(DesignJson::readInput).list(), design.inputs()),
                keys.key("considerations", MemberJson.SHARED.list(), design.shared()),
                keys.key("tasks", TaskJson.TASK.list(), design.tasks()),
                keys.key("profiles", PROFILE.list(), design.profiles()),
                keys.key("scenarios", ScenarioJson.SCENARIO.list(), design.scenarios()));
    }

    private static Input input(KeyTable keys, Input input) {
        return input.withName(keys.required("name", TEXT, input.name()))
                .withNote(keys.key("note", TEXT, input.note()))
                .withType(keys.required("type", Codec.keyword(InputType.values()), input.type()))
                .withSize(keys.key("size", INTEGER, input.size()))
                .withMin(keys.key("min", NUMBER, input.min()))
                .withMax(keys.key("max", NUMBER, input.max()))
                .withOptions(keys.key("options", TEXTS, input.options()))
                .withDefaultValue(keys.literal("default", VALUE, input.defaultValue()))
                .withUnit(keys.key("unit", TEXT, input.unit()));
    }

    /** Refuses keys that belong to another type of input, because saving would lose them. */
    private static Input readInput(JsonValue node) {
        InputType type =
                node.fields().only("an input", INPUT_KEYS).required("type").keyword(InputType.values());
        List<String> keys = new ArrayList<>(List.of("name", "note", "type", "default"));
        keys.addAll(
                switch (type) {
                    case NUMBER -> List.of("min", "max", "unit");
                    case VECTOR -> List.of("min", "max", "unit", "size");
                    case CHOICE -> List.of("options");
                    case BOOLEAN, PREDICATE -> List.of();
                });
        node.fields().only("a " + type.word() + " input", keys);
        return INPUT.read(node);
    }

    private static Profile profile(KeyTable keys, Profile profile) {
        return new Profile(
                keys.required("name", TEXT, profile.name()),
                keys.key("note", TEXT, profile.note()),
                keys.optional("tasks", TEXTS, profile.tasks()),
                keys.key("multipliers", NUMBER.byName(), profile.multipliers()),
                keys.key("variety", NUMBER, profile.variety()));
    }
}
