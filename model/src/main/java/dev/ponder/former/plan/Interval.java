package dev.ponder.former.plan;

import dev.ponder.program.Comparison;
import dev.ponder.program.Slack;
import java.util.List;
import java.util.stream.Stream;

/** The numbers between two ends, but for some holes. */
record Interval(End low, End high, List<End> holes) implements Allowed {
    /**
     * A value as the designer wrote it. It keeps its slack when it is shifted, since it still stands for the same condition.
     *
     * @param open whether the value itself is left out
     */
    record End(double value, boolean open, double slack) {
        static End at(double value, boolean open) {
            return new End(value, open, Double.isFinite(value) ? Slack.of(value) : 0);
        }

        boolean isNear(double other) {
            return other == value || Math.abs(other - value) <= slack;
        }

        /** Returns whether a number lies on its good side: above it for a direction of 1, below for -1. */
        boolean lets(double number, int direction) {
            return isNear(number) ? !open : direction * number > direction * value;
        }

        /** Returns where its good side really begins. */
        double edge(int direction) {
            return value + (open ? direction : -direction) * slack;
        }

        boolean isAsTightAs(End other, int direction) {
            double mine = direction * edge(direction);
            double theirs = direction * other.edge(direction);
            return mine == theirs
                    ? open || !other.open
                    : mine > theirs - NOISE * Math.min(Math.abs(theirs), Double.MAX_VALUE);
        }

        End plus(double amount) {
            return new End(value + amount, open, slack);
        }
    }

    /** Sums that differ only by the order of their terms must count as one. */
    private static final double NOISE = 1e-13;

    private static final End BOTTOM = End.at(Double.NEGATIVE_INFINITY, false);
    private static final End TOP = End.at(Double.POSITIVE_INFINITY, false);
    static final Interval ANY = new Interval(BOTTOM, TOP, List.of());

    static Interval of(Comparison op, double value) {
        End end = End.at(value, op == Comparison.BELOW || op == Comparison.ABOVE);
        return switch (op) {
            case BELOW, AT_MOST -> new Interval(BOTTOM, end, List.of());
            case ABOVE, AT_LEAST -> new Interval(end, TOP, List.of());
            case EQUAL -> new Interval(end, end, List.of());
            case UNEQUAL -> new Interval(BOTTOM, TOP, List.of(end));
        };
    }

    double lowest() {
        return low.edge(1);
    }

    double highest() {
        return high.edge(-1);
    }

    @Override
    public boolean contains(double value) {
        return low.lets(value, 1) && high.lets(value, -1) && !hasHoleAt(value);
    }

    @Override
    public boolean isImpliedBy(Allowed promise) {
        Interval known = (Interval) promise;
        return known.staysWithin(low, 1)
                && known.staysWithin(high, -1)
                && holes.stream().allMatch(hole -> {
                    End beside = new End(hole.value(), true, hole.slack());
                    return known.staysWithin(beside, 1)
                            || known.staysWithin(beside, -1)
                            || known.hasHoleAt(hole.value());
                });
    }

    @Override
    public boolean isWithin(Allowed other) {
        Interval wider = (Interval) other;
        return low.isAsTightAs(wider.low, 1)
                && high.isAsTightAs(wider.high, -1)
                && (wider.holes.isEmpty() || wider.holes.stream().noneMatch(hole -> contains(hole.value())));
    }

    @Override
    public Interval and(Allowed other) {
        Interval second = (Interval) other;
        End lower = low.isAsTightAs(second.low, 1) ? low : second.low;
        End upper = high.isAsTightAs(second.high, -1) ? high : second.high;
        List<End> all = holes.isEmpty() && second.holes.isEmpty()
                ? holes
                : Stream.concat(holes.stream(), second.holes.stream())
                        .distinct()
                        .toList();
        return new Interval(lower, upper, all);
    }

    @Override
    public boolean isEmpty() {
        return lowest() > highest()
                || (lowest() >= highest() - NOISE * Math.min(Math.abs(highest()), Double.MAX_VALUE)
                        && (low.open() || high.open()))
                || (low.isNear(high.value()) && hasHoleAt(low.value()));
    }

    Interval plus(double amount) {
        return new Interval(
                low.plus(amount),
                high.plus(amount),
                holes.isEmpty()
                        ? holes
                        : holes.stream().map(hole -> hole.plus(amount)).toList());
    }

    /** Drops what every number from one to another meets anyway. */
    Interval given(double least, double most) {
        return new Interval(
                low.lets(least, 1) ? BOTTOM : low,
                high.lets(most, -1) ? TOP : high,
                holes.isEmpty()
                        ? holes
                        : holes.stream()
                                .filter(hole ->
                                        hole.value() + hole.slack() >= least && hole.value() - hole.slack() <= most)
                                .toList());
    }

    /** Goes by the value as written, so that "at least 2" less one is still "at least 1". */
    boolean staysWithin(End limit, int direction) {
        End own = direction > 0 ? low : high;
        return limit.lets(own.value(), direction)
                || (limit.isNear(own.value()) && (own.open() || hasHoleAt(own.value())));
    }

    private boolean hasHoleAt(double value) {
        for (int i = 0; i < holes.size(); i++) {
            if (holes.get(i).isNear(value)) {
                return true;
            }
        }
        return false;
    }
}
