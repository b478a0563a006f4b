package dev.ponder.editor.view.grid;

import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.exchange.sheet.TabbedText;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.NumberEntry;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.file.UnreadableException;
import dev.ponder.text.Decimals;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JTable;
import org.jspecify.annotations.Nullable;

/** What can be done to the selected cells of a grid. Each is one step to undo, or is refused whole. */
record GridCommands(Workspace workspace, JTable table, GridModel model, Consumer<String> refused) {
    /** Gives what was typed in one cell to all that are selected with it. */
    void typed(Grid.CellEdit edit) {
        List<Grid.CellEdit> all = selected(column -> edit.text());
        apply("Edit Cells", () -> all.contains(edit) ? all : List.of(edit));
    }

    void clear() {
        apply("Clear Cells", () -> selected(column -> ""));
    }

    void multiply(String factor) {
        apply(
                "Multiply",
                () -> selected(column -> NumberEntry.isFactor(factor)
                        ? factor
                        : "*" + Decimals.exact(InvalidValueException.number(factor))));
    }

    /** Copies the top selected row to the others or, if only one is selected, the row above to it. */
    void fillDown() {
        int from = table.getSelectedRow() - (table.getSelectedRowCount() == 1 ? 1 : 0);
        if (from >= 0) {
            apply("Fill Down", () -> selected(column -> ((Cell) table.getValueAt(from, column)).text()));
        }
    }

    /** A selection of whole rows comes with their names, and of the whole grid with its headings too. */
    void copy() {
        boolean wholeRows = table.getSelectedColumnCount() == table.getColumnCount() && table.getColumnCount() > 1;
        int[] columns = IntStream.concat(
                        wholeRows ? IntStream.of(0) : IntStream.empty(),
                        IntStream.of(table.getSelectedColumns()).map(table::convertColumnIndexToModel))
                .toArray();
        List<List<Object>> rows = new ArrayList<>();
        if (wholeRows && table.getSelectedRowCount() == table.getRowCount()) {
            rows.add(
                    IntStream.of(columns).<Object>mapToObj(model::getColumnName).toList());
        }
        IntStream.of(table.getSelectedRows())
                .map(table::convertRowIndexToModel)
                .forEach(row -> rows.add(IntStream.of(columns)
                        .mapToObj(column -> model.getValueAt(row, column).value())
                        .toList()));
        table.getToolkit().getSystemClipboard().setContents(new StringSelection(TabbedText.write(rows)), null);
    }

    void paste() {
        try {
            List<List<String>> block = TabbedText.read(
                    (String) table.getToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
            apply("Paste Cells", () -> GridPaste.edits(table, model, block));
        } catch (UnreadableException e) {
            refused.accept(NewEntries.capitalised(String.valueOf(e.getMessage())));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            refused.accept("There is no text on the clipboard");
        }
    }

    /** Takes the text for each column. */
    private List<Grid.CellEdit> selected(IntFunction<String> text) {
        List<Grid.CellEdit> edits = new ArrayList<>();
        for (int row : table.getSelectedRows()) {
            for (int column : table.getSelectedColumns()) {
                if (table.isCellEditable(row, column)) {
                    edits.add(new Grid.CellEdit(
                            table.convertRowIndexToModel(row),
                            table.convertColumnIndexToModel(column) - 1,
                            text.apply(column)));
                }
            }
        }
        return edits;
    }

    private void apply(String undoName, Supplier<List<Grid.CellEdit>> edits) {
        AtomicReference<Grid.@Nullable CellEdit> inHand = new AtomicReference<>();
        try {
            List<Grid.CellEdit> all = edits.get();
            Grid grid = model.grid();
            refused.accept("");
            workspace.edit(undoName, design -> grid.edit(design, all, inHand::set));
        } catch (InvalidValueException e) {
            Grid.CellEdit edit = inHand.get();
            refused.accept((edit == null
                            ? ""
                            : model.entry(edit.row()).label() + ", " + model.getColumnName(edit.column() + 1) + ": ")
                    + e.getMessage() + ". Nothing was changed.");
        }
    }
}
