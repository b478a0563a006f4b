package dev.ponder.editor.analysis.check;

import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Severity;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem, and what shows it.
 *
 * @param example a situation to put on the bench, if the problem lies in one
 */
public record Finding(Problem problem, @Nullable Situation example) {
    private static final int MAX_LISTED = 3;

    /** Returns whether all that it says is that nothing uses an entry. */
    public boolean isUnused() {
        return problem.message().startsWith(UnusedCheck.LEAD);
    }

    static Finding warning(Place place, String message) {
        return new Finding(new Problem(Severity.WARNING, place, message), null);
    }

    /** Returns "a, b and c", or with too many for a message, "a, b, c and 4 more". */
    static String listed(List<String> items) {
        int more = items.size() - MAX_LISTED;
        return Names.listed(
                more <= 1
                        ? items
                        : Stream.concat(items.stream().limit(MAX_LISTED), Stream.of(more + " more"))
                                .toList());
    }
}
