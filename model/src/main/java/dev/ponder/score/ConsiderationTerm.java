package dev.ponder.score;

import dev.ponder.curve.Curve;
import dev.ponder.design.Place;
import org.jspecify.annotations.Nullable;

/** A compiled consideration. */
record ConsiderationTerm(String name, Probe probe, int plainSlot, Curve curve) implements Term {
    ConsiderationTerm(String name, Probe probe, Curve curve) {
        this(name, probe, probe.plainSlot(), curve);
    }

    @Override
    public double score(Facts own, @Nullable Facts target) {
        return curve.score(plainSlot >= 0 ? own.numbers[plainSlot] : probe.read(own, target));
    }

    @Override
    public Scored explain(Facts own, @Nullable Facts target, Place place, double weight) {
        double x = probe.read(own, target);
        return new Scored.Leaf(name, place, curve.score(x), weight, Layout.decode(probe.input(), x));
    }
}
