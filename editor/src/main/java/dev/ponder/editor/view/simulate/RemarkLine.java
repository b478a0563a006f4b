package dev.ponder.editor.view.simulate;

import dev.ponder.design.Place;
import dev.ponder.design.Severity;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.simulation.SimulationReport;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.StatusIcons;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row under the bars: an expectation that fails, or something that looks wrong.
 *
 * @param time the moment that a click shows, or NaN
 * @param place what a click selects if there is no such moment
 */
record RemarkLine(
        StatusIcons.Mark mark,
        String text,
        double time,
        @Nullable Place place) implements ListLine {
    private static final StatusIcons.Mark FAILED = (g, x, y) -> StatusIcons.cross(g.color(Palette.BAD), x, y);
    private static final StatusIcons.Mark PASSED = (g, x, y) -> StatusIcons.tick(g.color(Palette.GOOD), x, y);
    private static final StatusIcons.Mark DOUBTFUL = (g, x, y) -> StatusIcons.severity(g, Severity.WARNING, x, y);

    static List<RemarkLine> of(SimulationResults results, int lane) {
        SimulationReport report = results.lanes().get(lane);
        String whose = results.lanes().size() == 1
                ? ""
                : results.request().lanes().get(lane).label() + ": ";
        List<RemarkLine> lines = new ArrayList<>();
        report.missed()
                .forEach(miss -> lines.add(new RemarkLine(
                        FAILED, "Expected " + miss.expected() + ", but " + miss.found() + ".", miss.time(), null)));
        if (lines.isEmpty() && report.simulation.expect.needsSimulation()) {
            lines.add(new RemarkLine(
                    PASSED,
                    "All that is expected of it holds"
                            + (report.simulation.settings.runs() == 1 ? "." : ", in every run."),
                    Double.NaN,
                    null));
        }
        report.remarks()
                .forEach(remark ->
                        lines.add(new RemarkLine(DOUBTFUL, whose + remark.text(), remark.time(), remark.place())));
        return lines;
    }

    @Override
    public int indent() {
        return 38;
    }

    @Override
    public void paint(ScaledGraphics g, double middle, double right) {
        mark.draw(g, 24, middle);
        g.font(-1, false).color(Palette.SOFT).text(text, indent(), middle, right - indent());
    }

    @Override
    public Object look() {
        return text;
    }

    @Override
    public String tip() {
        return text;
    }

    @Override
    public String toString() {
        return text;
    }
}
