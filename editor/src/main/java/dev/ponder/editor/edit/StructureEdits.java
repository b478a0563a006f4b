package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.program.CompiledDesign;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Inserts, replaces, removes and moves the entries and group members of a design. */
public final class StructureEdits {
    private StructureEdits() {}

    /** Like {@link Design#replace}, for an edit that selects the place. */
    public static EditResult replaced(Design design, Place place, Named replacement) {
        return new EditResult(design.replace(place, replacement), place);
    }

    public static EditResult insert(Design design, Place place, Named added) {
        return new EditResult(design.changeSiblings(place, siblings -> siblings.add(place.position(), added)), place);
    }

    /** Adds an entry at the end of a section, under the name that it has. */
    static Design append(Design design, Section section, Named entry) {
        return insert(design, end(design, section), entry).design();
    }

    public static Design remove(Design design, Place place) {
        return design.changeSiblings(place, siblings -> siblings.remove(place.position()));
    }

    /** Returns the place just after the last entry of a section. */
    public static Place end(Design design, Section section) {
        return new Place(section, design.entries(section).size());
    }

    /** Returns the items in the same list as this place. */
    public static List<? extends Named> siblings(Design design, Place place) {
        if (place.path().isEmpty()) {
            return design.entries(place.section());
        }
        return design.member(place.parent()) instanceof Group group ? group.members() : List.of();
    }

    /** Returns where a new member goes: at the end of the group at this place, or after the member there. */
    public static @Nullable Place slotForMember(Design design, Place near) {
        Member member = design.member(near);
        if (member instanceof Group group) {
            return near.child(group.members().size());
        }
        return member == null || near.path().isEmpty() ? null : near.sibling(near.position() + 1);
    }

    /** Returns whether the item at one place can be inserted at the other. */
    public static boolean canMove(Design design, Place from, Place to) {
        if (from.section() == Section.DESIGN
                || design.at(from) == null
                || to.position() < 0
                || to.position() > siblings(design, to).size()) {
            return false;
        }
        if (from.path().isEmpty() || to.path().isEmpty()) {
            return from.path().isEmpty() && to.path().isEmpty() && from.section() == to.section();
        }
        return design.member(to.parent()) instanceof Group
                && !from.holds(to.parent())
                && fits(requireNonNull(design.member(from)), to);
    }

    /** Returns whether a member at that place would stay within the depth that a file may have. */
    public static boolean fits(Member member, Place place) {
        return place.path().size() + depth(member) <= CompiledDesign.MAX_DEPTH;
    }

    public static EditResult move(Design design, Place from, Place to) {
        return SelectionEdits.move(design, List.of(from), to);
    }

    /** Returns a member and all that it holds, each with its place, from the top down. Uses are not followed. */
    public static Map<Place, Member> membersUnder(Design design, Place place) {
        Map<Place, Member> found = new LinkedHashMap<>();
        Member member = design.member(place);
        if (member != null) {
            collect(member, place, found);
        }
        return found;
    }

    /** Returns the place of the shared entry that a use stands for; any other place is its own. */
    public static Place resolve(Catalog catalog, Place place) {
        int shared = catalog.design().at(place) instanceof Use use ? catalog.indexOf(Section.SHARED, use.name()) : -1;
        return shared < 0 ? place : new Place(Section.SHARED, shared);
    }

    private static void collect(Member member, Place place, Map<Place, Member> found) {
        found.put(place, member);
        if (member instanceof Group group) {
            for (int i = 0; i < group.members().size(); i++) {
                collect(group.members().get(i), place.child(i), found);
            }
        }
    }

    private static int depth(Member member) {
        return member instanceof Group group
                ? 1
                        + group.members().stream()
                                .mapToInt(StructureEdits::depth)
                                .max()
                                .orElse(0)
                : 0;
    }

    static Place afterRemoving(Place removed, Place place) {
        if (removed.path().isEmpty()) {
            return place.index() > removed.index() ? place.sibling(place.index() - 1) : place;
        }
        int level = removed.path().size() - 1;
        if (!removed.parent().holds(place)
                || place.path().size() <= level
                || place.path().get(level) <= removed.position()) {
            return place;
        }
        List<Integer> path = new ArrayList<>(place.path());
        path.set(level, path.get(level) - 1);
        return new Place(place.section(), place.index(), path);
    }
}
