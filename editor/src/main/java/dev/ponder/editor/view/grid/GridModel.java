package dev.ponder.editor.view.grid;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.edit.NewEntries;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.table.AbstractTableModel;

/** A {@link Grid} for Swing's tables. Its first column is the rows' names. */
@SuppressWarnings("serial")
final class GridModel extends AbstractTableModel {
    private transient Grid grid;
    private transient Design design;
    private transient List<Place> rows;
    private transient List<String> columns;
    private final transient Consumer<Grid.CellEdit> typed;

    GridModel(Grid grid, Design design, Consumer<Grid.CellEdit> typed) {
        this.grid = grid;
        this.design = design;
        this.typed = typed;
        rows = grid.rows();
        columns = grid.columns();
    }

    Grid grid() {
        return grid;
    }

    Design design() {
        return design;
    }

    Place place(int row) {
        return rows.get(row);
    }

    Named entry(int row) {
        return requireNonNull(design.at(rows.get(row)));
    }

    /** Takes another grid, and returns whether it has the same rows and columns. Only then do its tables keep their selection. */
    boolean show(Grid next, Design of) {
        List<Place> nextRows = next.rows();
        List<String> nextColumns = next.columns();
        boolean sameColumns = next.getClass() == grid.getClass() && nextColumns.equals(columns);
        boolean sameRows = nextRows.equals(rows)
                && (of == design
                        || rows.stream()
                                .allMatch(row -> of.at(row) == design.at(row)
                                        || requireNonNull(of.at(row))
                                                .name()
                                                .equals(requireNonNull(design.at(row))
                                                        .name())));
        grid = next;
        design = of;
        rows = nextRows;
        columns = nextColumns;
        if (!sameColumns) {
            fireTableStructureChanged();
        } else if (!sameRows) {
            fireTableDataChanged();
        }
        return sameColumns && sameRows;
    }

    @Override
    public int getRowCount() {
        return rows.size();
    }

    @Override
    public int getColumnCount() {
        return columns.size() + 1;
    }

    @Override
    public String getColumnName(int column) {
        return column == 0 ? "Name" : columns.get(column - 1);
    }

    @Override
    public Class<?> getColumnClass(int column) {
        return Cell.class;
    }

    @Override
    public Cell getValueAt(int row, int column) {
        return column == 0
                ? Cell.text(entry(row).label(), NewEntries.isMuted(entry(row)) ? Palette.MUTED : Palette.TEXT)
                : grid.cell(row, column - 1);
    }

    @Override
    public boolean isCellEditable(int row, int column) {
        return column > 0 && grid.isEditable(row, column - 1);
    }

    @Override
    public void setValueAt(Object text, int row, int column) {
        typed.accept(new Grid.CellEdit(row, column - 1, text.toString()));
    }
}
