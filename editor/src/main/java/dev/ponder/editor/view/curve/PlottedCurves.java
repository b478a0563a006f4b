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

/** What to draw for a consideration. */
final class PlottedCurves {
    private PlottedCurves() {}

    static PlottedCurve of(EditorState work, Consideration consideration) {
        InputExpression expression = consideration.expression();
        Input input = work.catalog().input(expression.input());
        double marker = work.evaluation().read(expression, work.target());
        Curve curve = input != null && !input.type().hasRange()
                ? CurveEdits.asTable(consideration, input)
                : requireNonNullElse(consideration.curve(), Curve.IDENTITY);
        PlotRange axis = curve.shape() instanceof Table table
                ? new PlotRange(-0.5, Math.max(1, table.entries().size()) - 0.5, "")
                : CurveHandles.widened(curve, PlotRange.of(expression, work.catalog()));
        return new PlottedCurve(curve, axis, expression.label(), marker);
    }
}
