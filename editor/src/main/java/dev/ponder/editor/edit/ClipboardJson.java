package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonFields;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.text.Names;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The clipboard's text format. A copy is JSON that holds the item and the inputs, kinds, shared considerations, steps, helpers and bases
 * that it needs, so that it also works in another design. An entry copied from a design file's text can be read too.
 */
public final class ClipboardJson {
    /**
     * What was copied.
     *
     * @param design the item's dependencies, and the item as the last entry of its section. A consideration, group or use
     *     is wrapped in a shared group.
     */
    public record Content(Design design, Section section) {
        Place item() {
            return new Place(section, design.entries(section).size() - 1);
        }
    }

    private static final String SOURCE = "The clipboard";
    private static final Map<Section, String> LISTS = Map.of(
            Section.INPUT,
            "inputs",
            Section.KIND,
            "kinds",
            Section.TRAIT,
            "traits",
            Section.SHARED,
            "considerations",
            Section.TASK,
            "tasks",
            Section.PROFILE,
            "profiles",
            Section.SCENARIO,
            "scenarios");

    private ClipboardJson() {}

    public static String copy(Catalog catalog, Place place) {
        Named item = requireNonNull(catalog.design().at(place));
        Section section = item instanceof Member ? Section.SHARED : place.section();
        JsonNode json = DesignJson.write(StructureEdits.append(Design.EMPTY, section, item))
                .get(LISTS.get(section))
                .get(0);
        Design needs = Design.EMPTY;
        for (Place needed : EntryUsages.neededByCopy(catalog, place)) {
            needs = StructureEdits.append(
                    needs, needed.section(), requireNonNull(catalog.design().at(needed)));
        }
        return JsonLayout.line(new JsonObject()
                .put("copied", section.name().toLowerCase(Locale.ROOT))
                .put("item", json)
                .put("needs", DesignJson.write(needs))
                .json());
    }

    /** Throws {@link UnreadableException} if the text is no part of a design. */
    public static Content read(String text) {
        JsonValue root = new JsonText(SOURCE, text.strip().replaceFirst(",$", "")).value();
        JsonValue node = requireNonNullElse(root.fields().written("item"), root);
        Section section = sectionOf(root, node.fields());
        String entry = JsonLayout.line(node.json());
        String file = "{\"format\": 1, \"%s\": [%s]}"
                .formatted(LISTS.get(section), section == Section.SHARED ? "{\"of\": [" + entry + "]}" : entry);
        Named item = DesignJson.read(new JsonText(SOURCE, file).value())
                .entries(section)
                .get(0);
        Design needs = root.fields().optional("needs", DesignJson::read, Design.EMPTY);
        return new Content(StructureEdits.append(needs, section, item), section);
    }

    /** Text from a design file does not name its section, so its keys decide. */
    private static Section sectionOf(JsonValue root, JsonFields item) {
        String copied = root.fields().text("copied");
        Predicate<String> has = key -> item.written(key) != null;
        return LISTS.keySet().stream()
                .filter(section -> Names.same(section.name(), copied))
                .findFirst()
                .orElseGet(() -> {
                    if (has.test("type")) {
                        return Section.INPUT;
                    }
                    if (Stream.of("input", "of", "use").anyMatch(has)) {
                        return Section.SHARED;
                    }
                    if (has.test("capacity")) {
                        return Section.KIND;
                    }
                    if (Stream.of("tasks", "multipliers", "variety", "overrides")
                            .anyMatch(has)) {
                        return Section.PROFILE;
                    }
                    return Stream.of("state", "expect", "profile", "traits", "base", "current", "cooling", "show")
                                    .anyMatch(has)
                            ? Section.SCENARIO
                            : Section.TASK;
                });
    }
}
