package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Shape;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Member;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.CriticalPoints;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledKind;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.Defaults;
import dev.ponder.program.Expression;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes the design that the bounds and the searches work on. In it each derived input is a plain one, which is free to take any
 * value that its formula might give, and each range holds the values that profiles and kinds give. All that can happen in the
 * original can happen in it, so a goal that cannot win in it cannot win at all. Everything keeps its place and its slots.
 */
final class FreeInputs {
    /** How many times its own length an open range reaches past the curves, so that their tails are in it. */
    private static final int TAIL = 3;

    private static final double MAX_VECTOR_REACH = 1e6;

    private final Scorer scorer;
    private final Map<Expression, ValueBounds> bounds = new HashMap<>();
    /** By the index of an input: what profiles and kinds set it to. */
    private final Map<Integer, List<double[]>> given = new HashMap<>();
    /** By the key of an input's name: the values at which the curves that read it bend. */
    private final Map<String, DoubleSummaryStatistics> bends = new HashMap<>();

    FreeInputs(Scorer scorer) {
        this.scorer = scorer;
        CompiledDesign compiled = scorer.compiled();
        Stream.concat(
                        Stream.of(compiled.profiles()).map(CompiledProfile::defaults),
                        Stream.of(compiled.kinds()).map(CompiledKind::defaults))
                .forEach(this::addGiven);
        for (CompiledInput input : compiled.inputs()) {
            if (input.source() != CompiledInput.Source.FORMULA) {
                bounds.putIfAbsent(scorer.compilation().values().get(input.index()), declaredBounds(input));
            }
        }
    }

    /** Returns the same scorer for a design with no derived input, and no state of a profile or a kind. */
    static Scorer of(Scorer scorer) {
        FreeInputs free = new FreeInputs(scorer);
        List<Input> inputs = scorer.design().inputs();
        if (inputs.stream().anyMatch(Input::isDerived)) {
            free.addBends();
        }
        List<Input> freed =
                IntStream.range(0, inputs.size()).mapToObj(free::freed).toList();
        return freed.equals(inputs) ? scorer : new Scorer(scorer.design().withInputs(freed));
    }

    ValueBounds boundsOf(Expression value) {
        return ValueBounds.of(value, bounds);
    }

    private Input freed(int index) {
        Input input = scorer.design().inputs().get(index);
        if (!input.isDerived()) {
            return given.containsKey(index)
                    ? withRange(input, declaredBounds(scorer.compiled().inputs()[index]))
                    : input;
        }
        if (scorer.catalog().derived().isBroken(input.name())) {
            // Some mistakes, such as too deep a nesting, would go away with the formulas that it reads.
            return input.withFormula("");
        }
        ValueBounds value = boundsOf(scorer.compilation().values().get(index));
        if (value.isConstant() && input.type() != InputType.VECTOR) {
            return withRange(input, value)
                    .withFormula(
                            input.type().hasRange() ? Decimals.exact(value.low()) : Boolean.toString(value.low() != 0));
        }
        DoubleSummaryStatistics points = bends.getOrDefault(Names.key(input.name()), new DoubleSummaryStatistics());
        PlotRange curves =
                new PlotRange(Math.min(input.min(), points.getMin()), Math.max(input.max(), points.getMax()), "");
        double nearest = Math.max(value.low(), Math.min(value.high(), curves.at(0.5)));
        // A vector may be measured against another, wherever that lies.
        double reach = input.width() > 1 ? Math.max(MAX_VECTOR_REACH, curves.length()) : (TAIL + 0.5) * curves.length();
        return withRange(
                input.withFormula(null).withDefaultValue(null),
                new ValueBounds(
                        Math.max(value.low(), nearest - reach),
                        Math.min(value.high(), nearest + reach),
                        value.mayBeUnknown()));
    }

    private static Input withRange(Input input, ValueBounds bounds) {
        PlotRange range = new PlotRange(bounds.low(), bounds.high(), "");
        return input.withMin(range.min())
                .withMax(range.max())
                .withDefaultValue(bounds.mayBeUnknown() ? Value.UNKNOWN : input.defaultValue());
    }

    /** As everywhere in the checks, a default that the designer wrote counts even outside the range. */
    private ValueBounds declaredBounds(CompiledInput compiled) {
        Input input = scorer.design().inputs().get(compiled.index());
        PlotRange range = input.type().hasRange()
                ? new PlotRange(input.min(), input.max(), "")
                : new PlotRange(0, compiled.valueCount() - 1, "");
        // A target may be of a kind that is not among the options.
        ValueBounds found = new ValueBounds(range.min(), range.max(), input.isTargetKind());
        List<double[]> values = new ArrayList<>(given.getOrDefault(compiled.index(), List.of()));
        if (input.defaultValue() != null) {
            values.add(compiled.defaults());
        }
        for (double number : values.stream().flatMapToDouble(Arrays::stream).toArray()) {
            found = found.including(number);
        }
        return found;
    }

    private void addGiven(Defaults defaults) {
        for (int i = 0; i < defaults.inputs().length; i++) {
            given.computeIfAbsent(defaults.inputs()[i].index(), unused -> new ArrayList<>())
                    .add(defaults.numbers()[i]);
        }
    }

    private void addBends() {
        Design design = scorer.design();
        design.shared().forEach(this::addBends);
        design.tasks().stream().map(Task::score).filter(Objects::nonNull).forEach(this::addBends);
        for (Profile profile : design.profiles()) {
            for (ProfileOverride override : profile.overrides()) {
                Place place = OverrideTarget.of(scorer.catalog(), override).place();
                if (place != null && design.member(place) instanceof Consideration consideration) {
                    addBends(consideration.withCurve(override.curve()));
                }
            }
        }
    }

    private void addBends(Member member) {
        if (member instanceof Group group) {
            group.members().forEach(this::addBends);
        } else if (member instanceof Consideration consideration) {
            InputExpression expression = consideration.expression();
            Shape shape =
                    requireNonNullElse(consideration.curve(), Curve.IDENTITY).shape();
            for (String name : expression.inputs()) {
                DoubleSummaryStatistics points =
                        bends.computeIfAbsent(Names.key(name), unused -> new DoubleSummaryStatistics());
                CriticalPoints.of(shape).filter(Double::isFinite).forEach(points);
                points.accept(requireNonNullElse(expression.period(), 0.0));
            }
        }
    }
}
