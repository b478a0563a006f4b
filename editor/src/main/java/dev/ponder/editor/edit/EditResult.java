package dev.ponder.editor.edit;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import java.util.List;

/** A design after an edit, and the place of what the edit made or moved. */
public record EditResult(Design design, Place place, List<Place> places) {
    public EditResult(Design design, Place place) {
        this(design, place, List.of(place));
    }
}
