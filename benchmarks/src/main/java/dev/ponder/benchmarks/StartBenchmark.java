package dev.ponder.benchmarks;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** Times the launcher from its start until a design's curve is on screen, against {@link BareChart} with the same JVM flags. */
final class StartBenchmark {
    private static final int STARTS = 7;
    private static final int TIMEOUT_SECONDS = 60;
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
        // The launcher builds the jar if it is stale, which must not be timed.
        new ProcessBuilder(ponder.command().get(0), "--version").start().waitFor();
        StartBenchmark starting = new StartBenchmark();
        Durations first = new Durations();
        Durations later = new Durations();
        Durations baseline = new Durations();
        Durations firstBaseline = new Durations();
        for (Path stale : archives(checkout)) {
            Files.delete(stale);
        }
        starting.time(ponder, first);
        waitUntil(() -> SystemInfo.isWindows || !archives(checkout).isEmpty(), "the launcher left no class archive");
        Path classes = home.resolve("baseline.classes");
        Path archive = home.resolve("baseline.jsa");
        starting.time(baseline(checkout, home, "-XX:DumpLoadedClassList=" + classes), firstBaseline);
        if (!SystemInfo.isWindows) {
            ProcessBuilder dump = baseline(checkout, home, "-XX:SharedArchiveFile=" + archive);
            dump.command().addAll(1, List.of("-Xshare:dump", "-XX:SharedClassListFile=" + classes));
            if (dump.inheritIO().start().waitFor() != 0) {
                throw new IllegalStateException("the baseline left no class archive");
            }
        }
        ProcessBuilder bare = baseline(checkout, home, "-XX:SharedArchiveFile=" + archive);
        for (int i = 0; i < STARTS; i++) {
            starting.time(ponder, later);
            starting.time(bare, baseline);
        }
        return List.of(
                ReportLine.ofTimes("start to first paint, with a design open", later.median(), baseline.median(), 1.5),
                ReportLine.ofTimes("  the first start after a build", first.median(), firstBaseline.median()));
    }

    private static List<Path> archives(Path checkout) throws IOException {
        try (Stream<Path> files = Files.list(checkout.resolve("editor/target"))) {
            return files.filter(file -> file.getFileName().toString().matches("ponder-\\d+\\.jsa"))
                    .toList();
        }
    }

    /** Only classes from jars can be archived, so the baseline gets a jar too. ponder.cmd uses no archive. */
    private static ProcessBuilder baseline(Path checkout, Path folder, String archiveFlag) throws IOException {
        Path jar = folder.resolve("baseline.jar");
        if (Files.notExists(jar)) {
            String entry = BareChart.class.getName().replace('.', '/') + ".class";
            try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                    InputStream in = requireNonNull(BareChart.class.getResourceAsStream("/" + entry))) {
                out.putNextEntry(new JarEntry(entry));
                in.transferTo(out);
            }
        }
        return new ProcessBuilder(
                JvmLauncher.PROGRAM,
                "@" + checkout.resolve("editor/java.options"),
                SystemInfo.isWindows ? "-Xshare:auto" : archiveFlag,
                "-cp",
                checkout.resolve("editor/target/ponder.jar") + File.pathSeparator + jar,
                BareChart.class.getName(),
                String.valueOf(WINDOW.width),
                String.valueOf(WINDOW.height),
                String.valueOf(CURVE.getRGB() & 0xFFFFFF));
    }

    private void time(ProcessBuilder program, Durations times) throws Exception {
        waitUntil(() -> !showsTheCurve(), "something on screen has the curve's colour");
        long start = System.nanoTime();
        Process process = program.inheritIO().start();
        try {
            waitUntil(this::showsTheCurve, "no curve came on screen");
            times.addSince(start);
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    private static void waitUntil(Callable<Boolean> condition, String otherwise) throws Exception {
        long start = System.nanoTime();
        while (!condition.call()) {
            if (Durations.since(start) > TIMEOUT_SECONDS) {
                throw new IllegalStateException(otherwise);
            }
            Thread.sleep(10);
        }
    }

    private boolean showsTheCurve() {
        return Arrays.stream(robot.createScreenCapture(column).getRGB(0, 0, 1, column.height, null, 0, 1))
                .anyMatch(rgb -> rgb == CURVE.getRGB());
    }
}
