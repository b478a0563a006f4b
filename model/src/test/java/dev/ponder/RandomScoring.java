package dev.ponder;

import dev.ponder.curve.Curve;
import dev.ponder.curve.CurveDefinition;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.design.Member;
import dev.ponder.design.Use;
import dev.ponder.program.Combiner;
import dev.ponder.program.CurveType;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.DoubleStream;

/** Sound considerations and groups over given inputs. */
record RandomScoring(Dice dice, List<Input> inputs, List<Member> shared) {
    Group group(int depth) {
        List<Member> members = dice.several(dice.oneIn(8) ? 0 : 1, 4, () -> member(depth));
        return Group.EMPTY.withCombiner(dice.pick(Combiner.values())).withMembers(members);
    }

    private Member member(int depth) {
        Member member;
        if (depth > 0 && dice.oneIn(4)) {
            member = group(depth - 1).withName(dice.oneIn(2) ? dice.name() : "").withNote(dice.note());
        } else if (!shared.isEmpty() && dice.oneIn(4)) {
            member = new Use(dice.respelled(dice.pick(shared).name()), 1, false);
        } else {
            member = consideration();
        }
        return member.withWeight(dice.oneIn(2) ? 1 : dice.positive()).withMuted(dice.oneIn(10));
    }

    Consideration consideration() {
        Input input = dice.pick(inputs);
        return new Consideration(dice.oneIn(4) ? "" : dice.name(), expression(input), curve(input))
                .withNote(dice.note());
    }

    InputExpression expression(Input input) {
        InputExpression expression = new InputExpression(dice.respelled(input.name()));
        if (input.type() == InputType.VECTOR) {
            Measure measure = dice.pick(Measure.values());
            expression = expression
                    .withMeasure(measure == Measure.Z && input.size() == 2 ? Measure.Y : measure)
                    .withTo(measure.needsTo() ? point(input) : null)
                    .withFrom(measure == Measure.ANGLE && dice.oneIn(2) ? point(input) : null);
        }
        return input.type().hasRange() && dice.oneIn(6) ? expression.withPeriod(dice.positive()) : expression;
    }

    /** Returns a finite value that suits the input. */
    Value value(Input input) {
        return switch (input.type()) {
            case NUMBER -> new Value.Scalar(dice.number());
            case BOOLEAN, PREDICATE -> new Value.Flag(dice.oneIn(2));
            case CHOICE -> new Value.Word(dice.pick(input.options()));
            case VECTOR -> new Value.Vector(dice.several(input.width(), input.width(), dice::number));
        };
    }

    private Value point(Input like) {
        List<Input> vectors =
                inputs.stream().filter(input -> input.width() == like.width()).toList();
        return dice.oneIn(3)
                ? value(like)
                : new Value.Word(dice.respelled(dice.pick(vectors).name()));
    }

    Curve curve(Input input) {
        if (input.type() != InputType.CHOICE && dice.oneIn(6)) {
            return null;
        }
        CurveType type = input.type() == InputType.CHOICE ? CurveType.TABLE : dice.pick(CurveType.values());
        Shape shape = shape(type == CurveType.TABLE && input.type().hasRange() ? CurveType.IAUS : type, input);
        return dice.oneIn(2) ? new Curve(shape) : new Curve(shape, dice.score(), dice.score());
    }

    private Shape shape(CurveType type, Input input) {
        double from = dice.number();
        double span = dice.oneIn(2) ? dice.positive() : -dice.positive();
        return switch (type) {
            case POINTS ->
                new Points(
                        DoubleStream.iterate(from, x -> x + dice.positive())
                                .limit(dice.between(1, 5))
                                .mapToObj(x -> new Points.Point(x, dice.score()))
                                .toList(),
                        dice.oneIn(2));
            case TABLE ->
                new Table(dice.some(input.tableOptions()).stream()
                        .map(option -> new Table.Entry(dice.respelled(option), dice.score()))
                        .toList());
            case IAUS ->
                Parametric.iaus(
                        dice.pick(Parametric.Form.values()),
                        from,
                        from + span,
                        dice.between(-4, 4) / 2.0,
                        dice.between(-2, 6) / 2.0,
                        dice.between(-2, 2) / 4.0,
                        dice.between(-2, 2) / 4.0);
            default ->
                Parametric.of(
                        type,
                        CurveDefinition.of(type).parameters().stream()
                                .mapToDouble(parameter -> switch (parameter.role()) {
                                    case POSITION -> from;
                                    case END -> from + span;
                                    case SLOPE, FACTOR, SHIFT -> span;
                                    case WIDTH, LENGTH, EXPONENT -> dice.positive();
                                })
                                .toArray());
        };
    }
}
