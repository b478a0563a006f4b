package dev.ponder.editor.analysis.fit;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.program.CompiledCurve;
import dev.ponder.score.ResponseCurves;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A response curve with its parameters' present values. A shared consideration has one, however often it is used. */
final class TunedCurve {
    /** Distances, as shares of the range, at which {@link #smoothScore} looks for a score above 0. */
    private static final double[] PROBES = {0.02, 0.05, 0.1, 0.2, 0.4, 0.8};

    private static final double SMOOTH_BELOW = 1e-4;

    /** As the design has it. */
    private final @Nullable Curve given;

    private final Curve original;
    private final PlotRange range;
    private final CurveShapeRules shapeRules;
    private final CurveParameters parameters;
    private Curve curve;
    private CompiledCurve compiled;
    private boolean stale;
    private boolean valid = true;

    /** Takes the catalog of a profile that scores with it. */
    TunedCurve(Catalog catalog, ParameterSite site) {
        Member member = requireNonNull(catalog.design().member(site.place()));
        PlotRange declared;
        if (member instanceof Consideration consideration) {
            given = consideration.curve();
            original = consideration.curveOver(
                    requireNonNull(catalog.input(consideration.expression().input())));
            declared = PlotRange.of(consideration.expression(), catalog);
        } else {
            given = ((Group) member).curve();
            original = requireNonNull(given);
            declared = new PlotRange(0, 1, "");
        }
        curve = original;
        compiled = curve.compiled();
        PlotRange drawn = CurveHandles.widened(original, declared);
        // An input may have been left at the default range of 0 to 1. Then only the curve shows its real size.
        range = drawn.length() > 3 * declared.length() ? drawn : declared;
        shapeRules = new CurveShapeRules(original, range);
        boolean hasNumbers = given != null
                && !(given.shape() instanceof Table table && table.entries().isEmpty());
        parameters = new CurveParameters(site, original, range, hasNumbers);
        parameters().forEach(parameter -> parameter.addListener(() -> stale = true));
    }

    Set<FitParameter> parameters() {
        return parameters.all();
    }

    double score(double x) {
        refresh();
        return ResponseCurves.score(compiled, x);
    }

    /** Returns a score that is never quite 0, and rises as x nears a part of the curve above 0. It gives a veto a slope. */
    double smoothScore(double x) {
        double score = score(x);
        if (score >= SMOOTH_BELOW) {
            return score;
        }
        double near = 0.01;
        if (!(curve.shape() instanceof Table)) {
            for (double probe : PROBES) {
                near += Math.max(score(x - probe * range.length()), score(x + probe * range.length())) / PROBES.length;
            }
        }
        return Math.max(score, SMOOTH_BELOW * near);
    }

    /** Returns whether it has no errors and keeps the {@link CurveShapeRules}. */
    boolean isValid() {
        refresh();
        return valid;
    }

    /** Returns the curve to save. A table keeps its entries as they were written, and gains only those that it needs. */
    Curve written() {
        refresh();
        if (!(requireNonNull(given).shape() instanceof Table before)) {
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
        Curve tuned = parameters.curve();
        valid = tuned == original || shapeRules.isKeptBy(tuned);
        curve = valid ? tuned : original;
        compiled = curve.compiled();
    }
}
