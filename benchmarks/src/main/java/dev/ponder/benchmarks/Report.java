package dev.ponder.benchmarks;

import java.awt.GraphicsEnvironment;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the benchmarks whose names match a pattern, and prints each figure beside its baseline and its reach. It takes that pattern and the checkout. */
public final class Report {
    private Report() {}

    public static void main(String[] args) throws Exception {
        Pattern wanted = Pattern.compile(args[0], Pattern.CASE_INSENSITIVE);
        Path checkout = Path.of(args[1]).toAbsolutePath().normalize();
        Path scratch = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "scratch");
        Map<String, Callable<List<Figure>>> all = new LinkedHashMap<>();
        all.put("decide", Deciding::figures);
        all.put("garbage", Steady::figures);
        all.put("crowd", Crowd::figures);
        all.put("plan", Planning::figures);
        all.put("ladder", Ladder::figures);
        all.put("budget", FrameBudget::figures);
        all.put("unplannable", Unplannable::figures);
        all.put("map", Mapping::figures);
        all.put("size", Growing::figures);
        all.put("start", onScreen(() -> Starting.figures(checkout, scratch)));
        all.put("drag", onScreen(() -> Dragging.figures(scratch)));
        all.put("limits", () -> Refusals.figures(checkout.resolve("editor/target/ponder.jar"), scratch));
        all.put("fit", Fitting::figures);
        all.put("worlds", Worlds::figures);
        all.put("soak", onScreen(() -> Soak.figures(scratch)));
        if (all.keySet().stream().noneMatch(wanted.asMatchPredicate())) {
            throw new IllegalArgumentException("no benchmark is called " + args[0] + "; there are " + all.keySet());
        }

        System.out.printf(
                Locale.ROOT,
                "Java %s, %d cores, load average %.1f%n%n",
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        System.out.println(Figure.HEADINGS);
        for (Map.Entry<String, Callable<List<Figure>>> benchmark : all.entrySet()) {
            if (wanted.matcher(benchmark.getKey()).matches()) {
                benchmark.getValue().call().forEach(System.out::println);
            }
        }
        try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    private static Callable<List<Figure>> onScreen(Callable<List<Figure>> benchmark) {
        return () -> GraphicsEnvironment.isHeadless()
                ? List.of(Figure.of("a benchmark of the window", "needs a display"))
                : benchmark.call();
    }
}
