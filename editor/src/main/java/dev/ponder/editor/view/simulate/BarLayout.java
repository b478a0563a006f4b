package dev.ponder.editor.view.simulate;

import dev.ponder.design.Expectation;
import dev.ponder.editor.simulation.SimulationReport;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the bars of time spent lie, in unscaled pixels: in columns, each with a name, a bar and a value.
 *
 * @param goals the goal of each row; {@link #IDLE} for the time with no goal
 * @param scale the seconds that a whole bar stands for
 */
record BarLayout(List<Integer> goals, int lanes, double width, int columns, double scale) {
    static final int IDLE = -1;
    static final double VALUE = 78;

    private static final double MARGIN = 18;
    private static final double GAP = 20;
    private static final double MIN_COLUMN = 205;

    static BarLayout of(SimulationResults results, @Nullable SimulationResults ghost, double width, int maxColumns) {
        List<Integer> goals = Stream.concat(
                        results.lanes().stream()
                                .flatMap(lane -> lane.simulation.goals().stream())
                                .distinct()
                                .sorted(),
                        Stream.of(IDLE))
                .toList();
        double longest = DoubleStream.concat(
                        Stream.concat(Stream.of(results), Stream.ofNullable(ghost))
                                .flatMap(it -> it.lanes().stream())
                                .flatMapToDouble(lane -> goals.stream()
                                        .flatMap(goal -> Stream.ofNullable(time(lane, goal)))
                                        .mapToDouble(DoubleSummaryStatistics::getMax)),
                        results.request().expect().time().stream().mapToDouble(Expectation.Bounds::highest))
                .max()
                .orElse(0);
        // The scale has two sizes only, so that a dragged curve moves the bars and not the scale.
        return new BarLayout(
                goals,
                results.lanes().size(),
                width,
                (int) Math.max(
                        1, Math.min(Math.min(maxColumns, (goals.size() + 6) / 7), (width - MARGIN) / MIN_COLUMN)),
                results.seconds() / (longest > results.seconds() / 2 ? 1 : 2));
    }

    /** Returns null if the lane's character does not have that goal. */
    static @Nullable DoubleSummaryStatistics time(SimulationReport lane, int goal) {
        return goal == IDLE ? lane.idle : lane.hasGoal(goal) ? lane.time(goal) : null;
    }

    double height() {
        return perColumn() * rowHeight() + 4;
    }

    Rectangle2D row(int row) {
        double column = (width - 2 * MARGIN + GAP) / columns;
        int position = row / perColumn();
        return new Rectangle2D.Double(
                MARGIN + position * column, 2 + row % perColumn() * rowHeight(), column - GAP, rowHeight());
    }

    Rectangle2D bar(int row) {
        Rectangle2D whole = row(row);
        double name = Math.min(110, 0.3 * whole.getWidth());
        return new Rectangle2D.Double(
                whole.getX() + name, whole.getY() + 4, whole.getWidth() - name - VALUE, whole.getHeight() - 8);
    }

    /** Returns the row at a point, or -1. */
    int rowAt(Point2D point) {
        return IntStream.range(0, goals.size())
                .filter(row -> row(row).contains(point))
                .findFirst()
                .orElse(-1);
    }

    double x(int row, double seconds) {
        return bar(row).getX() + bar(row).getWidth() * Math.max(0, Math.min(1, seconds / scale));
    }

    double seconds(int row, double x) {
        return scale * (x - bar(row).getX()) / bar(row).getWidth();
    }

    private int perColumn() {
        return (goals.size() + columns - 1) / columns;
    }

    private double rowHeight() {
        return Math.max(17, 8 + 4 * lanes);
    }
}
