package dev.ponder.benchmarks;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Starts the launcher on a design, and watches the screen until its curve is there. */
final class StartBenchmark {
    private static final int STARTS = 7;
    private static final int PATIENCE_SECONDS = 60;
    private static final Dimension WINDOW = new Dimension(1440, 900);

    /** What the dark theme gives a design's first goal. */
    private static final Color CURVE = new Color(0xE8804D);

    private final Robot robot = new Robot();
    private final Rectangle column = new Rectangle(WINDOW.width / 2, 0, 1, WINDOW.height);

    private StartBenchmark() throws AWTException {}

    static List<ReportLine> figures(Path checkout, Path scratch) throws Exception {
        Path home = Files.createDirectories(scratch.resolve("start"));
        Files.writeString(
                home.resolve("settings.properties"),
                "x=0\ny=0\nwidth=%s\nheight=%s\n".formatted(WINDOW.width, WINDOW.height));
        ProcessBuilder ponder = new ProcessBuilder(
                checkout.resolve(SystemInfo.isWindows ? "ponder.cmd" : "ponder").toString(),
                checkout.resolve("samples/designs/library.ponder.json").toString());
        ponder.environment()
                .putAll(Map.of("PONDER_HOME", home.toString(), "JAVA_HOME", System.getProperty("java.home")));
        ProcessBuilder bare =
                JvmLauncher.running(BareChart.class, WINDOW.width, WINDOW.height, CURVE.getRGB() & 0xFFFFFF);
        // The launcher may want to build first.
        new ProcessBuilder(ponder.command().get(0), "--version").start().waitFor();
        StartBenchmark starting = new StartBenchmark();
        Durations first = new Durations();
        Durations later = new Durations();
        Durations baseline = new Durations();
        Files.deleteIfExists(checkout.resolve("editor/target/ponder.jsa"));
        starting.time(ponder, first);
        for (int i = 0; i < STARTS; i++) {
            starting.time(ponder, later);
            starting.time(bare, baseline);
        }
        return List.of(
                ReportLine.ofTimes("start to first paint, with a design open", later.median(), baseline.median(), 1.5),
                ReportLine.ofTimes("  the first start after a build", first.median(), baseline.median()));
    }

    private void time(ProcessBuilder program, Durations times) throws Exception {
        await(false);
        long start = System.nanoTime();
        Process process = program.inheritIO().start();
        try {
            await(true);
            times.addSince(start);
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    private void await(boolean painted) throws InterruptedException {
        long start = System.nanoTime();
        while (showsTheCurve() != painted) {
            if (Durations.since(start) > PATIENCE_SECONDS) {
                throw new IllegalStateException(
                        painted ? "no curve came on screen" : "something on screen has the curve's colour");
            }
            Thread.sleep(10);
        }
    }

    private boolean showsTheCurve() {
        return Arrays.stream(robot.createScreenCapture(column).getRGB(0, 0, 1, column.height, null, 0, 1))
                .anyMatch(rgb -> rgb == CURVE.getRGB());
    }
}
