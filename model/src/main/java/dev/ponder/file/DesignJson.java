package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Profile;
import dev.ponder.program.InputType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A whole design. What reads may still be wrong; {@link DesignCheck} finds that. */
public final class DesignJson {
    private static final int FORMAT = 1;
    private static final List<String> KEYS =
            List.of("format", "$schema", "name", "note", "inputs", "considerations", "tasks", "profiles", "scenarios");

    private DesignJson() {}

    public static Design read(Node node) {
        Fields fields = node.fields();
        // The format comes first: a newer file is expected to have keys that this version does not know.
        Integer format = fields.optional("format", Node::whole);
        if (format != null && format > FORMAT) {
            throw fields.required("format")
                    .wrong("format " + format + " is newer than this Ponder reads (" + FORMAT + "); update Ponder");
        }
        fields.only("a design", KEYS);
        if (fields.required("format").whole() < 1) {
            throw fields.required("format").expected("1 or more");
        }
        return new Design(
                fields.text("$schema"),
                fields.text("name"),
                fields.text("note"),
                fields.list("inputs", DesignJson::readInput),
                fields.list("considerations", MemberJson::readShared),
                fields.list("tasks", TaskJson::read),
                fields.list("profiles", DesignJson::readProfile),
                fields.list("scenarios", ScenarioJson::read));
    }

    public static ObjectNode write(Design design) {
        return new JsonObject()
                .text("$schema", design.schema())
                .put("format", FORMAT)
                .named(design)
                .list("inputs", design.inputs(), DesignJson::writeInput)
                .list("considerations", design.shared(), MemberJson::write)
                .list("tasks", design.tasks(), TaskJson::write)
                .list("profiles", design.profiles(), DesignJson::writeProfile)
                .list("scenarios", design.scenarios(), ScenarioJson::write)
                .json();
    }

    /** Returns the design as it is saved. */
    public static String text(Design design) {
        return JsonLayout.file(write(design));
    }

    private static Input readInput(Node node) {
        Fields fields = node.fields()
                .only("an input", List.of("name", "note", "type", "default", "min", "max", "unit", "size", "options"));
        InputType type = fields.required("type").keyword(InputType.values());
        List<String> keys = new ArrayList<>(List.of("name", "note", "type", "default"));
        keys.addAll(
                switch (type) {
                    case NUMBER -> List.of("min", "max", "unit");
                    case VECTOR -> List.of("min", "max", "unit", "size");
                    case CHOICE -> List.of("options");
                    case BOOLEAN, PREDICATE -> List.of();
                });
        fields.only("a " + type.word() + " input", keys);
        Node preset = fields.written("default");
        return new Input(
                fields.required("name").text(),
                fields.text("note"),
                type,
                fields.number("min", 0),
                fields.number("max", 1),
                fields.text("unit"),
                fields.optional("size", Node::whole, 3),
                fields.list("options", Node::text),
                preset == null ? null : ValueJson.read(preset));
    }

    private static JsonNode writeInput(Input input) {
        return new JsonObject()
                .put("name", input.name())
                .named(input)
                .put("type", input.type().word())
                .number("size", input.size(), 3)
                .number("min", input.min(), 0)
                .number("max", input.max(), 1)
                .list("options", input.options(), TextNode::new)
                .optional("default", input.preset(), ValueJson::write)
                .text("unit", input.unit())
                .json();
    }

    private static Profile readProfile(Node node) {
        Fields fields = node.fields().only("a profile", List.of("name", "note", "tasks", "multipliers", "variety"));
        Map<String, Double> multipliers = new LinkedHashMap<>();
        fields.optional("multipliers", goals -> goals.fields().named(), List.<Node>of())
                .forEach(goal -> multipliers.put(goal.key(), goal.number()));
        return new Profile(
                fields.required("name").text(),
                fields.text("note"),
                fields.optional("tasks", names -> names.list(Node::text)),
                multipliers,
                fields.number("variety", 0));
    }

    private static JsonNode writeProfile(Profile profile) {
        JsonObject multipliers = new JsonObject();
        profile.multipliers().forEach(multipliers::put);
        return new JsonObject()
                .put("name", profile.name())
                .named(profile)
                .names("tasks", profile.tasks())
                .optional("multipliers", profile.multipliers().isEmpty() ? null : multipliers, JsonObject::json)
                .number("variety", profile.variety(), 0)
                .json();
    }
}
