package dev.ponder.editor.view.page;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Consideration;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.design.Use;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.ProfileEdits;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Says in words whom an edit on the selection's page will touch, and why it may not show in the ranking. */
final class EditScope {
    private EditScope() {}

    /** Describes the page while a profile is edited. It does not depend on what is overridden, so a drag never moves the plot. */
    static String ofProfile(EditorState state) {
        Place selection = state.selection();
        Place resolved = StructureEdits.resolve(state.catalog(), selection);
        if (selection.section() == Section.PROFILE) {
            return "This page changes the profile that it shows. To override something, select a goal or a consideration.";
        }
        if (selection.section() == Section.SCENARIO) {
            return "The ranking shows " + state.overrides().name()
                    + ", but a scenario is tested with the profile that it names.";
        }
        if (state.design().at(resolved.entry()) instanceof Task task
                && !task.isGoal()
                && !resolved.path().isEmpty()) {
            return "A pick's own considerations cannot be overridden. Go back to everyone, and make this one shared.";
        }
        if (OverrideKey.at(state.design(), selection).isEmpty()) {
            return "Nothing here can be overridden, so an edit here changes everyone.";
        }
        boolean readsFormula = state.design().at(resolved) instanceof Consideration consideration
                && state.catalog().readsDerived(consideration.expression());
        String whom = whom(state);
        String refusal = SelectedOverrides.places(state)
                .map(place -> OverrideEdits.whyNot(state.catalog(), place))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        String scope = state.selected() instanceof Task
                ? "The numbers from Weight to Retry change only " + whom + "."
                : resolved.section() == Section.SHARED
                        ? "This is shared: its curve changes in all its uses, but only for " + whom + "."
                        : "The curve, weight and muting change only " + whom + ".";
        return Stream.of(
                        scope,
                        (readsFormula ? "Formulas, names" : "Names") + ", notes and structure change everyone.",
                        refusal == null
                                ? ""
                                : (state.selected() instanceof Use ? "This use's weight and muting" : "For now it")
                                        + " cannot be overridden, because " + refusal + ".",
                        lacksGoal(state)
                                ? "This is not one of " + state.overrides().name() + "'s goals."
                                : "")
                .filter(sentence -> !sentence.isEmpty())
                .collect(joining(" "));
    }

    /** Returns a warning for editing everyone's value while the ranking shows a profile's, or else an empty text. */
    static String ofEveryone(EditorState state) {
        List<OverriddenValue> hidden = SelectedOverrides.of(state).all();
        return hidden.isEmpty()
                ? ""
                : "The ranking shows %s, which has its own %s here. A change to everyone's will not show there."
                        .formatted(state.overrides().name(), SelectedOverrides.keys(hidden));
    }

    private static String whom(EditorState state) {
        String name = state.overrides().name();
        boolean isBase = state.design().profiles().stream()
                .anyMatch(other -> other.base() != null && Names.same(other.base(), name));
        return isBase ? name + " and the profiles based on it" : name;
    }

    private static boolean lacksGoal(EditorState state) {
        Profile merged =
                Inheritance.profile(state.catalog(), state.design().profiles().get(state.editedProfile()));
        return state.design().at(state.selection().entry()) instanceof Task goal
                && !ProfileEdits.has(merged, goal.name());
    }
}
