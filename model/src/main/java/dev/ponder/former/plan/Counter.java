package dev.ponder.former.plan;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What can come to be known of a number that tasks add to. It starts from its present value, from one that is set or from a promise,
 * and each of these origins moves only in whole strides, and only as far as the tasks that add to it allow.
 */
final class Counter {

    /** A task that adds an amount to a number which is known to lie within a guard. */
    record Adder(double amount, Interval guard) {}

    /** An origin, and the least and the most that can have been added to it. */
    private record Span(Interval origin, double least, double most) {}

    /** What every amount is a multiple of; 0 if some amount has more than three decimals. */
    private final double stride;

    private final List<Span> spans;
    private final double lowest;
    private final double highest;

    Counter(List<Interval> origins, List<Adder> adders) {
        stride = strideOf(adders);
        spans = origins.stream().map(origin -> widest(origin, adders)).toList();
        lowest = spans.stream()
                .mapToDouble(span -> moved(span.origin().low().value(), span.least()))
                .min()
                .orElse(0);
        highest = spans.stream()
                .mapToDouble(span -> moved(span.origin().high().value(), span.most()))
                .max()
                .orElse(0);
    }

    /** Returns what is wanted without what always holds, or null if it can never be known to hold. */
    @Nullable
    Interval narrowed(Interval wanted) {
        for (Span span : spans) {
            if (canLieWithin(span, wanted)) {
                return wanted.given(lowest, highest);
            }
        }
        return null;
    }

    private Span widest(Interval origin, List<Adder> adders) {
        Span span = new Span(origin, 0, 0);
        Span before;
        do {
            before = span;
            for (Adder adder : adders) {
                if (adder.amount() != 0 && canLieWithin(span, adder.guard())) {
                    span = adder.amount() > 0
                            ? new Span(
                                    origin,
                                    span.least(),
                                    Math.max(span.most(), furthest(origin, adder.guard(), 1) + adder.amount()))
                            : new Span(
                                    origin,
                                    Math.min(span.least(), furthest(origin, adder.guard(), -1) + adder.amount()),
                                    span.most());
                }
            }
        } while (!span.equals(before));
        return span;
    }

    private boolean canLieWithin(Span span, Interval bounds) {
        double least = Math.max(span.least(), furthest(span.origin(), bounds, -1));
        double most = Math.min(span.most(), furthest(span.origin(), bounds, 1));
        return least <= most + stride / 2 && least < Double.POSITIVE_INFINITY && most > Double.NEGATIVE_INFINITY;
    }

    /** Returns how far an origin can move up (1) or down (-1) and stay within bounds. When in doubt, it says too far. */
    private double furthest(Interval origin, Interval bounds, int direction) {
        Interval.End limit = direction > 0 ? bounds.high() : bounds.low();
        double room =
                direction * (limit.value() - (direction > 0 ? origin.high() : origin.low()).value()) + limit.slack();
        if (Double.isNaN(room)) {
            return direction * Double.POSITIVE_INFINITY;
        }
        if (stride == 0 || Double.isInfinite(room)) {
            return direction * room;
        }
        double shift = direction * Math.floor(room / stride + 1e-9) * stride;
        return limit.open() && !origin.plus(shift).staysWithin(limit, -direction) ? shift - direction * stride : shift;
    }

    private static double moved(double end, double amount) {
        return Double.isInfinite(end) ? end : end + amount;
    }

    private static double strideOf(List<Adder> adders) {
        BigInteger common = BigInteger.ZERO;
        for (Adder adder : adders) {
            BigDecimal units = Double.isFinite(adder.amount())
                    ? BigDecimal.valueOf(adder.amount()).movePointRight(3).stripTrailingZeros()
                    : null;
            if (units == null || units.scale() > 0) {
                return 0;
            }
            common = common.gcd(units.toBigInteger());
        }
        return common.doubleValue() / 1000;
    }
}
