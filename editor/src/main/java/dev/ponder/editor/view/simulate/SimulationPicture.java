package dev.ponder.editor.view.simulate;

import static java.util.Objects.requireNonNullElse;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Expectation;
import dev.ponder.design.SimulationEvent;
import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.Png;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.simulation.RunSamples;
import dev.ponder.editor.simulation.SimulationReport;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.timeline.InputLines;
import dev.ponder.editor.view.timeline.SpanBand;
import dev.ponder.editor.view.timeline.TimeAxis;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.situation.Situation;
import dev.ponder.text.Rounding;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Draws a simulation's timeline, for the Simulate tab and for {@code ponder simulate --out}. */
public final class SimulationPicture {
    /** A simulation of at least this many seconds is labelled as a clock. */
    private static final double MIN_CLOCK_SECONDS = 2 * TimeText.HOUR;

    private static final int MAX_REPEATS_DRAWN = 200;

    private final ScaledGraphics g;
    private final SimulationLayout layout;
    private final TimeAxis axis;
    private final SimulationResults results;
    private final @Nullable SimulationResults ghost;
    private final Map<Integer, Color> colors = new HashMap<>();

    SimulationPicture(
            ScaledGraphics g, SimulationLayout layout, SimulationResults results, @Nullable SimulationResults ghost) {
        this.g = g;
        this.layout = layout;
        this.results = results;
        this.ghost = ghost;
        axis = layout.axis();
    }

