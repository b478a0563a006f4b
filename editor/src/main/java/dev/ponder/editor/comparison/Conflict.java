package dev.ponder.editor.comparison;

/**
 * A value that both sides of a merge changed differently, or an entry that one removed and the other changed.
 *
 * @param id what it is known by, to settle it for theirs
 */
public record Conflict(Object id, Location location, String ours, String theirs) {
    /** Returns "Flee > Hurt: midpoint". */
    public String subject() {
        return location.brief() + (location.key().isEmpty() ? "" : ": " + location.key());
    }
}
