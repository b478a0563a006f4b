package dev.ponder.editor.view.page;

import dev.ponder.design.Place;
import dev.ponder.design.Trait;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;

/** The page of a trait. */
@SuppressWarnings("serial")
final class TraitPage extends Page {
    TraitPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        return state.selection();
    }

    @Override
    void fill(Bindings bind, Place place) {
        add(new EditedEntry<>(bind, place, Trait.class).note(Trait::withNote));
    }
}
