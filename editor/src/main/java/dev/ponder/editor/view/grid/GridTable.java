package dev.ponder.editor.view.grid;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Design;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.MatchRank;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Collections;
import java.util.Comparator;
import java.util.EventObject;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.BorderFactory;
import javax.swing.DefaultCellEditor;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.RowFilter;
import javax.swing.SortOrder;
import javax.swing.SwingUtilities;
import javax.swing.table.TableColumn;
import javax.swing.table.TableRowSorter;
import org.jspecify.annotations.Nullable;

/** The table of a grid's cells, with the rows' names in a second one that does not scroll sideways. */
@SuppressWarnings("serial")
final class GridTable extends JTable {
    private static final int ROW_HEIGHT = 25;
    private static final int NAME_WIDTH = 160;

    final JTable names;
    final transient GridCommands commands;
    private final GridModel model;
    private final transient TableRowSorter<GridModel> sorter;

    /** {@code open} is told of a cell that is double-clicked and cannot be typed in, or of a name. */
    GridTable(Workspace workspace, GridModel model, Consumer<String> refused, Consumer<Place> open) {
        this.model = model;
        commands = new GridCommands(workspace, this, model, refused);
        names = new JTable();
        sorter = new TableRowSorter<>(model) {
            @Override
            public Comparator<?> getComparator(int column) {
                return Cell.ORDER;
            }

            /** A third click on a heading goes back to the design's order. */
            @Override
            public void toggleSortOrder(int column) {
                if (getSortKeys().stream()
                        .limit(1)
                        .anyMatch(key -> key.getColumn() == column && key.getSortOrder() == SortOrder.DESCENDING)) {
                    setSortKeys(null);
                } else {
                    super.toggleSortOrder(column);
                }
            }
        };
        for (JTable table : List.of(this, names)) {
            table.setAutoCreateColumnsFromModel(false);
            table.setModel(model);
            table.setRowSorter(sorter);
            table.setRowHeight(UIScale.scale(ROW_HEIGHT));
            table.setAutoResizeMode(AUTO_RESIZE_OFF);
            table.setDefaultRenderer(Cell.class, new CellPainter(model));
            table.getTableHeader().setReorderingAllowed(false);
            Controls.styled(table, "grid").setFillsViewportHeight(true);
            table.addMouseListener(new MouseAdapter() {
                @Override
                public void mouseClicked(MouseEvent event) {
                    int row = table.rowAtPoint(event.getPoint());
                    int column = table.convertColumnIndexToModel(table.columnAtPoint(event.getPoint()));
                    if (event.getClickCount() == 2 && row >= 0 && column >= 0 && !isEditing()) {
                        open.accept(
                                column == 0
                                        ? model.place(convertRowIndexToModel(row))
                                        : model.grid().place(convertRowIndexToModel(row), column - 1));
                    }
                }
            });
        }
        Controls.named(this, "Grid").setCellSelectionEnabled(true);
        setUpNames();
        setUpEditing(workspace);
        layOutColumns();
    }

    /** Shows the grid of a newer state, and paints only the cells that differ. */
    void show(Grid grid, Design design) {
        Grid before = model.grid();
        Design shown = model.design();
        boolean sameColumns =
                grid.getClass() == before.getClass() && grid.columns().equals(before.columns());
        if (!sameColumns) {
            removeEditor();
            clearSelection();
            Collections.list(getColumnModel().getColumns()).forEach(this::removeColumn);
        }
        if (model.show(grid, design)) {
            repaintChanged(before, shown);
        } else if (!sameColumns) {
            layOutColumns();
        }
    }

    void filter(String query) {
        sorter.setRowFilter(
                query.isBlank()
                        ? null
                        : new RowFilter<GridModel, Integer>() {
                            @Override
                            public boolean include(Entry<? extends GridModel, ? extends Integer> row) {
                                Named entry = model.entry(row.getIdentifier());
                                return MatchRank.of(entry.label(), entry.folder(), query) != MatchRank.NONE;
                            }
                        });
    }

    /** Typing replaces a cell's text. A key with Ctrl or Command is a command, and a double click on a curve opens it. */
    @Override
    public boolean editCellAt(int row, int column, @Nullable EventObject event) {
        boolean types = event instanceof KeyEvent key
                && !key.isControlDown()
                && !key.isMetaDown()
                && !key.isActionKey()
                && key.getKeyCode() != KeyEvent.VK_ESCAPE;
        if ((event instanceof KeyEvent && !types)
                || (event instanceof MouseEvent && model.grid() instanceof CurveGrid)
                || !super.editCellAt(row, column, event)) {
            return false;
        }
        ((JTextField) getEditorComponent()).selectAll();
        return true;
    }

