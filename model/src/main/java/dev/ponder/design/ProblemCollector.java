package dev.ponder.design;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds problems at one place to the list of a design's problems.
 *
 * @param muted whether the place is muted, which turns its errors into warnings
 */
record ProblemCollector(List<Problem> problems, Place place, boolean muted) {
    ProblemCollector at(Place other, boolean alsoMuted) {
        return new ProblemCollector(problems, other, muted || alsoMuted);
    }

    ProblemCollector at(Section section, int index) {
        return at(new Place(section, index), false);
    }

    /** Reports an error unless the condition holds, and returns the condition. */
    boolean require(boolean holds, String message) {
        if (!holds) {
            problems.add(new Problem(muted ? Severity.WARNING : Severity.ERROR, place, message));
        }
        return holds;
    }

    void error(String message) {
        require(false, message);
    }

    /** Reports a mistake in a key's value, if there is one. */
    void error(String key, @Nullable String mistake) {
        require(mistake == null, key + ": " + mistake);
    }

    /** Reports problems here that were found with no place. */
    void addAll(List<Problem> found) {
        found.forEach(problem -> problems.add(new Problem(problem.severity(), place, problem.message())));
    }

    void requireGoals(Catalog catalog, String key, @Nullable Collection<String> names) {
        requireNonNullElse(names, List.<String>of()).forEach(name -> error(key, catalog.whyNotAGoal(name)));
    }

    void warnUnless(boolean holds, String message) {
        at(place, true).require(holds, message);
    }
}
