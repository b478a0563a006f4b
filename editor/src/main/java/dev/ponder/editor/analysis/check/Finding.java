package dev.ponder.editor.analysis.check;

import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Severity;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem that a check found.
 *
 * @param example a situation that shows it, which the editor can preview
 */
public record Finding(Problem problem, @Nullable Situation example) {
    private static final int MAX_LISTED = 3;

    /** Returns whether all that it says is that nothing uses an entry. */
    public boolean isUnused() {
        return problem.message().startsWith(UnusedCheck.PREFIX);
    }

    static Finding warning(Place place, String message) {
        return new Finding(new Problem(Severity.WARNING, place, message), null);
    }

    /** Returns "a, b and c", or with too many for a message, "a, b, c and 4 more". */
    static String listed(List<String> items) {
        int more = items.size() - MAX_LISTED;
        return more <= 1
                ? Names.listed(items)
                : String.join(", ", items.subList(0, MAX_LISTED)) + " and " + more + " more";
    }
}