    private void setUpNames() {
        names.addColumn(column(0, NAME_WIDTH));
        names.getColumnModel().getColumn(0).setResizable(false);
        names.setPreferredScrollableViewportSize(new Dimension(UIScale.scale(NAME_WIDTH), 0));
        names.setUpdateSelectionOnSort(false);
        names.setSelectionModel(getSelectionModel());
        names.setFocusable(false);
        Controls.named(names, "Grid names").addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                getColumnModel().getSelectionModel().setSelectionInterval(getColumnCount() - 1, 0);
                requestFocusInWindow();
            }
        });
    }

    private void setUpEditing(Workspace workspace) {
        putClientProperty("terminateEditOnFocusLost", true);
        JTextField field = Controls.named(new JTextField(), "Cell");
        DefaultCellEditor editor = new DefaultCellEditor(field) {
            @Override
            public Component getTableCellEditorComponent(
                    JTable table, Object value, boolean selected, int row, int column) {
                workspace.setPendingEdit(() -> {
                    if (isEditing()) {
                        stopCellEditing();
                    }
                });
                field.setBorder(BorderFactory.createCompoundBorder(
                        BorderFactory.createLineBorder(Palette.ACCENT.color()),
                        BorderFactory.createEmptyBorder(0, 3, 0, 3)));
                return super.getTableCellEditorComponent(table, ((Cell) value).text(), selected, row, column);
            }

            @Override
            public boolean stopCellEditing() {
                workspace.setPendingEdit(null);
                return super.stopCellEditing();
            }
        };
        setDefaultEditor(Cell.class, editor);
        // As in a spreadsheet, Enter goes on to the next row, unless it filled a selection.
        field.addActionListener(event -> SwingUtilities.invokeLater(() -> {
            if (getSelectedRowCount() == 1 && getSelectedColumnCount() == 1 && getSelectedRow() + 1 < getRowCount()) {
                changeSelection(getSelectedRow() + 1, getSelectedColumn(), false, false);
            }
        }));
        String mod = SystemInfo.isMacOS ? "meta " : "control ";
        Map.<String, Runnable>of(
                        mod + "C",
                        commands::copy,
                        mod + "V",
                        commands::paste,
                        mod + "D",
                        commands::fillDown,
                        "DELETE",
                        commands::clear,
                        "BACK_SPACE",
                        commands::clear,
                        mod + "X",
                        () -> {
                            commands.copy();
                            commands.clear();
                        })
                .forEach((key, command) -> getInputMap().put(KeyStroke.getKeyStroke(key), register(key, command)));
    }

    /** While a cell is being typed in, its field has had the key already. */
    private String register(String key, Runnable command) {
        getActionMap().put(key, new AbstractAction() {
            @Override
            public boolean accept(@Nullable Object sender) {
                return !isEditing();
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                command.run();
            }
        });
        return key;
    }

    private void layOutColumns() {
        for (int i = 1; i < model.getColumnCount(); i++) {
            int title =
                    (int) ScaledGraphics.unscaled(getFontMetrics(getFont()).stringWidth(model.getColumnName(i))) + 22;
            addColumn(column(
                    i, model.grid() instanceof ScenarioGrid && i <= 4 ? 130 : Math.max(80, Math.min(140, title))));
        }
    }

    private TableColumn column(int index, int width) {
        TableColumn column = new TableColumn(index, UIScale.scale(width));
        column.setHeaderValue(Controls.plain(model.getColumnName(index)));
        return column;
    }

    private void repaintChanged(Grid before, Design shown) {
        Rectangle view = getVisibleRect();
        int lastRow = Math.min(getRowCount() - 1, (view.y + view.height) / getRowHeight());
        for (int row = view.y / getRowHeight(); row <= lastRow; row++) {
            int index = convertRowIndexToModel(row);
            Place place = model.place(index);
            boolean restyled = !Palette.of(shown, place).equals(Palette.of(model.design(), place))
                    || NewEntries.isMuted(shown.at(place)) != NewEntries.isMuted(model.entry(index));
            if (restyled) {
                names.repaint(names.getCellRect(row, 0, true));
            }
            for (int column = Math.max(0, columnAtPoint(view.getLocation()));
                    column < getColumnCount() && getCellRect(row, column, true).x < view.x + view.width;
                    column++) {
                if (restyled || !before.cell(index, column).equals(model.grid().cell(index, column))) {
                    repaint(getCellRect(row, column, true));
                }
            }
        }
    }
}