    /** Plays the first run, and returns its picture. */
    public static BufferedImage of(Scorer scorer, Situation start, SimulationSettings settings) {
        SimulationRequest request = new SimulationRequest(
                scorer,
                Preview.DEFAULTS,
                List.of(new SimulationRequest.Lane(requireNonNullElse(start.profile(), "goal"), start)),
                settings.withRuns(1),
                Expectation.NONE,
                new RunSamples.Request(0, settings.seconds(), SimulationChoices.usualInputs(scorer.design())),
                false);
        SimulationResults results = SimulationResults.of(request, () -> {});
        Dimension size = new Dimension(1100, 280);
        return Png.paint(UIScale.scale(size), graphics -> {
            try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                SimulationPicture picture = new SimulationPicture(
                        g,
                        new SimulationLayout(
                                size.width, size.height, new PlotRange(0, settings.seconds(), "s"), 1, true),
                        results,
                        null);
                picture.draw(0, Double.NaN);
                picture.drawPins(settings.events(), -1);
            }
        });
    }

    /** Takes the lane whose steps and inputs are drawn, and the time for which the legend gives values, or NaN. */
    void draw(int chosen, double cursor) {
        axis.ticks().forEach(time -> {
            g.color(Palette.GRID)
                    .strokeLine(
                            1,
                            Math.floor(axis.x(time)) + 0.5,
                            layout.bandTop(0),
                            Math.floor(axis.x(time)) + 0.5,
                            layout.bottom());
            axis.drawLabel(g, axis.label(time, results.seconds() >= MIN_CLOCK_SECONDS), time, layout.bottom() + 11);
        });
        for (int lane = 0; lane < results.lanes().size(); lane++) {
            drawLane(lane, lane == chosen && results.lanes().size() > 1);
        }
        RunSamples samples = results.lanes().get(chosen).samples();
        if (layout.steps()) {
            SpanBand band = new SpanBand(g, axis, layout.bandTop(layout.lanes()), SimulationLayout.STEPS);
            band.drawTitle("steps", false);
            Color color = SpanBand.toned(Palette.BORDER.color(), Palette.CANVAS.color());
            samples.steps().forEach(span -> band.draw(name(span), color, span.from(), span.to()));
        }
        drawInputs(samples, ghost == null ? null : ghost.lanes().get(chosen).samples(), cursor);
    }

    /** Draws a pin for each event, and a dot for each repeat. */
    void drawPins(List<SimulationEvent> events, int selected) {
        if (!events.isEmpty()) {
            new SpanBand(g, axis, 0, 2 * SimulationLayout.PINS).drawTitle("events", false);
        }
        for (int i = 0; i < events.size(); i++) {
            SimulationEvent event = events.get(i);
            g.color(i == selected ? Palette.ACCENT : Palette.SOFT);
            Double every = event.every();
            if (every != null && layout.times().length() / every < MAX_REPEATS_DRAWN && every > 0) {
                double first = event.at()
                        + every * Math.max(1, Math.ceil((layout.times().min() - event.at()) / every));
                DoubleStream.iterate(first, time -> time + every)
                        .limit(MAX_REPEATS_DRAWN)
                        .filter(axis::shows)
                        .forEach(time -> g.fillDot(axis.x(time), SimulationLayout.PINS + 3, 1.5));
            }
            if (axis.shows(event.at())) {
                StatusIcons.pin(g, axis.x(event.at()), SimulationLayout.PINS + 1, true);
            }
        }
    }

    private void drawLane(int lane, boolean chosen) {
        SimulationReport report = results.lanes().get(lane);
        double top = layout.bandTop(lane);
        SpanBand band = new SpanBand(g, axis, top, SimulationLayout.BAND);
        band.drawTitle(results.request().lanes().get(lane).label(), chosen);
        report.samples().goals().forEach(span -> band.draw(name(span), color(span), span.from(), span.to()));
        if (ghost != null) {
            SpanBand before = new SpanBand(g, axis, top + SimulationLayout.BAND + 1, SimulationLayout.GHOST);
            ghost.lanes()
                    .get(lane)
                    .samples()
                    .goals()
                    .forEach(span -> before.draw("", Palette.faded(color(span), 0.6), span.from(), span.to()));
        }
        report.oscillations()
                .forEach(found ->
                        band.drawOscillation(found.first().time(), found.last().time(), layout.bandTop(lane + 1)));
    }

    private void drawInputs(RunSamples samples, @Nullable RunSamples before, double cursor) {
        InputLines lines = new InputLines(g, axis, layout.linesTop(), layout.bottom());
        List<PlotRange> ranges =
                samples.lines.stream().map(SimulationPicture::range).toList();
        lines.drawScale(ranges);
        for (int i = 0; i < ranges.size(); i++) {
            int position = i;
            RunSamples.Line line = samples.lines.get(i);
            lines.drawSpread(i, ranges.get(i), series(samples, line.lowest), series(samples, line.highest));
            if (before != null) {
                before.lines.stream()
                        .filter(old -> old.input.name().equals(line.input.name()))
                        .forEach(old -> lines.drawGhost(position, ranges.get(position), series(before, old.values)));
            }
            lines.drawLine(i, ranges.get(i), series(samples, line.values));
            double value = line.values[samples.columnAt(cursor)];
            lines.drawLegend(
                    i,
                    line.input.name()
                            + (!axis.shows(cursor)
                                    ? ""
                                    : Double.isNaN(value)
                                            ? " unknown"
                                            : " " + ranges.get(i).show(Rounding.significant(value, 3))));
        }
    }

    /** An input that nothing keeps within its range may leave it. */
    private static PlotRange range(RunSamples.Line line) {
        return new PlotRange(
                DoubleStream.of(line.lowest).filter(Double::isFinite).reduce(line.input.min(), Math::min),
                DoubleStream.of(line.highest).filter(Double::isFinite).reduce(line.input.max(), Math::max),
                line.input.unit());
    }

    private static InputLines.Series series(RunSamples samples, double[] values) {
        return new InputLines.Series(column -> samples.timeOf(column + 0.5), values);
    }

    private String name(RunSamples.Span span) {
        return results.design().tasks().get(span.task()).name();
    }

    private Color color(RunSamples.Span span) {
        return colors.computeIfAbsent(
                span.task(), task -> SpanBand.toned(Palette.ofTask(results.design(), task), Palette.CANVAS.color()));
    }
}
