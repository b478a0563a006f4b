package dev.ponder.editor.analysis.fit;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.Expression;
import dev.ponder.score.ResponseCurves;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;

/** A consideration's curve as its knobs now have it. A shared consideration has one, however often it is used. */
final class TunedCurve {
    /** Shares of the axis at which to look for a score, from a value that has none. */
    private static final double[] LOOKS = {0.02, 0.05, 0.1, 0.2, 0.4, 0.8};

    private static final double FAINT = 1e-4;

    final Expression expression;
    private final Consideration consideration;
    private final Curve original;
    private final PlotRange axis;
    private final CurveShapeRules direction;
    private final List<CurveParameters.Part> parts;
    private Curve curve;
    private CompiledCurve compiled;
    private boolean stale;
    private boolean sound = true;

    TunedCurve(Scorer scorer, Place place, Consideration consideration) {
        this.consideration = consideration;
        expression = scorer.expression(consideration.expression());
        original = consideration.curveOver(
                requireNonNull(scorer.catalog().input(consideration.expression().input())));
        curve = original;
        compiled = curve.compiled();
        PlotRange declared = PlotRange.of(consideration.expression(), scorer.catalog());
        PlotRange drawn = CurveHandles.widened(original, declared);
        // An input may have been left at the range 0 to 1, and then only the curve tells its size.
        axis = drawn.length() > 3 * declared.length() ? drawn : declared;
        direction = new CurveShapeRules(original, axis);
        boolean hasNumbers = consideration.curve() != null
                && !(consideration.curve().shape() instanceof Table table
                        && table.entries().isEmpty());
        parts = hasNumbers ? CurveParameters.of(place, original, axis) : List.of();
        parameters().forEach(parameter -> parameter.watch(() -> stale = true));
    }

    List<FitParameter> parameters() {
        return parts.stream().map(CurveParameters.Part::parameter).toList();
    }

    double score(double x) {
        refresh();
        return ResponseCurves.score(compiled, x);
    }

    /** Returns a score that is never quite 0, and is the higher the nearer the curve comes to life, so that a veto has a slope. */
    double hope(double x) {
        double score = score(x);
        if (score >= FAINT) {
            return score;
        }
        double near = 0.01;
        if (!(curve.shape() instanceof Table)) {
            for (double look : LOOKS) {
                near += Math.max(score(x - look * axis.length()), score(x + look * axis.length())) / LOOKS.length;
            }
        }
        return Math.max(score, FAINT * near);
    }

    /** Returns whether it is valid and runs as it did. */
    boolean isSound() {
        refresh();
        return sound;
    }

    /** Returns the curve for the design. A table keeps its entries as they were written, and gains only those that it needs. */
    Curve written() {
        refresh();
        if (!(requireNonNull(consideration.curve()).shape() instanceof Table before)) {
            return curve;
        }
        List<Table.Entry> entries = new ArrayList<>(before.entries());
        List<String> options = entries.stream().map(Table.Entry::option).toList();
        for (Table.Entry entry : ((Table) curve.shape()).entries()) {
            int index = Names.indexOf(options, entry.option());
            if (index >= 0) {
                entries.set(index, new Table.Entry(options.get(index), entry.score()));
            } else if (entry.score() != 0) {
                entries.add(entry);
            }
        }
        return curve.withShape(new Table(entries));
    }

    private void refresh() {
        if (!stale) {
            return;
        }
        stale = false;
        Curve tuned = original;
        for (CurveParameters.Part part : parts) {
            if (part.parameter().hasMoved()) {
                tuned = part.setter().apply(tuned, part.parameter().value());
            }
        }
        sound = tuned == original || direction.isKeptBy(tuned);
        curve = sound ? tuned : original;
        compiled = curve.compiled();
    }
}
