package dev.ponder.editor.exchange.curvature;

import dev.ponder.text.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Hands out names for one kind of thing. Curvature lets them be blank or repeated; a design does not. */
final class UniqueNames {
    static final String UNTITLED = "Untitled";

    private final ProjectFile file;
    private final String noun;
    private final Set<String> wanted = new HashSet<>();
    private final Set<String> given = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** Takes the names that will be asked for, so that a made-up one never takes the place of a real one. */
    UniqueNames(ProjectFile file, String noun, Stream<String> names) {
        this.file = file;
        this.noun = noun;
        names.map(Names::key).forEach(wanted::add);
    }

    String take(String name) {
        if (name.isBlank()) {
            return replace(name, UNTITLED, "it has no name");
        }
        return given.add(Names.key(name)) ? name : replace(name, name, "another has this name, letter case aside");
    }

    /** Returns a free name like the proposed one, and warns of the change. */
    String replace(String name, String proposed, String why) {
        String free = proposed;
        while (wanted.contains(Names.key(free)) || !given.add(Names.key(free))) {
            free = proposed + " " + (lastNumbers.merge(Names.key(proposed), 1, Integer::sum) + 1);
        }
        file.warn(noun + " " + Names.quoted(name), why + ", so it is called " + Names.quoted(free));
        return free;
    }
}
