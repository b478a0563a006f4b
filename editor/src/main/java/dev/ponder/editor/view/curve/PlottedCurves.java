package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.edit.CurveEdits;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.workspace.EditorState;

/** Chooses the curve, x range and marker to draw for a consideration or a group. */
final class PlottedCurves {
    private PlottedCurves() {}

    /** Takes the place of the consideration or group itself, not of a use. The curve is the edited profile's. */
    static PlottedCurve of(EditorState state, Place place) {
        Member member = requireNonNull(state.edited().design().member(place));
        Curve curve = curve(state.catalog(), member);
        PlotRange axis = curve.shape() instanceof Table table
                ? new PlotRange(-0.5, Math.max(1, table.entries().size()) - 0.5, "")
                : CurveHandles.widened(curve, range(state.catalog(), member));
        if (member instanceof Consideration consideration) {
            InputExpression expression = consideration.expression();
            return new PlottedCurve(
                    curve, axis, expression.label(), state.evaluation().read(expression, state.target()));
        }
        double combined = state.evaluation().scored(place, state.target()) instanceof ScoreBreakdown.Branch branch
                ? requireNonNullElse(branch.combined(), branch.score())
                : Double.NaN;
        return new PlottedCurve(curve, axis, "the members' combined score", combined);
    }

    /** Returns the curve that a member scores with. That of a choice or a boolean is a table. */
    static Curve curve(Catalog catalog, Member member) {
        if (member instanceof Consideration consideration) {
            Input input = catalog.input(consideration.expression().input());
            if (input != null && !input.type().hasRange()) {
                return CurveEdits.asTable(consideration, input);
            }
        }
        return requireNonNullElse(CurveEdits.curveOf(member), Curve.IDENTITY);
    }

    /** Returns the values that a member's curve can be given. */
    static PlotRange range(Catalog catalog, Member member) {
        return member instanceof Consideration consideration
                ? PlotRange.of(consideration.expression(), catalog)
                : PlotRange.UNIT;
    }
}
