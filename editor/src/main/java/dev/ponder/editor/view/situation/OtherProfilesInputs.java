package dev.ponder.editor.view.situation;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the inputs that only other profiles' goals read, so that the list of a game's values can collapse them. */
final class OtherProfilesInputs {
    private Design design = Design.EMPTY;
    private Situation character = Situation.DEFAULTS;
    private Set<Input> found = Set.of();

    /** The result is cached. A drag cannot change which inputs are read, so it keeps the cache. */
    Set<Input> of(EditorState state, Situation situation) {
        Situation wanted = Situation.DEFAULTS.withProfile(situation.profile()).withTraits(situation.traits());
        if ((state.design() != design && !state.isDragging()) || !wanted.equals(character)) {
            design = state.design();
            character = wanted;
            found = find(state.catalog());
        }
        return found;
    }

    private Set<Input> find(Catalog catalog) {
        int index = catalog.profileOf(character);
        List<String> own = index < 0
                ? null
                : Inheritance.profile(catalog, design.profiles().get(index)).tasks();
        if (own == null) {
            return Set.of();
        }
        Set<Input> otherOnly = readBy(catalog, catalog.goalNames());
        otherOnly.removeAll(readBy(catalog, own));
        design.traits().stream()
                .filter(trait -> Names.indexOf(character.traits(), trait.name()) >= 0)
                .forEach(trait -> otherOnly.removeAll(readBy(catalog, trait.tasks())));
        return otherOnly;
    }

    private Set<Input> readBy(Catalog catalog, List<String> goals) {
        return goals.stream()
                .flatMap(goal ->
                        EntryUsages.neededBy(catalog, new Place(Section.TASK, catalog.indexOf(Section.TASK, goal)))
                                .stream())
                .filter(place -> place.section() == Section.INPUT)
                .map(place -> design.inputs().get(place.index()))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
