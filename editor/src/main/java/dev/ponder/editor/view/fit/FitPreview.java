package dev.ponder.editor.view.fit;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.editor.analysis.fit.FitFailure;
import dev.ponder.editor.analysis.fit.ParameterChange;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import net.miginfocom.swing.MigLayout;

/** Shows why a fit failed, if it did, and a card for each curve and weight that it changes. */
@SuppressWarnings("serial")
final class FitPreview extends Form {
    private final transient FitController controller;

    FitPreview(Workspace workspace, FitController controller) {
        super(workspace);
        this.controller = controller;
    }

    @Override
    protected Object shape(EditorState state) {
        return Optional.ofNullable(controller.fit());
    }

    @Override
    protected void build(Bindings bind) {
        setLayout(new MigLayout("insets 0 8 6 14, gap 0 8, fillx, wrap, hidemode 3", "[0:0,grow,fill]", ""));
        Fit fit = controller.fit();
        if (fit == null) {
            return;
        }
        String failures = fit.failures().stream().map(FitFailure::message).collect(joining("\n"));
        add(bind.paragraph("Obstacles", "bad", () -> failures));

        Collection<List<ParameterChange>> groups = fit.changes().stream()
                .collect(Collectors.groupingBy(
                        change -> List.of(change.place(), change.isOfCurve()), LinkedHashMap::new, Collectors.toList()))
                .values();
        int max = groups.stream().mapToInt(List::size).max().orElse(0);
        WrappingGrid cards = new WrappingGrid(134, 210, 8);
        Catalog before = new Catalog(fit.scope().variant(fit.before()));
        Design after = fit.scope().variant(fit.after());
        for (List<ParameterChange> changes : groups) {
            Place place = changes.get(0).place();
            cards.add(new ParameterChangeCard(
                    before, after, changes, max, () -> bind.workspace().select(place)));
        }
        add(cards);
    }
}
