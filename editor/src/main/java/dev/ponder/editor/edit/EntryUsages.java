package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where a design's entries are used, and what they depend on. */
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

    /** Returns the inputs, shared considerations and tasks that the item at this place refers to, directly or not. */
    public static Set<Place> neededBy(Catalog catalog, Place start) {
        Set<Place> needed = new LinkedHashSet<>();
        Deque<Place> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Named named = catalog.design().at(waiting.remove());
            if (named instanceof Task || named instanceof Member) {
                Design alone = StructureEdits.append(
                        Design.EMPTY, named instanceof Task ? Section.TASK : Section.SHARED, named);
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

    /** Returns {@link #neededBy}, and also every helper that the planner could add for those tasks, with what that needs. */
    static Set<Place> neededWithHelpers(Catalog catalog, Place start) {
        List<Task> tasks = catalog.design().tasks();
        Set<Place> needed = new LinkedHashSet<>();
        Deque<Place> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Place next = waiting.remove();
            if (needed.add(next)) {
                waiting.addAll(neededBy(catalog, next));
                if (catalog.design().at(next) instanceof Task task) {
                    IntStream.range(0, tasks.size())
                            .filter(i -> catalog.isHelper(tasks.get(i)) && canServe(tasks.get(i), task))
                            .forEach(i -> waiting.add(new Place(Section.TASK, i)));
                }
            }
        }
        needed.remove(start);
        return needed;
    }

    /** Returns whether a helper has an effect or a postcondition on a value that a task's pre or while reads. */
    private static boolean canServe(Task helper, Task task) {
        return Stream.concat(task.rules().pre().stream(), task.rules().during().stream())
                .map(EntryUsages::inputKeys)
                .anyMatch(read ->
                        helper.rules().effects().stream().anyMatch(effect -> read.contains(Names.key(effect.input())))
                                || helper.rules().post().stream().anyMatch(post -> read.containsAll(inputKeys(post))));
    }

    private static List<String> inputKeys(Condition condition) {
        return condition.expression().inputs().stream().map(Names::key).toList();
    }

    /** Removes an item and the optional references to it. Required references stay, and are reported as problems. */
    public static Design delete(Design design, Place place) {
        String label = requireNonNull(design.at(place)).label();
        Design without = StructureEdits.remove(design, place);
        if (!place.path().isEmpty() || new Catalog(without).indexOf(place.section(), label) >= 0) {
            return without;
        }
        return NameReferences.rewrite(
                without,
                (reference, section, name) -> section == place.section() && Names.same(name, label) ? null : name);
    }
}
