package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Suggests the axis of a derived input, by working out its formula for values drawn from the ranges of what it reads. */
public final class FormulaRange {
    /** What is suggested for a formula that is constant or has a mistake: the default of any input. */
    public static final PlotRange NONE = new PlotRange(0, 1, "");

    private static final int SAMPLES = 1000;
    private static final int MAX_TARGETS_OF_KIND = 5;
    /** An extreme that lies further than so many times the spread of the usual values would squeeze them into a corner. */
    private static final double MAX_OUTLIER = 3;

    private final Scorer scorer;
    private final Input derived;
    private final List<Input> drawn;
    private final List<String> kinds;
    private final Random random = new Random(1);

    private FormulaRange(Scorer scorer, Input derived) {
        this.scorer = scorer;
        this.derived = derived;
        Catalog catalog = scorer.catalog();
        List<Input> behind = catalog.derived().behind(derived);
        drawn = behind.stream().filter(input -> !input.isDerived()).toList();
        kinds = Stream.concat(Stream.of(derived), behind.stream())
                .flatMap(input ->
                        Stream.ofNullable(catalog.derived().formula(catalog.indexOf(Section.INPUT, input.name()))))
                .flatMap(formula -> formula.kinds().stream())
                .map(kind -> Names.key(kind.name()))
                .distinct()
                .toList();
    }

    /** Returns the same range each time. */
    public static PlotRange suggested(List<Input> inputs, Input derived) {
        Scorer scorer = new Scorer(Design.EMPTY.withInputs(inputs));
        if (!derived.isDerived()
                || !derived.type().hasRange()
                || scorer.catalog().derived().isBroken(derived.name())) {
            return NONE;
        }
        FormulaRange range = new FormulaRange(scorer, derived);
        double[] evenly = range.results(false);
        DoubleSummaryStatistics all = DoubleStream.concat(DoubleStream.of(evenly), DoubleStream.of(range.results(true)))
                .summaryStatistics();
        if (evenly.length == 0 || all.getMin() == all.getMax()) {
            return NONE;
        }
        double low = evenly[evenly.length / 10];
        double high = evenly[evenly.length * 9 / 10];
        double reach = low == high ? Double.POSITIVE_INFINITY : MAX_OUTLIER * (high - low);
        PlotRange exact = new PlotRange(
                low - all.getMin() > reach ? low : all.getMin(), all.getMax() - high > reach ? high : all.getMax(), "");
        double step = PlotRange.roundStep(exact.length() / 5);
        return new PlotRange(
                PlotRange.snap(Math.floor(exact.min() / step + 1e-9) * step, step),
                PlotRange.snap(Math.ceil(exact.max() / step - 1e-9) * step, step),
                "");
    }

    /** Returns whether an input's range is the given one. */
    public static boolean has(Input input, PlotRange range) {
        return input.min() == range.min() && input.max() == range.max();
    }

    /** Returns the finite results in order. Most formulas have their extremes where each input is at an end of its range. */
    private double[] results(boolean atEnds) {
        return Stream.generate(() -> result(atEnds))
                .limit(SAMPLES)
                .flatMap(value -> value instanceof Value.Vector vector
                        ? vector.components().stream()
                        : value instanceof Value.Scalar scalar ? Stream.of(scalar.number()) : Stream.empty())
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    private Value result(boolean atEnds) {
        Blackboard own = filled(Blackboard.ofAgent(scorer.compiled()), false, atEnds);
        for (String kind : kinds.isEmpty() ? List.of("") : kinds) {
            for (int left = random.nextInt(MAX_TARGETS_OF_KIND + 1); left > 0; left--) {
                own.add(filled(own.newTarget(scorer.compiled(), "", kind), true, atEnds));
            }
        }
        return scorer.value(derived, own, filled(own.newTarget(scorer.compiled(), "", ""), true, atEnds));
    }

    private Blackboard filled(Blackboard board, boolean ofTarget, boolean atEnds) {
        for (Input input : drawn) {
            if (input.belongsToTarget() == ofTarget) {
                board.set(
                        scorer.input(input),
                        DoubleStream.generate(() -> draw(input, atEnds))
                                .limit(input.width())
                                .toArray());
            }
        }
        return board;
    }

    private double draw(Input input, boolean atEnds) {
        if (!input.type().hasRange()) {
            return input.tableOptions().isEmpty()
                    ? Double.NaN
                    : random.nextInt(input.tableOptions().size());
        }
        return input.min() + (input.max() - input.min()) * (atEnds ? random.nextInt(2) : random.nextDouble());
    }
}
