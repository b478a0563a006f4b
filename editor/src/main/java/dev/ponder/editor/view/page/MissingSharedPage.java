package dev.ponder.editor.view.page;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import java.util.function.Supplier;

/** The page of a reference to a shared consideration that does not exist. It offers those that do. */
@SuppressWarnings("serial")
final class MissingSharedPage extends Page {
    MissingSharedPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        return state.selection();
    }

    @Override
    void fill(Bindings bind, Place place) {
        Editable<Use> use = new EditedEntry<>(bind, place, Use.class).withUndoName("Change Use");
        Supplier<List<String>> names = () -> bind.state().catalog().names(Section.SHARED);
        WrappingGrid fields = WrappingGrid.forFields();
        fields.field(
                use.nameChoice("Use instead", names, Use::name, Use::withName),
                "The shared consideration that was meant.");
        add(fields);
    }
}
