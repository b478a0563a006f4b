package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.Reading;
import dev.ponder.editor.chart.Trace;
import dev.ponder.editor.edit.Axis;
import dev.ponder.editor.edit.Curves;
import dev.ponder.editor.edit.Handles;
import dev.ponder.editor.workspace.Work;

/** What to draw for a consideration. */
final class Traces {
    private Traces() {}

    static Trace of(Work work, Consideration consideration) {
        Reading reading = consideration.reading();
        Input input = work.catalog().input(reading.input());
        double marker = work.evaluation().read(reading, work.target());
        Curve curve = input != null && !input.type().hasRange()
                ? Curves.asTable(consideration, input)
                : requireNonNullElse(consideration.curve(), Curve.IDENTITY);
        Axis axis = curve.shape() instanceof Table table
                ? new Axis(-0.5, Math.max(1, table.entries().size()) - 0.5, "")
                : Handles.widened(curve, Axis.of(reading, work.catalog()));
        return new Trace(curve, axis, reading.label(), marker);
    }
}
