package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Where the entries of a design are used. */
public final class EntryUsages {
    private EntryUsages() {}

    /** Returns the places that mention the entry at this place. */
    public static List<Place> of(Design design, Place entry) {
        Named named = design.at(entry);
        Set<Place> found = new LinkedHashSet<>();
        if (named != null && entry.path().isEmpty()) {
            NameReferences.rewrite(design, (place, section, name) -> {
                if (section == entry.section() && Names.same(name, named.label())) {
                    found.add(place);
                }
                return name;
            });
        }
        return List.copyOf(found);
    }

    /** Returns the places that mention one option of the choice at this place. */
    public static List<Place> ofOption(Design design, Place input, int option) {
        List<String> options = design.inputs().get(input.index()).options();
        Design marked =
                Renames.renameOption(design, input, option, NewEntries.unusedName(options.get(option), options));
        return of(design, input).stream()
                .filter(place -> !Objects.equals(design.at(place), marked.at(place)))
                .toList();
    }

    /** Returns the inputs, shared entries and tasks without which the thing at this place makes no sense. */
    public static Set<Place> neededBy(Catalog catalog, Place start) {
        Set<Place> needed = new LinkedHashSet<>();
        Deque<Place> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Named named = catalog.design().at(waiting.remove());
            if (named instanceof Task || named instanceof Member) {
                Design alone = StructureEdits.insert(
                                Design.EMPTY,
                                new Place(named instanceof Task ? Section.TASK : Section.SHARED, 0),
                                named)
                        .design();
                NameReferences.rewrite(alone, (place, section, name) -> {
                    Place entry = new Place(section, catalog.indexOf(section, name));
                    if (entry.index() >= 0 && !entry.equals(start) && needed.add(entry)) {
                        waiting.add(entry);
                    }
                    return name;
                });
            }
        }
        return needed;
    }

    /** Removes a thing, and with it the mentions that are mere settings. Those that mattered stay, as problems. */
    public static Design delete(Design design, Place place) {
        String label = requireNonNull(design.at(place)).label();
        Design without = StructureEdits.remove(design, place);
        if (!place.path().isEmpty() || new Catalog(without).indexOf(place.section(), label) >= 0) {
            return without;
        }
        return NameReferences.rewrite(
                without,
                (mention, section, name) -> section == place.section() && Names.same(name, label) ? null : name);
    }
}
