package dev.ponder.editor.exchange.curvature;

import dev.ponder.text.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Makes names unique within one list. Curvature allows blank and repeated names; a design does not. */
final class UniqueNames {
    static final String UNTITLED = "Untitled";

    private final ProjectFile file;
    private final String noun;
    private final Set<String> reserved = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** {@code names} are reserved, so that a generated name never collides with one from the project. */
    UniqueNames(ProjectFile file, String noun, Stream<String> names) {
        this.file = file;
        this.noun = noun;
        names.map(Names::key).forEach(reserved::add);
    }

    String take(String name) {
        if (name.isBlank()) {
            return replace(name, UNTITLED, "it has no name");
        }
        return used.add(Names.key(name)) ? name : replace(name, name, "another has this name, letter case aside");
    }

    /** Returns a free name like the proposed one, and warns of the change. */
    String replace(String name, String proposed, String why) {
        String free = proposed;
        while (reserved.contains(Names.key(free)) || !used.add(Names.key(free))) {
            free = proposed + " " + (lastNumbers.merge(Names.key(proposed), 1, Integer::sum) + 1);
        }
        file.warn(noun + " " + Names.quoted(name), why + ", so it is called " + Names.quoted(free));
        return free;
    }
}
