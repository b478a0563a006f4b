package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.workspace.EditorState;
import org.jspecify.annotations.Nullable;

/** The grey curve behind the edited one: the one that an override replaces, or the override of the ranked profile. */
record ReferenceCurve(Curve curve, String owner) {
    /** Returns null if the curve at that place is not overridden. */
    static @Nullable ReferenceCurve of(EditorState state, Place place) {
        ProfileOverrides overrides = state.overrides();
        if (!overrides.keys(place).contains(OverrideKey.CURVE)) {
            return null;
        }
        if (!state.isEditingProfile()) {
            return in(overrides.variant().design(), state, place, overrides.name());
        }
        return overrides.ownKeys(place).contains(OverrideKey.CURVE)
                ? in(overrides.inherited(), state, place, overrides.baseName())
                : in(state.design(), state, place, ProfileOverrides.EVERYONE);
    }

    private static ReferenceCurve in(Design design, EditorState state, Place place, String owner) {
        return new ReferenceCurve(PlottedCurves.curve(state.catalog(), requireNonNull(design.member(place))), owner);
    }
}
