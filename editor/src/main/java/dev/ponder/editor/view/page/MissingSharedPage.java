package dev.ponder.editor.view.page;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;

/** A use of a shared consideration that does not exist. */
@SuppressWarnings("serial")
final class MissingSharedPage extends Page {
    MissingSharedPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState work) {
        return work.selection();
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Use> use = new EditedEntry<>(bind, place, Use.class);
        WrappingGrid cells = WrappingGrid.forFields();
        cells.field(
                bind.choice(
                        "Use instead",
                        () -> bind.state().catalog().names(Section.SHARED),
                        name -> name,
                        () -> use.get().name(),
                        name -> use.set("Use", it -> it.withName(name))),
                "The shared consideration that was meant.");
        add(cells);
    }
}
