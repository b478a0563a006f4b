package dev.ponder.editor.comparison;

import dev.ponder.text.Keyword;
import java.util.List;

/**
 * One difference between two versions of a design.
 *
 * @param text what happened there: "midpoint 30 → 45", or for an entry "added"
 * @param path the keys that lead to it, under the new names
 */
public record Change(Kind kind, Location location, String text, List<String> path) {
    /** A key is changed, and an entry any of the others. */
    public enum Kind implements Keyword {
        ADDED,
        REMOVED,
        RENAMED,
        CHANGED
    }

    /** Returns "Flee > Hurt: midpoint 30 → 45". */
    public String describe() {
        return location.brief() + ": " + text;
    }
}
