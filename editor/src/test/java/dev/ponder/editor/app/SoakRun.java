package dev.ponder.editor.app;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.live.Address;
import dev.ponder.editor.live.Moment;
import dev.ponder.editor.view.timeline.TimelinePlot;
import dev.ponder.editor.workspace.Bench;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.Source;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;

/**
 * Attaches the real window to a large game for a long time, then opens and scrubs a long recording, and prints what
 * that costs. It is no test: docs/debugging.md says how to run it. It takes the seconds to play and the frames to record.
 */
public final class SoakRun {
    private static final int REPORTS = 10;
    private static final int PROBE_GAP_MILLIS = 10;
    private static final int SCRUB_STEPS = 200;
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Editor editor;

    private SoakRun(Editor editor) {
        this.editor = editor;
    }

    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
            thrown.printStackTrace();
            System.exit(1);
        });
        Path home = Files.createTempDirectory("ponder-soak");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(home.toFile())));
        SoakRun run = new SoakRun(ask(() -> new Editor(home)));
        run.watchTheGame(args.length > 0 ? Integer.parseInt(args[0]) : 600);
        run.playARecording(home.resolve("soak.jsonl"), args.length > 1 ? Integer.parseInt(args[1]) : 100_000);
        System.exit(0);
    }

    private void watchTheGame(int seconds) throws Exception {
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        SoakGame.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            run(() -> editor.open(new Document(null, "soak", SoakGame.parsedDesign(), false)));
            Address address = Address.parse(game.inputReader().readLine());
            run(() -> {
                editor.attachment().setPeriod(1000 / SoakGame.FRAMES_A_SECOND);
                editor.attachment().attach(address, "");
            });
            await(() -> bench().frame() != null);
            showTimelineAndCurve();
            print(
                    "%d agents with %d inputs each, one watched at %d frames a second",
                    SoakGame.AGENTS, SoakGame.INPUTS, SoakGame.FRAMES_A_SECOND);
            List<Double> all = new ArrayList<>();
            Duration busy = processorTime();
            long start = System.nanoTime();
            for (int report = 1; report <= REPORTS; report++) {
                double until = 1000.0 * seconds * report / REPORTS;
                List<Double> answers = probeUntil(() -> millisSince(start) >= until);
                all.addAll(answers);
                Bench bench = ask(this::bench);
                List<Moment> watched = bench.track().moments();
                double now = watched.get(watched.size() - 1).time();
                print(
                        "%4.0f s: heap %3d MiB; watched: %5d frames over %3.0f s, %2d in the last second; all: %5d frames of %d agents; answers: %s",
                        until / 1000,
                        heapAfterCollecting(),
                        watched.size(),
                        now - watched.get(0).time(),
                        watched.size() - 1 - bench.track().indexAt(now - 1),
                        bench.past().tracks().values().stream()
                                .mapToInt(track -> track.moments().size())
                                .sum(),
                        bench.past().tracks().size(),
                        spread(answers));
            }
            print("The window answers: %s", spread(all));
            print(
                    "The editor took %.0f%% of one processor; the machine has %d, and a load of %.1f",
                    100 * processorTime().minus(busy).toMillis() / millisSince(start),
                    Runtime.getRuntime().availableProcessors(),
                    ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
            print("A drag over the live timeline shows its moment: %s", spread(scrub()));
            run(editor.attachment()::detach);
        } finally {
            game.destroy();
        }
    }

    private void playARecording(Path file, int frames) throws Exception {
        SoakGame.record(file, frames);
        print("A recording of %d frames, %d MiB", frames, Files.size(file) >> 20);
        Set<Integer> progress = new HashSet<>();
        long start = System.nanoTime();
        run(() -> editor.openRecording(file));
        List<Double> answers = probeUntil(() -> {
            showing(JProgressBar.class).forEach(bar -> progress.add(bar.getValue()));
            return bench().source() == Source.RECORDING;
        });
        print(
                "It opens in %.1f s, with %d steps of progress shown; meanwhile the window answers: %s",
                millisSince(start) / 1000, progress.size(), spread(answers));
        long opened = System.nanoTime();
        await(() -> timeline().isUpToDate());
        print("Its timeline is drawn %.0f ms later; heap %d MiB", millisSince(opened), heapAfterCollecting());
        print("A drag over it shows its moment: %s", spread(scrub()));
    }

    /** A curve's page has the histogram, which reads the history too. */
    private void showTimelineAndCurve() throws Exception {
        run(() -> {
            editor.workspace().select(new Place(Section.TASK, 0).child(0));
            if (showing(TimelinePlot.class).findAny().isEmpty()) {
                Showing.inside(editor.window().getJMenuBar())
                        .filter(item -> Command.TIMELINE.name().equals(item.getName()))
                        .forEach(item -> ((AbstractButton) item).doClick());
            }
        });
        await(() -> showing(TimelinePlot.class).anyMatch(plot -> plot.pointAt(0) != null));
    }

    /** Drags across the timeline, and times each step until the ranking for its moment has been painted. */
    private List<Double> scrub() throws Exception {
        List<Double> times = new ArrayList<>();
        Set<Moment> shown = new HashSet<>();
        for (int step = 0; step <= SCRUB_STEPS; step++) {
            long start = System.nanoTime();
            mouse(step == 0 ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_DRAGGED, 0.9 - 0.7 * step / SCRUB_STEPS);
            await(() -> editor.workspace().now().isEvaluated());
            // The painting that the answer asked for is ahead of this in the queue.
            shown.add(ask(() -> bench().moment()));
            times.add(millisSince(start));
            Thread.sleep(PROBE_GAP_MILLIS);
        }
        mouse(MouseEvent.MOUSE_RELEASED, 0.2);
        print("%d steps of a drag came to %d moments", times.size(), shown.size());
        return times;
    }

    private void mouse(int what, double across) throws Exception {
        run(() -> {
            TimelinePlot plot = timeline();
            plot.dispatchEvent(new MouseEvent(
                    plot,
                    what,
                    0,
                    InputEvent.BUTTON1_DOWN_MASK,
                    (int) (across * plot.getWidth()),
                    plot.getHeight() / 2,
                    1,
                    false,
                    MouseEvent.BUTTON1));
        });
    }

    private Bench bench() {
        return editor.workspace().now().bench();
    }

    private TimelinePlot timeline() {
        return showing(TimelinePlot.class).findFirst().orElseThrow();
    }

    private <C extends JComponent> Stream<C> showing(Class<C> type) {
        return Showing.inside(editor.window())
                .filter(type::isInstance)
                .filter(JComponent::isShowing)
                .map(type::cast);
    }

    /** Asks Swing's thread again and again, and returns how long each question waited in its queue. */
    private static List<Double> probeUntil(BooleanSupplier done) throws Exception {
        List<Double> waits = new ArrayList<>();
        for (boolean over = false; !over; Thread.sleep(PROBE_GAP_MILLIS)) {
            long asked = System.nanoTime();
            over = ask(() -> {
                waits.add(millisSince(asked));
                return done.getAsBoolean();
            });
        }
        return waits;
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!ask(condition)) {
            if (millisSince(start) > PATIENCE.toMillis()) {
                throw new IllegalStateException("the window has not got there in " + PATIENCE);
            }
            Thread.sleep(1);
        }
    }

    private static <T> T ask(Callable<T> question) throws Exception {
        FutureTask<T> answer = new FutureTask<>(question);
        SwingUtilities.invokeLater(answer);
        return answer.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    private static void run(Runnable task) throws Exception {
        ask(Executors.callable(task));
    }

    /** A full collection stops the window, so it is made between probes. */
    private static long heapAfterCollecting() throws InterruptedException {
        System.gc();
        long used = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        Thread.sleep(250);
        return used >> 20;
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static String spread(List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        int count = sorted.size();
        return String.format(
                Locale.ROOT,
                "median %.0f, 95%% %.0f, 99%% %.0f, worst %.0f ms",
                sorted.get(count / 2),
                sorted.get(count * 95 / 100),
                sorted.get(count * 99 / 100),
                sorted.get(count - 1));
    }

    private static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among the dependencies.
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    private static void delete(File file) {
        Stream.ofNullable(file.listFiles()).flatMap(Stream::of).forEach(SoakRun::delete);
        file.delete();
    }
}
