package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonFields;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cut and paste as JSON text. A copy carries the inputs, shared entries and steps that it needs, so that it also works
 * in another design. An entry lifted straight from a design file can be pasted too.
 */
public final class ClipboardJson {
    private static final String SOURCE = "The clipboard";
    private static final Map<Section, String> LISTS = Map.of(
            Section.INPUT,
            "inputs",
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
        JsonNode json = DesignJson.write(StructureEdits.insert(Design.EMPTY, new Place(section, 0), item)
                        .design())
                .get(LISTS.get(section))
                .get(0);
        Design needs = Design.EMPTY;
        for (Place needed : EntryUsages.neededBy(catalog, place)) {
            needs = StructureEdits.insert(
                            needs,
                            StructureEdits.end(needs, needed.section()),
                            requireNonNull(catalog.design().at(needed)))
                    .design();
        }
        return JsonLayout.line(new JsonObject()
                .put("copied", section.name().toLowerCase(Locale.ROOT))
                .put("item", json)
                .put("needs", DesignJson.write(needs))
                .json());
    }

    /** Pastes next to a place if the thing belongs there, else at the end of its list, or throws {@link UnreadableException}. */
    public static EditResult paste(Design design, Place near, String text) {
        JsonValue root = new JsonText(SOURCE, text.strip().replaceFirst(",$", "")).value();
        JsonValue node = requireNonNullElse(root.fields().written("item"), root);
        Section section = sectionOf(root, node.fields());
        Design supplied = withMissing(design, root.fields().optional("needs", DesignJson::read, Design.EMPTY));
        if (section != Section.SHARED) {
            Named item = read(LISTS.get(section), node.json()).entries(section).get(0);
            return NewEntries.insertCopy(
                    supplied,
                    near.section() == section
                            ? new Place(section, near.index() + 1)
                            : StructureEdits.end(supplied, section),
                    item);
        }
        JsonNode wrapper = new JsonObject()
                .put("of", JsonObject.array(List.of(node), JsonValue::json))
                .json();
        Member member = ((Group) read("considerations", wrapper).shared().get(0))
                .members()
                .get(0);
        Place slot = StructureEdits.slotForMember(supplied, near);
        if (slot == null && member instanceof Use) {
            throw new UnreadableException("Select a goal or a group to paste a use into");
        }
        if (slot == null) {
            return NewEntries.append(supplied, Section.SHARED, member.withName(member.label()));
        }
        if (!StructureEdits.fits(member, slot)) {
            throw new UnreadableException("It cannot go here: " + Group.TOO_DEEP);
        }
        return NewEntries.addMember(supplied, slot, member);
    }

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
                    if (Stream.of("state", "expect", "profile", "current", "cooling", "show")
                            .anyMatch(has)) {
                        return Section.SCENARIO;
                    }
                    return Stream.of("tasks", "multipliers", "variety").anyMatch(has) ? Section.PROFILE : Section.TASK;
                });
    }

    private static Design read(@Nullable String list, JsonNode entry) {
        return DesignJson.read(
                new JsonText(SOURCE, "{\"format\": 1, \"%s\": [%s]}".formatted(list, JsonLayout.line(entry))).value());
    }

    private static Design withMissing(Design design, Design needs) {
        Catalog catalog = new Catalog(design);
        Design supplied = design;
        for (Section section : List.of(Section.INPUT, Section.SHARED, Section.TASK)) {
            for (Named entry : needs.entries(section)) {
                if (catalog.indexOf(section, entry.label()) < 0) {
                    supplied = StructureEdits.insert(supplied, StructureEdits.end(supplied, section), entry)
                            .design();
                }
            }
        }
        return supplied;
    }
}
