package dev.ponder.editor.view.page;

import dev.ponder.design.Place;
import dev.ponder.design.TargetKind;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;

/** The page of a kind of target. */
@SuppressWarnings("serial")
final class KindPage extends Page {
    KindPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        return state.selection();
    }

    @Override
    void fill(Bindings bind, Place place) {
        add(new EditedEntry<>(bind, place, TargetKind.class).note(TargetKind::withNote));
    }
}
