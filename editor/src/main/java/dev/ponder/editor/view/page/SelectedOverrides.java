package dev.ponder.editor.view.page;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Place;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.workspace.EditorState;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the ranked profile overrides on the selection's page. For a use, that covers the shared entry too.
 *
 * @param own those that the profile overrides itself
 * @param all those and the ones that its bases override
 */
record SelectedOverrides(List<OverriddenValue> own, List<OverriddenValue> all) {
    static SelectedOverrides of(EditorState state) {
        return new SelectedOverrides(values(state, state.overrides()::ownKeys), values(state, state.overrides()::keys));
    }

    /** Returns the selection and, for a use, the shared entry. */
    static Stream<Place> places(EditorState state) {
        return Stream.of(state.selection(), StructureEdits.resolve(state.catalog(), state.selection()))
                .distinct();
    }

    /** Returns a short note for the page's header, or an empty one if nothing there is overridden. */
    static String note(EditorState state) {
        if (!state.isEditingProfile()) {
            List<String> profiles = places(state)
                    .flatMap(place -> state.overrides().profilesOverriding(place).stream())
                    .distinct()
                    .toList();
            return profiles.isEmpty() ? "" : "overridden by " + String.join(", ", profiles);
        }
        SelectedOverrides selected = of(state);
        return !selected.own.isEmpty()
                ? "overridden: " + keys(selected.own)
                : selected.all.isEmpty() ? "" : "from " + state.overrides().baseName() + ": " + keys(selected.all);
    }

    static String keys(List<OverriddenValue> values) {
        return values.stream().map(value -> value.key().label()).distinct().collect(joining(", "));
    }

    private static List<OverriddenValue> values(EditorState state, Function<Place, Set<OverrideKey>> keys) {
        return places(state)
                .flatMap(place -> keys.apply(place).stream().map(key -> new OverriddenValue(place, key)))
                .toList();
    }
}
