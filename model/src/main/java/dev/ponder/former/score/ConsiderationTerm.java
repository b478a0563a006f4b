package dev.ponder.former.score;

import dev.ponder.curve.Curve;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.program.InputType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled consideration. */
record ConsiderationTerm(String name, Probe probe, Curve curve) implements Term {
    /** A game's predicate may cast a ray or find a path. */
    private static final int PREDICATE_COST = 100;

    @Override
    public int cost() {
        if (probe.input().type() == InputType.PREDICATE) {
            return PREDICATE_COST;
        }
        return switch (curve.shape().type()) {
            case LINEAR, STEP, TABLE -> 0;
            case POWER -> 1;
            case LOGISTIC -> 2;
            case GAUSSIAN -> 3;
            default -> 4;
        };
    }

    @Override
    public boolean reads(Set<Input> inputs) {
        return probe.reads(inputs);
    }

    @Override
    public double atMost(Set<Input> changing, Facts own, @Nullable Facts target) {
        return reads(changing) ? Math.max(curve.low(), curve.high()) : score(own, target);
    }

    @Override
    public double score(Facts own, @Nullable Facts target) {
        return curve.score(probe.read(own, target));
    }

    @Override
    public Scored explain(Facts own, @Nullable Facts target, Place place, double weight) {
        double x = probe.read(own, target);
        return new Scored.Leaf(name, place, curve.score(x), weight, Layout.decode(probe.input(), x));
    }
}
