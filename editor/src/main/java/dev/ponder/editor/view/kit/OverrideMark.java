package dev.ponder.editor.view.kit;

import dev.ponder.design.Place;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.workspace.EditorState;
import java.awt.Shape;
import java.util.Comparator;
import java.util.stream.Stream;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/** The diamond beside something that a profile overrides. */
public enum OverrideMark {
    NONE,
    /** Hollow: a profile other than the edited one overrides it, such as its base. */
    OTHER,
    /** Filled: the edited profile overrides it. */
    OWN;

    // Kept, since a label that is given another icon object is laid out again.
    private static final Icon HOLLOW = Controls.icon(10, 10, (owner, g) -> OTHER.draw(g, 5, 5));
    private static final Icon FILLED = Controls.icon(10, 10, (owner, g) -> OWN.draw(g, 5, 5));

    public static OverrideMark of(ProfileOverrides overrides, Place place, OverrideKey key) {
        return overrides.ownKeys(place).contains(key)
                ? OWN
                : overrides.keys(place).contains(key) ? OTHER : NONE;
    }

    /** While the editor edits for everyone, the overrides of every profile count. */
    public static OverrideMark of(EditorState state, Place place) {
        ProfileOverrides overrides = state.overrides();
        if (!state.isEditingProfile()) {
            return overrides.profilesOverriding(place).isEmpty() ? NONE : OTHER;
        }
        return !overrides.ownKeys(place).isEmpty() ? OWN : overrides.keys(place).isEmpty() ? NONE : OTHER;
    }

    /** Returns the mark of a place, of all that lies within it, and of the shared entries that those use directly. */
    public static OverrideMark within(EditorState state, Place place) {
        if (!state.overrides().anyProfileOverrides()) {
            return NONE;
        }
        return StructureEdits.membersUnder(state.design(), place).keySet().stream()
                .flatMap(member -> Stream.of(member, StructureEdits.resolve(state.catalog(), member)))
                .map(member -> of(state, member))
                .max(Comparator.naturalOrder())
                .orElse(NONE);
    }

    public @Nullable Icon icon() {
        return this == NONE ? null : this == OWN ? FILLED : HOLLOW;
    }

    /** Draws it centred on a point. */
    public void draw(ScaledGraphics g, double x, double y) {
        Shape diamond = ScaledGraphics.line(x, y - 4, x + 4, y, x, y + 4, x - 4, y, x, y - 4);
        if (this != NONE) {
            g.color(Palette.LINK).stroke(diamond, 1.2);
        }
        if (this == OWN) {
            g.fill(diamond);
        }
    }
}
