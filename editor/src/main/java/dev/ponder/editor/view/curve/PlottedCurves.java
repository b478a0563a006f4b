package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.edit.CurveEdits;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.workspace.EditorState;

/** Chooses the curve, x range and marker to draw for a consideration. */
final class PlottedCurves {
    private PlottedCurves() {}

    static PlottedCurve of(EditorState state, Consideration consideration) {
        InputExpression expression = consideration.expression();
        Input input = state.catalog().input(expression.input());
        double marker = state.evaluation().read(expression, state.target());
        Curve curve = input != null && !input.type().hasRange()
                ? CurveEdits.asTable(consideration, input)
                : requireNonNullElse(consideration.curve(), Curve.IDENTITY);
        PlotRange axis = curve.shape() instanceof Table table
                ? new PlotRange(-0.5, Math.max(1, table.entries().size()) - 0.5, "")
                : CurveHandles.widened(curve, PlotRange.of(expression, state.catalog()));
        return new PlottedCurve(curve, axis, expression.label(), marker);
    }
}
