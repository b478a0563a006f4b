package dev.ponder.design;

import static java.util.stream.Collectors.joining;

import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Collects the problems of one design while its parts are checked. */
final class Findings {
    private static final int LONGEST_TRAIL = Limits.DEPTH + 1;

    private final Catalog catalog;
    private final List<Problem> problems = new ArrayList<>();

    Findings(Catalog catalog) {
        this.catalog = catalog;
    }

    Catalog catalog() {
        return catalog;
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    void add(Severity severity, Place place, String message) {
        problems.add(new Problem(severity, place, message));
    }

    void error(Place place, String message) {
        add(Severity.ERROR, place, message);
    }

    void require(boolean holds, Place place, String otherwise) {
        if (!holds) {
            error(place, otherwise);
        }
    }

    void requireGoals(Collection<String> names, Place place, String key) {
        for (String name : names) {
            String why = catalog.whyNotAGoal(name);
            if (why != null) {
                error(place, key + ": " + why);
            }
        }
    }

    void reportLoops(Containment containment, Section section) {
        List<String> names = catalog.names(section);
        for (List<Integer> loop : containment.loops()) {
            String trail = loop.stream()
                    .limit(LONGEST_TRAIL)
                    .map(names::get)
                    .map(Names::quoted)
                    .collect(joining(" > ", "", loop.size() > LONGEST_TRAIL ? " > …" : ""));
            error(new Place(section, loop.get(0)), "it contains itself, in a loop: " + trail);
        }
    }
}
