package dev.ponder.editor.view.grid;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.JTable;

/** Works out which cells a block from the clipboard goes into. */
final class GridPaste {
    private final JTable table;
    private final GridModel model;
    private final List<Grid.CellEdit> edits = new ArrayList<>();

    private GridPaste(JTable table, GridModel model) {
        this.table = table;
        this.model = model;
    }

    /**
     * A block with the rows' names at its left goes by those, and by its headings if it has any. Otherwise one cell
     * fills the selection, and more start at its top left. It throws an {@link InvalidValueException} if they do not fit.
     */
    static List<Grid.CellEdit> edits(JTable table, GridModel model, List<List<String>> block) {
        GridPaste paste = new GridPaste(table, model);
        if (!paste.byNames(block)) {
            paste.byPosition(block);
        }
        return paste.edits;
    }

    private boolean byNames(List<List<String>> block) {
        Map<String, Integer> rows =
                positions(model.getRowCount(), row -> model.entry(row).label());
        Map<String, Integer> columns = positions(model.getColumnCount(), model::getColumnName);
        Predicate<List<String>> isNamed = row -> row.size() > 1
                && rows.containsKey(Names.key(row.get(0)))
                && Decimals.parse(row.get(0)).isEmpty();
        int first = block.stream().map(isNamed::test).toList().indexOf(true);
        if (first < 0) {
            return false;
        }
        List<String> headings = block.subList(0, first).stream()
                .filter(row -> row.stream().skip(1).anyMatch(cell -> columns.containsKey(Names.key(cell))))
                .reduce((one, later) -> later)
                .orElse(null);
        for (List<String> row : block.subList(headings == null ? first : block.indexOf(headings) + 1, block.size())) {
            if (row.stream().allMatch(String::isEmpty)) {
                continue;
            }
            Integer position = rows.get(Names.key(row.get(0)));
            InvalidValueException.unless(position != null, "There is no row " + Names.quoted(row.get(0)));
            for (int i = 1; i < row.size(); i++) {
                String heading = headings == null || i >= headings.size() ? "" : headings.get(i);
                Integer column = headings == null
                        ? Integer.valueOf(modelColumn(Math.max(0, table.getSelectedColumn()) + i - 1))
                        : columns.get(Names.key(heading));
                InvalidValueException.unless(
                        column != null || heading.isEmpty(), "There is no column " + Names.quoted(heading));
                if (column != null) {
                    add(requireNonNull(position), column, row.get(i));
                }
            }
        }
        return true;
    }

    private void byPosition(List<List<String>> block) {
        InvalidValueException.unless(
                table.getSelectedRow() >= 0 && table.getSelectedColumn() >= 0, "Select the cell to paste into");
        if (block.size() == 1 && block.get(0).size() == 1) {
            for (int row : table.getSelectedRows()) {
                IntStream.of(table.getSelectedColumns())
                        .forEach(column -> add(
                                table.convertRowIndexToModel(row),
                                modelColumn(column),
                                block.get(0).get(0)));
            }
            return;
        }
        int room = table.getRowCount() - table.getSelectedRow();
        InvalidValueException.unless(
                block.size() <= room,
                "The clipboard has " + block.size() + " rows, and there are " + room + " from here");
        for (int row = 0; row < block.size(); row++) {
            for (int column = 0; column < block.get(row).size(); column++) {
                add(
                        table.convertRowIndexToModel(table.getSelectedRow() + row),
                        modelColumn(table.getSelectedColumn() + column),
                        block.get(row).get(column));
            }
        }
    }

    private int modelColumn(int shown) {
        InvalidValueException.unless(
                shown < table.getColumnCount(), "The clipboard has more columns than there are from here");
        return table.convertColumnIndexToModel(shown);
    }

    /** Cells that cannot be edited are passed over, so that a whole grid can go to a spreadsheet and back. */
    private void add(int row, int column, String text) {
        if (model.isCellEditable(row, column)) {
            edits.add(new Grid.CellEdit(row, column - 1, text));
        }
    }

    private static Map<String, Integer> positions(int count, IntFunction<String> name) {
        Map<String, Integer> positions = new HashMap<>();
        IntStream.range(0, count).forEach(i -> positions.putIfAbsent(Names.key(name.apply(i)), i));
        return positions;
    }
}
