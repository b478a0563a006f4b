package dev.ponder.editor.view.page;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import java.util.function.BiFunction;

/** One key that a profile overrides at one place, and the two commands that end such overrides. */
record OverriddenValue(Place place, OverrideKey key) {
    static void revert(Workspace workspace, int profile, List<OverriddenValue> values) {
        editEach(
                workspace,
                "Revert Override",
                values,
                (design, value) -> OverrideEdits.revert(design, profile, value.place, List.of(value.key)));
    }

    static void applyToBase(Workspace workspace, int profile, List<OverriddenValue> values) {
        editEach(
                workspace,
                "Apply Override to Base",
                values,
                (design, value) -> OverrideEdits.applyToBase(design, profile, value.place, List.of(value.key)));
    }

    /** Says where {@link #applyToBase} puts a value. */
    static String applyTip(ProfileOverrides overrides) {
        return overrides.base() == Scorer.NO_PROFILE
                ? "Write it into the design itself. Every profile that does not override it gets it."
                : "Make it an override of %s. That profile and those based on it get it; the design itself stays as it is."
                        .formatted(overrides.baseName());
    }

    private static void editEach(
            Workspace workspace,
            String name,
            List<OverriddenValue> values,
            BiFunction<Design, OverriddenValue, Design> edit) {
        workspace.edit(name, design -> {
            Design result = design;
            for (OverriddenValue value : values) {
                result = edit.apply(result, value);
            }
            return result;
        });
    }
}
