package dev.ponder.benchmarks;

import static dev.ponder.benchmarks.SwingDriver.ask;
import static dev.ponder.benchmarks.SwingDriver.await;
import static dev.ponder.benchmarks.SwingDriver.mouse;
import static dev.ponder.benchmarks.SwingDriver.run;
import static dev.ponder.benchmarks.SwingDriver.showing;
import static dev.ponder.benchmarks.SwingDriver.time;
import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.editor.app.EditorWindow;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.view.curve.CurvePlot;
import dev.ponder.editor.workspace.Document;
import java.awt.Color;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.AbstractButton;

/**
 * Drags a curve handle in the real window, and times each step until the ranking and the scenario results are painted.
 */
final class DragBenchmark {
    private static final int WARM_UP_ROUNDS = 6;
    private static final int ROUNDS = 8;
    private static final int STEPS = 100;
    private static final int GAP_MILLIS = 8;

    private final EditorWindow editor;
    private final CurvePlot plot;

    private DragBenchmark(EditorWindow editor) throws Exception {
        this.editor = editor;
        await(() -> editor.workspace().now().isChecked());
        // The winner's rows are unfolded at the top of the ranking, so each step changes what is in view.
        RankingRow winner = ask(() ->
                requireNonNull(editor.workspace().now().evaluation().ranking().winner()));
        time(
                () -> editor.workspace().select(winner.considerations().get(0).place()),
                this::isEvaluated,
                new Durations());
        plot = ask(() -> showing(editor.window(), CurvePlot.class).findFirst().orElseThrow());
    }

    static List<ReportLine> figures(Path home, int goals, int scenarios) throws Exception {
        EditorWindow editor = ask(() -> new EditorWindow(home).show());
        run(() -> editor.open(Document.unsaved("goals", new TwinDesign(goals, true).withScenarios(scenarios))));
        DragBenchmark dragging = new DragBenchmark(editor);
        BareChart bare = ask(() -> new BareChart(dragging.plot.getSize(), Color.ORANGE));
        Durations drags = new Durations();
        Durations repaints = new Durations();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            dragging.drag(round < 0 ? new Durations() : drags);
            bare.time(round < 0 ? new Durations() : repaints);
        }
        run(bare.window()::dispose);
        run(editor::close);
        return List.of(
                ReportLine.ofTimes(
                        "drag to repaint with " + goals + " goals, at the 95th percentile",
                        drags.percentile(95),
                        repaints.percentile(95),
                        2),
                ReportLine.ofTimes("  at the median", drags.median(), repaints.median()));
    }

    /** Drags a curve of the colony in turn with the Simulate tab and without it. */
    static List<ReportLine> withSimulation(Path home) throws Exception {
        EditorWindow editor = ask(() -> new EditorWindow(home).show());
        run(() -> editor.open(Document.unsaved("colony", SimulationBenchmark.colony())));
        DragBenchmark dragging = new DragBenchmark(editor);
        Durations with = new Durations();
        Durations without = new Durations();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (String tab : List.of("Simulate tab", "Curves tab")) {
                run(() -> showing(editor.window(), AbstractButton.class)
                        .filter(button -> tab.equals(button.getName()))
                        .forEach(AbstractButton::doClick));
                Thread.sleep(200);
                dragging.drag(round < 0 ? new Durations() : tab.startsWith("Simulate") ? with : without);
            }
        }
        run(editor::close);
        return List.of(
                ReportLine.ofTimes(
                        "drag with the Simulate tab, beside without: 95th percentile",
                        with.percentile(95),
                        without.percentile(95),
                        2),
                ReportLine.ofTimes("  at the median", with.median(), without.median(), 2));
    }

    private void drag(Durations times) throws Exception {
        Point handle = ask(() -> plot.handleAt(plot.handles().get(0).name()));
        run(mouse(plot, MouseEvent.MOUSE_PRESSED, handle));
        for (int step = 0; step < STEPS; step++) {
            Design before = ask(() -> editor.workspace().now().design());
            time(
                    mouse(plot, MouseEvent.MOUSE_DRAGGED, new Point(handle.x + 30 + 10 * (step % 10), handle.y)),
                    this::isEvaluated,
                    times);
            if (ask(() -> editor.workspace().now().design()).equals(before)) {
                throw new IllegalStateException("the drag changed nothing");
            }
            Thread.sleep(GAP_MILLIS);
        }
        run(mouse(plot, MouseEvent.MOUSE_RELEASED, handle));
        run(editor.workspace()::undo);
        await(() -> editor.workspace().now().isChecked());
    }

    private boolean isEvaluated() {
        return editor.workspace().now().isEvaluated();
    }
}
