package dev.ponder.benchmarks;

import static dev.ponder.benchmarks.EventThread.ask;
import static dev.ponder.benchmarks.EventThread.await;
import static dev.ponder.benchmarks.EventThread.mouse;
import static dev.ponder.benchmarks.EventThread.run;
import static dev.ponder.benchmarks.EventThread.showing;
import static dev.ponder.benchmarks.EventThread.time;

import dev.ponder.editor.app.Editor;
import dev.ponder.editor.live.Address;
import dev.ponder.editor.live.Moment;
import dev.ponder.editor.live.Track;
import dev.ponder.editor.view.timeline.TimelinePlot;
import dev.ponder.editor.workspace.Bench;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.Source;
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
final class Soak {
    private static final int SECONDS = Integer.getInteger("soak.seconds", 600);
    private static final int FRAMES = SECONDS * 100_000 / 600;

    private static final int COLLECTIONS = 10;
    private static final int PROBE_GAP_MILLIS = 10;
    private static final int SCRUB_STEPS = 200;
    private static final double LONGEST_WAIT = 0.1;
    private static final long LARGEST_HEAP = 512L << 20;

    private final Editor editor;
    private final List<Figure> figures = new ArrayList<>();

    private Soak(Editor editor) {
        this.editor = editor;
    }

    static List<Figure> figures(Path home) throws Exception {
        Process game = Java.running(SoakGame.class)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Soak soak = new Soak(ask(() -> new Editor(home).show()));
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
        run(() -> editor.open(new Document(null, "soak", SoakGame.parsedDesign(), false)));
        Address address = Address.parse(game.inputReader().readLine());
        run(() -> {
            editor.attachment().setPeriod(1000 / SoakGame.FRAMES_A_SECOND);
            editor.attachment().attach(address, "");
        });
        Times waits = new Times();
        probeUntil(() -> showing(editor.window(), TimelinePlot.class).anyMatch(plot -> plot.pointAt(0) != null), waits);
        time(() -> {}, () -> true, waits);
        figures.add(Figure.of("attaching, until the game is painted: the longest wait", Figure.time(waits.worst())));
    }

    private void watch() throws Exception {
        Times waits = new Times();
        List<Long> heaps = new ArrayList<>();
        long start = System.nanoTime();

        for (int i = 1; i <= COLLECTIONS; i++) {
            double until = (double) SECONDS * i / COLLECTIONS;
            probeUntil(() -> Times.since(start) >= until, waits);
            heaps.add(heapAfterCollecting());
        }
        Bench bench = ask(this::bench);
        Track watched = bench.track();
        int last = watched.moments().size() - 1;
        figures.add(Figure.of(
                "%s s with %s agents: the watched one's frames in 5 s"
                        .formatted(SECONDS, bench.past().tracks().size()),
                String.valueOf(
                        last - watched.indexAt(watched.moments().get(last).time() - 5))));
        for (int i : new int[] {1, COLLECTIONS / 2 - 1, COLLECTIONS - 1}) {
            figures.add(Figure.of(
                    "  the heap after " + SECONDS * (i + 1) / COLLECTIONS + " s", Figure.memory(heaps.get(i))));
        }
        figures.add(Figure.of("  the heap at most", Figure.memory(Collections.max(heaps)))
                .reaching(Figure.memory(LARGEST_HEAP), Collections.max(heaps) < LARGEST_HEAP));
        figures.add(Figure.of("  the wait of an event, at the 99th percentile", Figure.time(waits.percentile(99))));
        figures.add(Figure.ofTimeUnder("  the wait of an event, at worst", waits.worst(), LONGEST_WAIT));

        scrub();
        run(editor.attachment()::detach);
    }

    private void playARecording(Path file) throws Exception {
        SoakGame.record(file, FRAMES);
        Set<Integer> progress = new HashSet<>();
        Times waits = new Times();
        long start = System.nanoTime();
        run(() -> editor.openRecording(file));
        probeUntil(
                () -> {
                    showing(editor.window(), JProgressBar.class).forEach(bar -> progress.add(bar.getValue()));
                    return bench().source() == Source.RECORDING;
                },
                waits);
        figures.add(Figure.of(
                "opening %s frames, %s, in %s steps of progress"
                        .formatted(FRAMES, Figure.memory(Files.size(file)), progress.size()),
                Figure.time(Times.since(start))));
        figures.add(Figure.of("  the wait of an event meanwhile, at worst", Figure.time(waits.worst())));
        await(() -> timeline().isUpToDate());
        figures.add(Figure.of("  the heap", Figure.memory(heapAfterCollecting())));
        scrub();
    }

    /** Drags across the timeline, and times each step until the ranking for its moment has been painted. */
    private void scrub() throws Exception {
        TimelinePlot plot = ask(this::timeline);
        DoubleFunction<Point> at = share -> new Point((int) (share * plot.getWidth()), plot.getHeight() / 2);
        Times times = new Times();
        Set<Moment> shown = new HashSet<>();
        for (int step = 0; step <= SCRUB_STEPS; step++) {
            time(
                    mouse(
                            plot,
                            step == 0 ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_DRAGGED,
                            at.apply(0.9 - 0.7 * step / SCRUB_STEPS)),
                    () -> editor.workspace().now().isEvaluated(),
                    times);
            shown.add(ask(() -> bench().moment()));
            Thread.sleep(PROBE_GAP_MILLIS);
        }
        run(mouse(plot, MouseEvent.MOUSE_RELEASED, at.apply(0.2)));
        figures.add(Figure.of(
                "  a step of a drag over " + shown.size() + " moments, at the median", Figure.time(times.median())));
        figures.add(Figure.ofTimeUnder("  a step of that drag, at worst", times.worst(), LONGEST_WAIT));
    }

    private Bench bench() {
        return editor.workspace().now().bench();
    }

    private TimelinePlot timeline() {
        return showing(editor.window(), TimelinePlot.class).findFirst().orElseThrow();
    }

    /** Asks Swing's thread again and again, and notes how long each question waited in its queue. */
    private static void probeUntil(BooleanSupplier done, Times waits) throws Exception {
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
