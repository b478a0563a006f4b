package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Edits of several places at once. They must be in one list, and in its order. */
public final class SelectionEdits {
    private SelectionEdits() {}

    public static Design change(Design design, List<Place> places, UnaryOperator<Named> change) {
        return design.changeSiblings(
                places.get(0),
                siblings -> places.forEach(
                        place -> siblings.set(place.position(), change.apply(siblings.get(place.position())))));
    }

    public static Design delete(Design design, List<Place> places) {
        Design rest = design;
        for (int i = places.size() - 1; i >= 0; i--) {
            rest = Deletion.delete(rest, places.get(i));
        }
        return rest;
    }

    public static boolean canMove(Design design, List<Place> places, Place slot) {
        return places.stream().allMatch(place -> StructureEdits.canMove(design, place, slot));
    }

    /** Moves them to a slot, where they stand together and are selected. */
    public static EditResult move(Design design, List<Place> places, Place slot) {
        List<Named> moved =
                places.stream().map(place -> requireNonNull(design.at(place))).toList();
        Design rest = design.changeSiblings(places.get(0), siblings -> {
            for (int i = places.size() - 1; i >= 0; i--) {
                siblings.remove(places.get(i).position());
            }
        });
        Place shifted = slot;
        for (int i = places.size() - 1; i >= 0; i--) {
            shifted = StructureEdits.afterRemoving(places.get(i), shifted);
        }
        Place first = shifted;
        return new EditResult(
                rest.changeSiblings(first, siblings -> siblings.addAll(first.position(), moved)),
                first,
                IntStream.range(0, moved.size())
                        .mapToObj(i -> first.sibling(first.position() + i))
                        .toList());
    }
}
