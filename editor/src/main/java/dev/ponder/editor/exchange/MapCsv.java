package dev.ponder.editor.exchange;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.map.DecisionMap;
import dev.ponder.editor.analysis.map.SituationSlice;
import java.io.IOException;

/** Writes a sweep or a decision map as CSV: a column for each varied input, then the winning goal. */
public final class MapCsv {
    private MapCsv() {}

    public static void write(DecisionMap map, CsvWriter csv) throws IOException {
        SituationSlice slice = map.slice();
        for (InputAxis dial : slice.axes()) {
            csv.text(dial.name());
        }
        csv.text("winner");
        csv.endRow();
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                position(csv, slice.xAxis(), map.x(column));
                if (slice.yAxis() != null) {
                    position(csv, slice.yAxis(), map.y(row));
                }
                csv.text(map.winner(column, row).goal());
                csv.endRow();
            }
        }
    }

    private static void position(CsvWriter csv, InputAxis dial, double position) {
        if (dial.isDiscrete()) {
            csv.text(dial.show(position));
        } else {
            csv.number(position);
        }
    }
}
