package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import javax.swing.JButton;
import javax.swing.SwingConstants;

/** The "Used by" section of a page: links to the places that use the selected entry. */
final class UseList {
    private static final int MAX_LINKS = 24;

    private UseList() {}

    static List<Place> places(EditorState state) {
        return EntryUsages.of(state.design(), StructureEdits.resolve(state.catalog(), state.selection())).stream()
                .limit(MAX_LINKS + 1)
                .toList();
    }

    static List<Picker.Choice> choices(Workspace workspace, String prefix, List<Place> places) {
        return places.stream()
                .map(place -> new Picker.Choice(
                        prefix + path(workspace.now().design(), place),
                        place.section().noun(),
                        () -> workspace.select(place)))
                .toList();
    }

    static String path(Design design, Place place) {
        String label = requireNonNull(design.at(place)).label();
        return place.path().isEmpty() ? label : path(design, place.parent()) + " › " + label;
    }

    /** Adds the list to a page, whose shape must include {@link #places}. */
    static void addTo(Page page, Bindings bind, String none) {
        List<Place> places = places(bind.state());
        page.heading("Used by");
        WrappingGrid fields = new WrappingGrid(230, 360, 2);
        for (Place place : places.subList(0, Math.min(MAX_LINKS, places.size()))) {
            JButton link = Controls.button(
                    place.section().noun(), "link", () -> bind.workspace().select(place));
            link.setHorizontalAlignment(SwingConstants.LEADING);
            bind.always(() -> Controls.named(link, path(bind.state().design(), place))
                    .setText(link.getName()
                            + (place.path().isEmpty() ? "  (" + place.section().noun() + ")" : "")));
            fields.add(link);
        }
        page.add(fields);
        if (places.isEmpty() || places.size() > MAX_LINKS) {
            page.hint(bind, places.isEmpty() ? none : "And more: Edit > Find Uses lists them all.");
        }
    }
}
