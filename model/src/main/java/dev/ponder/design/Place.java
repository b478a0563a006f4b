package dev.ponder.design;

import java.util.ArrayList;
import java.util.List;

/**
 * The address of an entry or member in a design. It uses indices, since names may be wrong or repeated.
 *
 * @param path the indices down through the groups of a goal or of a shared entry
 */
public record Place(Section section, int index, List<Integer> path) {
    public static final Place DESIGN = new Place(Section.DESIGN, 0);

    public Place {
        path = List.copyOf(path);
    }

    public Place(Section section, int index) {
        this(section, index, List.of());
    }

    /** Returns the entry of the design's list that holds this place. */
    public Place entry() {
        return path.isEmpty() ? this : new Place(section, index);
    }

    public Place child(int position) {
        List<Integer> longer = new ArrayList<>(path);
        longer.add(position);
        return new Place(section, index, longer);
    }

    /** Returns the group that holds this member; for an entry, the design. */
    public Place parent() {
        return path.isEmpty() ? DESIGN : new Place(section, index, path.subList(0, path.size() - 1));
    }

    /** Returns its position among its siblings. */
    public int position() {
        return path.isEmpty() ? index : path.get(path.size() - 1);
    }

    public Place sibling(int position) {
        return path.isEmpty() ? new Place(section, position) : parent().child(position);
    }

    /** Returns whether the other place is this one or lies within it. */
    public boolean holds(Place other) {
        return section == other.section
                && index == other.index
                && path.size() <= other.path.size()
                && path.equals(other.path.subList(0, path.size()));
    }
}
