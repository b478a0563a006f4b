package dev.ponder.editor.view.fit;

import static java.util.stream.Collectors.joining;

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

/** What stands in a fit's way, and a card for each curve and weight that it moves. */
@SuppressWarnings("serial")
final class FitPreview extends Form {
    private final transient FitController fitter;

    FitPreview(Workspace workspace, FitController fitter) {
        super(workspace);
        this.fitter = fitter;
    }

    @Override
    protected Object shape(EditorState work) {
        return Optional.ofNullable(fitter.fit());
    }

    @Override
    protected void build(Bindings bind) {
        setLayout(new MigLayout("insets 0 8 6 14, gap 0 8, fillx, wrap, hidemode 3", "[0:0,grow,fill]", ""));
        Fit fit = fitter.fit();
        if (fit == null) {
            return;
        }
        String obstacles = fit.failures().stream().map(FitFailure::message).collect(joining("\n"));
        add(bind.paragraph("Obstacles", "bad", () -> obstacles));
        Collection<List<ParameterChange>> groups = fit.changes().stream()
                .collect(Collectors.groupingBy(
                        move -> List.of(move.place(), move.isOfCurve()), LinkedHashMap::new, Collectors.toList()))
                .values();
        int most = groups.stream().mapToInt(List::size).max().orElse(0);
        WrappingGrid cards = new WrappingGrid(134, 210, 8);
        for (List<ParameterChange> moves : groups) {
            Place place = moves.get(0).place();
            cards.add(new ParameterChangeCard(
                    fit, moves, most, () -> bind.workspace().select(place)));
        }
        add(cards);
    }
}
