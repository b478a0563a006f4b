package dev.ponder.editor.view.page;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Cells;
import dev.ponder.editor.view.kit.Subject;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;

/** A use of a shared consideration that does not exist. */
@SuppressWarnings("serial")
final class LostUsePage extends Page {
    LostUsePage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(Work work) {
        return work.selection();
    }

    @Override
    void fill(Bindings bind, Place place) {
        Subject<Use> use = new Subject<>(bind, place, Use.class);
        Cells cells = Cells.forFields();
        cells.field(
                bind.choice(
                        "Use instead",
                        () -> bind.work().catalog().names(Section.SHARED),
                        name -> name,
                        () -> use.get().name(),
                        name -> use.set("Use", it -> it.withName(name))),
                "The shared consideration that was meant.");
        add(cells);
    }
}
