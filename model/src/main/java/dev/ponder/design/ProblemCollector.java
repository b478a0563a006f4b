package dev.ponder.design;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds the problems of one place to those of its design.
 *
 * @param muted what is muted counts as not written, so its errors only warn
 */
record ProblemCollector(List<Problem> problems, Place place, boolean muted) {
    ProblemCollector at(Place other, boolean alsoMuted) {
        return new ProblemCollector(problems, other, muted || alsoMuted);
    }

    ProblemCollector at(Section section, int index) {
        return at(new Place(section, index), false);
    }

    /** Reports an error unless something holds, and returns whether it does. */
    boolean require(boolean holds, String otherwise) {
        if (!holds) {
            problems.add(new Problem(muted ? Severity.WARNING : Severity.ERROR, place, otherwise));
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

    void warnUnless(boolean holds, String otherwise) {
        at(place, true).require(holds, otherwise);
    }
}
