package dev.ponder.editor.edit;

import dev.ponder.design.Design;
import dev.ponder.design.Place;

/** A design after an edit, and the place of what the edit made or moved. */
public record EditResult(Design design, Place place) {}
