package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.text.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The folders that the outline files entries in. One is written as a path, such as "Combat/Melee". */
public final class Folders {
    private Folders() {}

    public static boolean canHave(Place place) {
        return place.path().isEmpty()
                && EnumSet.of(Section.INPUT, Section.SHARED, Section.TASK, Section.SCENARIO)
                        .contains(place.section());
    }

    /** Returns the names in a path, however it is spaced or slashed. */
    public static List<String> names(String folder) {
        return folder.isEmpty()
                ? List.of()
                : Stream.of(folder.split("[/\\\\]"))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .toList();
    }

    /** Returns every folder of a section, with those above it, in the order of first use. */
    public static List<String> in(Design design, Section section) {
        return design.entries(section).stream()
                .map(entry -> names(entry.folder()))
                .flatMap(names -> IntStream.rangeClosed(1, names.size())
                        .mapToObj(depth -> String.join("/", names.subList(0, depth))))
                .distinct()
                .toList();
    }

    /** Returns the innermost folder that holds all of some entries. */
    public static List<String> common(Design design, List<Place> places) {
        List<List<String>> all = places.stream()
                .map(place -> names(requireNonNull(design.at(place)).folder()))
                .toList();
        List<String> first = all.get(0);
        return IntStream.range(0, first.size())
                .takeWhile(depth -> all.stream()
                        .allMatch(names -> depth < names.size() && Names.same(names.get(depth), first.get(depth))))
                .mapToObj(first::get)
                .toList();
    }

    /** Files entries in a folder. Each keeps what its own path has past so many names, so that a folder moves with those within it. */
    public static Design file(Design design, List<Place> places, String folder, int replacedNames) {
        return SelectionEdits.change(
                design,
                places,
                entry -> withFolder(
                        entry,
                        Stream.concat(
                                        names(folder).stream(),
                                        names(entry.folder()).stream().skip(replacedNames))
                                .collect(Collectors.joining("/"))));
    }

    public static Design file(Design design, List<Place> places, String folder) {
        return file(design, places, folder, Integer.MAX_VALUE);
    }

    private static Named withFolder(Named entry, String folder) {
        if (entry instanceof Task task) {
            return task.withFolder(folder);
        }
        if (entry instanceof Input input) {
            return input.withFolder(folder);
        }
        if (entry instanceof Scenario scenario) {
            return scenario.withFolder(folder);
        }
        return entry instanceof Group group ? group.withFolder(folder) : ((Consideration) entry).withFolder(folder);
    }
}
