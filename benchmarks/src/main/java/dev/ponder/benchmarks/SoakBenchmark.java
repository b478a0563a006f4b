package dev.ponder.benchmarks;

import static dev.ponder.benchmarks.SwingDriver.ask;
import static dev.ponder.benchmarks.SwingDriver.await;
import static dev.ponder.benchmarks.SwingDriver.mouse;
import static dev.ponder.benchmarks.SwingDriver.run;
import static dev.ponder.benchmarks.SwingDriver.showing;
import static dev.ponder.benchmarks.SwingDriver.time;

import dev.ponder.editor.app.EditorWindow;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.GameAddress;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.timeline.TimelinePlot;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.SituationSource;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleFunction;
import javax.swing.JProgressBar;

/** Attaches the real window to a large game for a long time, then opens and scrubs a long recording. */
final class SoakBenchmark {
    private static final int SECONDS = Integer.getInteger("soak.seconds", 600);
    private static final int FRAMES = SECONDS * 100_000 / 600;

    private static final int COLLECTIONS = 10;
    private static final int PROBE_GAP_MILLIS = 10;
    private static final int SCRUB_STEPS = 200;
    private static final double MAX_WAIT = 0.1;
    private static final long MAX_HEAP = 512L << 20;

    private final EditorWindow editor;
    private final List<ReportLine> figures = new ArrayList<>();

    private SoakBenchmark(EditorWindow editor) {
        this.editor = editor;
    }

    static List<ReportLine> figures(Path home) throws Exception {
        Process game = JvmLauncher.running(SoakGame.class)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        SoakBenchmark soak = new SoakBenchmark(ask(() -> new EditorWindow(home).show()));
        try {
            soak.attachTo(game);
            soak.watch();
        } finally {
            game.destroy();
        }
        soak.playARecording(home.resolve("soak.jsonl"));
        run(soak.editor::close);
        return soak.figures;
    }

    /** The design opens on a curve, whose histogram reads the history as the timeline does. */
    private void attachTo(Process game) throws Exception {
        run(() -> editor.open(Document.unsaved("soak", SoakGame.parsedDesign())));
        GameAddress address = GameAddress.parse(game.inputReader().readLine());
        run(() -> {
            editor.liveLink().setPeriod(1000 / SoakGame.FRAMES_PER_SECOND);
            editor.liveLink().attach(address, "");
        });
        Durations waits = new Durations();
        probeUntil(() -> showing(editor.window(), TimelinePlot.class).anyMatch(plot -> plot.pointAt(0) != null), waits);
        time(() -> {}, () -> true, waits);
        figures.add(ReportLine.of(
                "attaching, until the game is painted: the longest wait", ReportLine.time(waits.worst())));
    }

    private void watch() throws Exception {
        Durations waits = new Durations();
        List<Long> heaps = new ArrayList<>();
        long start = System.nanoTime();

        for (int i = 1; i <= COLLECTIONS; i++) {
            double until = (double) SECONDS * i / COLLECTIONS;
            probeUntil(() -> Durations.since(start) >= until, waits);
            heaps.add(heapAfterCollecting());
        }
        Preview preview = ask(this::preview);
        AgentTrack watched = preview.track();
        int last = watched.frames().size() - 1;
        figures.add(ReportLine.of(
                "%s s with %s agents: the watched one's frames in 5 s"
                        .formatted(SECONDS, preview.frameHistory().tracks().size()),
                String.valueOf(last - watched.indexAt(watched.frames().get(last).time() - 5))));
        for (int i : new int[] {1, COLLECTIONS / 2 - 1, COLLECTIONS - 1}) {
            figures.add(ReportLine.of(
                    "  the heap after " + SECONDS * (i + 1) / COLLECTIONS + " s", ReportLine.memory(heaps.get(i))));
        }
        figures.add(ReportLine.of("  the heap at most", ReportLine.memory(Collections.max(heaps)))
                .reaching(ReportLine.memory(MAX_HEAP), Collections.max(heaps) < MAX_HEAP));
        figures.add(
                ReportLine.of("  the wait of an event, at the 99th percentile", ReportLine.time(waits.percentile(99))));
        figures.add(ReportLine.ofTimeUnder("  the wait of an event, at worst", waits.worst(), MAX_WAIT));

        scrub();
        run(editor.liveLink()::detach);
    }

    private void playARecording(Path file) throws Exception {
        SoakGame.record(file, FRAMES);
        Set<Integer> progress = new HashSet<>();
        Durations waits = new Durations();
        long start = System.nanoTime();
        run(() -> editor.openRecording(file));
        probeUntil(
                () -> {
                    showing(editor.window(), JProgressBar.class).forEach(bar -> progress.add(bar.getValue()));
                    return preview().source() == SituationSource.RECORDING;
                },
                waits);
        figures.add(ReportLine.of(
                "opening %s frames, %s, in %s steps of progress"
                        .formatted(FRAMES, ReportLine.memory(Files.size(file)), progress.size()),
                ReportLine.time(Durations.since(start))));
        figures.add(ReportLine.of("  the wait of an event meanwhile, at worst", ReportLine.time(waits.worst())));
        await(() -> timeline().isUpToDate());
        figures.add(ReportLine.of("  the heap", ReportLine.memory(heapAfterCollecting())));
        scrub();
    }

    /** Drags across the timeline, and times each step until that frame's ranking is painted. */
    private void scrub() throws Exception {
        TimelinePlot plot = ask(this::timeline);
        DoubleFunction<Point> at = share -> new Point((int) (share * plot.getWidth()), plot.getHeight() / 2);
        Durations times = new Durations();
        Set<StoredFrame> shown = new HashSet<>();
        for (int step = 0; step <= SCRUB_STEPS; step++) {
            time(
                    mouse(
                            plot,
                            step == 0 ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_DRAGGED,
                            at.apply(0.9 - 0.7 * step / SCRUB_STEPS)),
                    () -> editor.workspace().now().isEvaluated(),
                    times);
            shown.add(ask(() -> preview().storedFrame()));
            Thread.sleep(PROBE_GAP_MILLIS);
        }
        run(mouse(plot, MouseEvent.MOUSE_RELEASED, at.apply(0.2)));
        figures.add(ReportLine.of(
                "  a step of a drag over " + shown.size() + " moments, at the median",
                ReportLine.time(times.median())));
        figures.add(ReportLine.ofTimeUnder("  a step of that drag, at worst", times.worst(), MAX_WAIT));
    }

    private Preview preview() {
        return editor.workspace().now().preview();
    }

    private TimelinePlot timeline() {
        return showing(editor.window(), TimelinePlot.class).findFirst().orElseThrow();
    }

    /** Measures event latency: posts tasks to Swing's thread, and records how long each waits in the queue. */
    private static void probeUntil(BooleanSupplier done, Durations waits) throws Exception {
        for (boolean over = false; !over; Thread.sleep(PROBE_GAP_MILLIS)) {
            long asked = System.nanoTime();
            over = ask(() -> {
                waits.addSince(asked);
                return done.getAsBoolean();
            });
        }
    }

    /** A full collection stops the window, so it is made between probes. */
    private static long heapAfterCollecting() throws InterruptedException {
        System.gc();
        long used = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        Thread.sleep(250);
        return used;
    }
}
