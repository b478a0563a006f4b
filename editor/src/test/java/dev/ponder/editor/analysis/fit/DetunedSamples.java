package dev.ponder.editor.analysis.fit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.samples.Sample;
import dev.ponder.text.Rounding;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** Detunes a sample design at random, with no regard to what a fit finds easy. */
public final class DetunedSamples {
    private DetunedSamples() {}

    public static Design design(Sample sample) {
        return DesignJson.read(new JsonText(sample.designFileName(), sample.design()).value());
    }

    /** Scales every weight and every number of every curve by up to a factor of 1.35, again and again, until two scenarios fail. */
    public static Design of(Sample sample, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        DoubleUnaryOperator perturb = value -> Rounding.significant(value * Math.exp(random.nextDouble(-0.3, 0.3)), 3);
        Design design = design(sample);
        while (failing(design) < 2) {
            design = perturbed(design, perturb);
        }
        return design;
    }

    public static long failing(Design design) {
        PlanFinder finder = new PlanFinder(new Scorer(design));
        return design.scenarios().stream()
                .filter(scenario -> ScenarioResult.of(finder, scenario).failed())
                .count();
    }

    private static Design perturbed(Design design, DoubleUnaryOperator perturb) {
        return design.withShared(design.shared().stream()
                        .map(member -> perturbed(member, perturb))
                        .toList())
                .withTasks(design.tasks().stream()
                        .map(task -> task.isGoal()
                                ? task.withScore((Group) perturbed(task.score(), perturb))
                                        .withSettings(task.settings()
                                                .withWeight(perturb.applyAsDouble(
                                                        task.settings().weight())))
                                : task)
                        .toList());
    }

    private static Member perturbed(Member member, DoubleUnaryOperator perturb) {
        if (member instanceof Group group) {
            return group.withMembers(group.members().stream()
                    .map(inner -> perturbed(
                            group.combiner().usesWeights()
                                    ? inner.withWeight(perturb.applyAsDouble(inner.weight()))
                                    : inner,
                            perturb))
                    .toList());
        }
        if (!(member instanceof Consideration consideration) || consideration.curve() == null) {
            return member;
        }
        Curve curve = consideration.curve();
        DoubleUnaryOperator level = value -> value == 1 ? 1 : Math.min(1, perturb.applyAsDouble(value));
        Shape shape = curve.shape() instanceof Table table
                ? new Table(table.entries().stream()
                        .map(entry -> new Table.Entry(entry.option(), level.applyAsDouble(entry.score())))
                        .toList())
                : curve.shape() instanceof Points points
                        ? new Points(
                                points.points().stream()
                                        .map(point -> new Points.Point(
                                                perturb.applyAsDouble(point.x()), level.applyAsDouble(point.y())))
                                        .toList(),
                                points.smooth())
                        : perturbed((Parametric) curve.shape(), perturb);
        Curve perturbed = new Curve(shape, level.applyAsDouble(curve.low()), level.applyAsDouble(curve.high()));
        // A fit never reverses a curve, so a reversed one would be another design and not a badly tuned one.
        return new CurveShapeRules(curve, CurveHandles.widened(curve, new PlotRange(0, 1, ""))).isKeptBy(perturbed)
                ? consideration.withCurve(perturbed)
                : member;
    }

    private static Shape perturbed(Parametric shape, DoubleUnaryOperator perturb) {
        return new Parametric(
                shape.type(),
                shape.form(),
                shape.values().stream().map(perturb::applyAsDouble).toList());
    }
}
