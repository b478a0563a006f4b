package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where a design's entries are used, and what they depend on. */
public final class EntryUsages {
    private EntryUsages() {}

    /** Returns the places that mention the entry at this place; for a member, the profiles that override it. */
    public static List<Place> of(Design design, Place entry) {
        Named named = design.at(entry);
        Set<Place> found = new LinkedHashSet<>();
        if (!entry.path().isEmpty()) {
            found.addAll(OverridePaths.profilesOver(new Catalog(design), entry));
        } else if (named != null) {
            NameReferences.rewrite(design, (place, section, name) -> {
                if (section == entry.section() && Names.same(name, named.label())) {
                    found.add(place);
                }
                return name;
            });
        }
        return List.copyOf(found);
    }

    /** Returns the places that mention any of some places, and are not within those themselves. */
    public static List<Place> of(Design design, List<Place> places) {
        return places.size() == 1
                ? of(design, places.get(0))
                : places.stream()
                        .flatMap(place -> of(design, place).stream())
                        .distinct()
                        .filter(use -> places.stream().noneMatch(place -> place.holds(use)))
                        .toList();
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

    /** Returns the inputs, shared considerations and tasks that the item at this place reads or runs, directly or not. */
    public static Set<Place> neededBy(Catalog catalog, Place start) {
        return reachable(start, place -> mentionedBy(catalog, place).filter(entry -> entry.section() != Section.KIND));
    }

    /** Returns whether a member needs a target to be scored for. A formula that only goes over the targets does not. */
    public static boolean needsTarget(Catalog catalog, Place member) {
        return reachable(
                        member,
                        place -> place.section() == Section.INPUT ? Stream.empty() : mentionedBy(catalog, place))
                .stream()
                .anyMatch(place -> catalog.design().at(place) instanceof Input input && input.belongsToTarget());
    }

    /** Returns what a copy must take along: {@link #neededBy}, the helpers that its plans could hold, its kinds and its bases. */
    static Set<Place> neededByCopy(Catalog catalog, Place start) {
        List<Task> tasks = catalog.design().tasks();
        return reachable(start, place -> {
            Named named = catalog.design().at(place);
            Stream<Place> helpers = IntStream.range(0, tasks.size())
                    .filter(i -> named instanceof Task task
                            && catalog.isHelper(tasks.get(i))
                            && canServe(catalog, tasks.get(i), task))
                    .mapToObj(i -> new Place(Section.TASK, i));
            Stream<Place> bases = named instanceof Profile || named instanceof Scenario
                    ? references(catalog, named, place.section()).filter(entry -> entry.section() == place.section())
                    : Stream.empty();
            return Stream.of(mentionedBy(catalog, place), helpers, bases).flatMap(places -> places);
        });
    }

    private static Set<Place> reachable(Place start, Function<Place, Stream<Place>> next) {
        Set<Place> found = new LinkedHashSet<>();
        Deque<Place> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            next.apply(waiting.remove())
                    .filter(place -> !place.equals(start) && found.add(place))
                    .forEach(waiting::add);
        }
        return found;
    }

    /** A profile, a trait or a scenario only describes goals and inputs, and works without them. */
    private static Stream<Place> mentionedBy(Catalog catalog, Place place) {
        Named named = catalog.design().at(place);
        return named instanceof Member || named instanceof Task || named instanceof Input || named instanceof TargetKind
                ? references(catalog, named, named instanceof Member ? Section.SHARED : place.section())
                : Stream.empty();
    }

    private static Stream<Place> references(Catalog catalog, Named named, Section section) {
        List<Place> found = new ArrayList<>();
        NameReferences.rewrite(StructureEdits.append(Design.EMPTY, section, named), (place, of, name) -> {
            found.add(new Place(of, catalog.indexOf(of, name)));
            return name;
        });
        return found.stream().filter(entry -> entry.index() >= 0);
    }

    /** Returns whether a helper has an effect or a postcondition on a value that a task depends on. */
    private static boolean canServe(Catalog catalog, Task helper, Task task) {
        return RuleInputs.neededBy(catalog, task)
                .anyMatch(read -> RuleInputs.changedByEffects(helper).anyMatch(read::contains)
                        || helper.rules().post().stream()
                                .anyMatch(post -> post instanceof InputCondition
                                        ? read.containsAll(RuleInputs.keysBehind(catalog, RuleInputs.readBy(post)))
                                        : !Collections.disjoint(
                                                read, RuleInputs.keysBehind(catalog, RuleInputs.readBy(post)))));
    }
}
