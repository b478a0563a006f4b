package dev.ponder.editor.view.kit;

import dev.ponder.text.Names;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ranks how well a name matches what has been typed: the lower the better. */
public final class MatchRank {
    public static final int NONE = Integer.MAX_VALUE;

    private MatchRank() {}

    /** Exact comes first; then a name that starts with it, has a word that does, or holds it; then all its words anywhere. */
    public static int of(String label, String detail, String typed) {
        String query = Names.key(typed);
        String name = Names.key(label);
        int at = name.indexOf(query);
        if (at == 0) {
            return query.isEmpty() || name.length() == query.length() ? 0 : 1;
        }
        if (at > 0) {
            return IntStream.iterate(at, i -> i > 0, i -> name.indexOf(query, i + 1))
                            .anyMatch(i -> !Character.isLetterOrDigit(name.charAt(i - 1)))
                    ? 2
                    : 3;
        }
        String whole = name + " " + Names.key(detail);
        return Stream.of(query.split("\\s+")).allMatch(whole::contains) ? 4 : NONE;
    }
}
