package dev.ponder.score;

import dev.ponder.curve.Curve;
import dev.ponder.design.Place;
import org.jspecify.annotations.Nullable;

/** A compiled consideration. */
record ConsiderationTerm(String name, Probe probe, Curve curve) implements Term {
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
