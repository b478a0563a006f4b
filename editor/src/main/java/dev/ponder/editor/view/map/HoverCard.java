package dev.ponder.editor.view.map;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Design;
import dev.ponder.editor.analysis.map.SituationSlice;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.text.Rounding;
import java.awt.geom.Point2D;
import java.util.List;

/** A tooltip on the map that shows the top of the ranking at the point under the mouse. */
record HoverCard(Design design, String place, List<RankingRow> rows) {
    private static final int MAX_ROWS = 5;
    private static final int LINE = 19;
    private static final int GAP = 16;

    static HoverCard at(MapCoordinates coords, Point2D values) {
        SituationSlice slice = coords.slice();
        return new HoverCard(
                slice.scorer().design(),
                coords.describe(values),
                slice.scorer().rank(slice.at(values.getX(), values.getY())).rows().stream()
                        .limit(MAX_ROWS)
                        .toList());
    }

    /** Returns its text for a screen reader. */
    String text() {
        return rows.stream()
                .map(row -> row.goalTarget().label() + " " + score(row))
                .collect(joining(", ", place + ": ", ""));
    }

    void draw(ScaledGraphics g, Point2D mouse, MapCoordinates coords) {
        double width = Math.max(
                210,
                Math.min(Math.min(360, coords.width() - 8), g.font(-1, false).width(place) + 22));
        double height = LINE * (rows.size() + 1) + 12;
        double left = Math.max(
                2, mouse.getX() + GAP + width < coords.width() ? mouse.getX() + GAP : mouse.getX() - GAP - width);
        double top = Math.max(
                2, mouse.getY() + GAP + height < coords.height() ? mouse.getY() + GAP : mouse.getY() - GAP - height);
        g.color(Palette.PANEL).fillBox(left, top, width, height, 6);
        g.color(Palette.BORDER).stroke(ScaledGraphics.box(left, top, width, height, 6), 1);
        g.color(Palette.MUTED).text(place, left + 10, top + 15, width - 20);
        for (int i = 0; i < rows.size(); i++) {
            RankingRow row = rows.get(i);
            boolean ok = row.status() == RowStatus.OK;
            double y = top + 15 + LINE * (i + 1);
            g.color(Palette.ofTask(design, row.task()), ok ? 1 : 0.4).fillBox(left + 10, y - 4.5, 9, 9, 2.5);
            double used = g.font(-1, ok && i == 0)
                    .color(ok ? Palette.TEXT : Palette.MUTED)
                    .textRight(score(row), left + width - 10, y, 70);
            g.text(row.goalTarget().label(), left + 26, y, width - used - 44);
        }
    }

    private static String score(RankingRow row) {
        return row.status() == RowStatus.OK ? Rounding.fixed(row.score(), 3) : "out";
    }
}
