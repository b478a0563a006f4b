package dev.ponder.benchmarks;

import static dev.ponder.benchmarks.SwingDriver.ask;
import static dev.ponder.benchmarks.SwingDriver.await;
import static dev.ponder.benchmarks.SwingDriver.run;
import static dev.ponder.benchmarks.SwingDriver.showing;
import static dev.ponder.benchmarks.SwingDriver.time;

import dev.ponder.editor.app.EditorWindow;
import dev.ponder.editor.workspace.Document;
import java.awt.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.JViewport;
import javax.swing.table.DefaultTableModel;

/** Scrolls and edits the grid of 2,000 goals in the real window, in turn with a bare table of the same size. */
final class GridBenchmark {
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 3;
    private static final int STEPS = 60;
    private static final int EDITS = 10;
    private static final int TYPING_MILLIS = 400;
    private static final int WEIGHT = 1;

    private GridBenchmark() {}

    static List<ReportLine> figures(Path home) throws Exception {
        EditorWindow editor = ask(() -> new EditorWindow(home).show());
        run(() -> editor.open(Document.unsaved("goals", new TwinDesign(2000, true).withScenarios(200))));
        await(() -> editor.workspace().now().isChecked());
        run(() -> showing(editor.window(), AbstractButton.class)
                .filter(button -> "Grids tab".equals(button.getName()))
                .forEach(AbstractButton::doClick));
        JTable grid = ask(() -> showing(editor.window(), JTable.class)
                .filter(table -> "Grid".equals(table.getName()))
                .findFirst()
                .orElseThrow());
        JFrame window = ask(JFrame::new);
        JTable bare = ask(() -> bareTable(grid, window));
        List<Durations> times = Stream.generate(Durations::new).limit(5).toList();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            List<Durations> into =
                    round < 0 ? Stream.generate(Durations::new).limit(5).toList() : times;
            scroll(grid, into.get(0));
            edit(grid, round, () -> true, into.get(1));
            edit(grid, round + 100, () -> editor.workspace().now().isEvaluated(), into.get(2));
            await(() -> editor.workspace().now().isChecked());
            run(() -> window.setVisible(true));
            Thread.sleep(200);
            scroll(bare, into.get(3));
            edit(bare, round, () -> true, into.get(4));
            run(() -> window.setVisible(false));
            Thread.sleep(200);
        }
        run(window::dispose);
        run(editor::close);
        return List.of(
                ReportLine.ofTimes(
                        "scrolling a grid of 2,000 goals by a page",
                        times.get(0).median(),
                        times.get(3).median(),
                        2),
                ReportLine.ofTimes(
                        "editing a cell, until that is painted",
                        times.get(1).median(),
                        times.get(4).median(),
                        2),
                ReportLine.ofTimes(
                        "  until the ranking and 200 verdicts are too",
                        times.get(2).median(),
                        times.get(4).median()));
    }

    private static JTable bareTable(JTable like, JFrame window) {
        DefaultTableModel model =
                new DefaultTableModel(like.getRowCount(), like.getModel().getColumnCount());
        for (int row = 0; row < model.getRowCount(); row++) {
            for (int column = 0; column < model.getColumnCount(); column++) {
                model.setValueAt(like.getModel().getValueAt(row, column).toString(), row, column);
            }
        }
        JTable table = new JTable(model);
        table.setRowHeight(like.getRowHeight());
        JScrollPane pane = new JScrollPane(table);
        pane.setPreferredSize(like.getParent().getParent().getSize());
        window.add(pane);
        window.pack();
        return table;
    }

    private static void scroll(JTable table, Durations times) throws Exception {
        for (int step = STEPS - 1; step >= 0; step--) {
            int page = step;
            time(
                    () -> ((JViewport) table.getParent())
                            .setViewPosition(
                                    new Point(0, page * table.getParent().getHeight())),
                    () -> true,
                    times);
            Thread.sleep(5);
        }
    }

    /** Times from the Enter that ends the typing. */
    private static void edit(JTable table, int round, BooleanSupplier done, Durations times) throws Exception {
        for (int step = 0; step < EDITS; step++) {
            int row = step;
            run(() -> {
                table.changeSelection(row, WEIGHT, false, false);
                table.editCellAt(row, WEIGHT);
                ((JTextField) table.getEditorComponent()).setText("1." + (round + 200));
            });
            Thread.sleep(TYPING_MILLIS);
            time(() -> table.getCellEditor().stopCellEditing(), done, times);
        }
    }
}
