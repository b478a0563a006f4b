package dev.ponder.benchmarks;

import static dev.ponder.benchmarks.SwingDriver.ask;
import static dev.ponder.benchmarks.SwingDriver.await;
import static dev.ponder.benchmarks.SwingDriver.mouse;
import static dev.ponder.benchmarks.SwingDriver.run;
import static dev.ponder.benchmarks.SwingDriver.showing;
import static dev.ponder.benchmarks.SwingDriver.time;
import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.editor.app.EditorWindow;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.FrameHistoryBuilder;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.workspace.Document;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.awt.Color;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.swing.AbstractButton;
import javax.swing.JList;
import javax.swing.JViewport;

/** Scrolls and scrubs the Crowd tab with 500 lanes of ten minutes, in turn with a bare chart of its size. */
final class LaneBenchmark {
    private static final int AGENTS = 500;
    private static final int SECONDS = 600;
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 4;
    private static final int STEPS = 50;

    private LaneBenchmark() {}

    static List<ReportLine> figures(Path home) throws Exception {
        Design design = SimulationBenchmark.colony();
        Recording recording = new Recording(home, history(new Catalog(design).goalNames()), List.of(), design);
        EditorWindow editor = ask(() -> new EditorWindow(home).show());
        run(() -> {
            editor.open(Document.unsaved("colony", design));
            editor.workspace().showRecording(recording);
        });
        run(() -> showing(editor.window(), AbstractButton.class)
                .filter(button -> "Crowd tab".equals(button.getName()))
                .forEach(AbstractButton::doClick));
        JList<?> lanes = ask(() -> showing(editor.window(), JList.class)
                .filter(list -> "Crowd".equals(list.getName()))
                .findFirst()
                .orElseThrow());
        await(() ->
                lanes.getModel().getSize() == AGENTS && editor.workspace().now().isChecked());
        JViewport view = (JViewport) lanes.getParent();
        BareChart bare = ask(() -> new BareChart(view.getParent().getParent().getSize(), Color.ORANGE));
        Durations scrolls = new Durations();
        Durations scrubs = new Durations();
        Durations repaints = new Durations();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (int step = STEPS - 1; step >= 0; step--) {
                Point at = new Point(0, step * view.getHeight());
                time(() -> view.setViewPosition(at), () -> true, round < 0 ? new Durations() : scrolls);
                Thread.sleep(8);
            }
            run(mouse(lanes, MouseEvent.MOUSE_PRESSED, new Point(150, 5)));
            for (int step = 1; step <= STEPS; step++) {
                time(
                        mouse(lanes, MouseEvent.MOUSE_DRAGGED, new Point(150 + 6 * step, 5)),
                        () -> editor.workspace().now().isEvaluated(),
                        round < 0 ? new Durations() : scrubs);
                Thread.sleep(8);
            }
            run(mouse(lanes, MouseEvent.MOUSE_RELEASED, new Point(150, 5)));
            if (ask(() -> requireNonNull(editor.workspace().now().preview().storedFrame())
                            .time())
                    < SECONDS / 4.0) {
                throw new IllegalStateException("the drag did not move the time");
            }
            bare.time(round < 0 ? new Durations() : repaints);
        }
        run(bare.window()::dispose);
        run(editor::close);
        return List.of(
                ReportLine.ofTimes(
                        "scrolling 500 lanes of ten minutes by a page", scrolls.median(), repaints.median(), 2),
                ReportLine.ofTimes(
                        "scrubbing them, until the ranking is painted", scrubs.median(), repaints.median(), 2));
    }

    /** Each agent has a frame a second, and takes a goal at random in one of ten. */
    private static FrameHistory history(List<String> goals) {
        Random random = new Random(1);
        FrameHistoryBuilder builder = FrameHistoryBuilder.unbounded();
        for (int agent = 0; agent < AGENTS; agent++) {
            Situation situation = Situation.DEFAULTS;
            for (int second = 0; second <= SECONDS; second++) {
                if (second == 0 || random.nextInt(10) == 0) {
                    situation = situation.withCurrent(new GoalTarget(goals.get(random.nextInt(goals.size())), null));
                }
                builder.take(new Frame("agent " + agent, (double) second, situation, List.of(), null, List.of()));
            }
        }
        return builder.history();
    }
}
