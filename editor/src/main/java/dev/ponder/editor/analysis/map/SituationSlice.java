package dev.ponder.editor.analysis.map;

import dev.ponder.design.Catalog;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All the situations that differ from a given one along one or two input axes. It sets those axes to 0, so two slices are
 * equal whatever values they started from.
 *
 * @param yAxis null for a sweep
 */
public record SituationSlice(
        Scorer scorer,
        Situation situation,
        InputAxis xAxis,
        @Nullable InputAxis yAxis) {
    public SituationSlice {
        situation = setPosition(scorer.catalog(), situation, xAxis, 0, yAxis, 0);
    }

    /** Returns that many evenly spread positions from an axis's min to its max; for a choice, one for each option. */
    public static double[] positions(InputAxis axis, int steps) {
        if (axis.isDiscrete()) {
            return IntStream.range(0, axis.options().size()).asDoubleStream().toArray();
        }
        // Decimal arithmetic keeps 0.3 from being 0.30000000000000004.
        BigDecimal min = BigDecimal.valueOf(axis.range().min());
        BigDecimal length = BigDecimal.valueOf(axis.range().max()).subtract(min);
        return IntStream.range(0, steps)
                .mapToDouble(step -> length.multiply(BigDecimal.valueOf(step))
                        .divide(BigDecimal.valueOf(steps - 1L), MathContext.DECIMAL128)
                        .add(min)
                        .doubleValue())
                .toArray();
    }

    public List<InputAxis> axes() {
        return yAxis == null ? List.of(xAxis) : List.of(xAxis, yAxis);
    }

    /** Returns whether the axes are two components of one vector, so that the map shows a place from above. */
    public boolean isFloorPlan() {
        return yAxis != null && yAxis.input().equals(xAxis.input()) && Objects.equals(yAxis.target(), xAxis.target());
    }

    /** Returns the situation at a point. A sweep has no use for {@code y}. */
    public Situation at(double x, double y) {
        return setPosition(scorer.catalog(), situation, xAxis, x, yAxis, y);
    }

    /** Names a winner, with its target if the situation has several. */
    public String label(Winner winner) {
        return winner.isNothing()
                ? "nothing wins"
                : new GoalTarget(winner.goal(), situation.targets().size() > 1 ? winner.target() : null).label();
    }

    private static Situation setPosition(
            Catalog catalog, Situation situation, InputAxis xAxis, double x, @Nullable InputAxis yAxis, double y) {
        Situation withX = xAxis.setPosition(catalog, situation, x);
        return yAxis == null ? withX : yAxis.setPosition(catalog, withX, y);
    }
}
