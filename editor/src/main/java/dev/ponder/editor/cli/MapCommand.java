package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.map.DecisionMap;
import dev.ponder.editor.analysis.map.SituationSlice;
import dev.ponder.editor.chart.Png;
import dev.ponder.editor.chart.Theme;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.editor.exchange.CsvWriter;
import dev.ponder.editor.exchange.MapCsv;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.view.map.MapPicture;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder map}: writes a decision map or a one-input sweep, as a picture or a table. */
@Command(name = "map", description = "Show who wins as one or two inputs vary, as PNG or CSV.")
final class MapCommand extends Subcommand {
    private static final int TABLE_STEPS = 101;
    private static final int PICTURE_STEPS = 256;
    private static final int MAX_SWEEP_STEPS = 1_000_000;
    private static final int MAX_MAP_STEPS = 2048;

    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    Path design;

    @Mixin
    SituationOptions situations;

    @Option(
            names = "--x",
            required = true,
            paramLabel = "INPUT",
            description = "The input across: stamina, mood, target.position.x.")
    String x;

    @Option(
            names = "--y",
            paramLabel = "INPUT",
            description = "The input up. Without it, each goal's score is plotted.")
    @Nullable
    String y;

    @Option(
            names = "--target",
            paramLabel = "ID",
            description = "The target whose input varies; the first unless told.")
    @Nullable
    String target;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Points from min to max along each number; 101 for CSV and 256 for PNG unless told.")
    @Nullable
    Integer steps;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "A file that ends in .png or .csv.")
    Path out;

    @Mixin
    CsvOptions csvOptions;

    @Override
    int run(Terminal terminal) {
        OutputFile output = OutputFile.of("--out", out).notOverwriting("file of situations", situations.file);
        boolean picture = Names.key(out.toString()).endsWith(".png");
        if (!picture && !Names.key(out.toString()).endsWith(".csv")) {
            throw output.error("the name must end in .png or .csv");
        }
        BadInputException.requireAtLeast("--steps", steps, 2);
        int maxSteps = y == null ? MAX_SWEEP_STEPS : MAX_MAP_STEPS;
        if (steps != null && steps > maxSteps) {
            throw new BadInputException(
                    "--steps must be " + maxSteps + " or less" + (y == null ? "" : " with --y") + ", not " + steps);
        }
        WarningPrinter warnings = new WarningPrinter(terminal);
        Scorer scorer = warnings.compile(design);
        List<SelectedSituation> all = situations.read(scorer.catalog(), terminal, warnings);
        if (all.size() != 1) {
            throw new BadInputException(
                    "--situations " + situations.file + ": a map is of one situation, and this has " + all.size());
        }
        Situation situation = all.get(0).situation();
        SituationSlice slice = slice(scorer, situation, terminal);
        output.write(picture ? path -> savePicture(slice, all.get(0), path) : path -> saveTable(slice, path));
        return Main.DONE;
    }

    private void savePicture(SituationSlice slice, SelectedSituation chosen, Path file) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Theme.LIGHT.apply();
        Png.save(
                MapPicture.of(
                        slice,
                        requireNonNullElse(steps, PICTURE_STEPS),
                        chosen.situation(),
                        "Who wins: " + chosen.title()),
                file);
    }

    private void saveTable(SituationSlice slice, Path file) throws IOException {
        AtomicFile.write(file, stream -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            MapCsv.write(
                    DecisionMap.of(slice, requireNonNullElse(steps, TABLE_STEPS)),
                    new CsvWriter(text, csvOptions.separator()));
            text.flush();
        });
    }

    private SituationSlice slice(Scorer scorer, Situation situation, Terminal terminal) {
        List<String> ids = situation.targets().stream().map(TargetState::id).toList();
        if (target != null && !ids.contains(target)) {
            throw new BadInputException(
                    "--target: the situation has no target " + Names.quoted(target) + Names.suggestion(target, ids));
        }
        InputAxis across = axis("--x", x, scorer.catalog(), ids);
        InputAxis up = y == null ? null : axis("--y", y, scorer.catalog(), ids);
        if (across.equals(up)) {
            throw new BadInputException(
                    "--x and --y are both " + Names.quoted(across.name()) + "; leave --y out to vary one input");
        }
        SituationSlice slice = new SituationSlice(scorer, situation, across, up);
        if (target == null && ids.size() > 1 && slice.axes().stream().anyMatch(axis -> axis.target() != null)) {
            terminal.warn("of " + ids.size() + " targets, " + Names.quoted(ids.get(0))
                    + " is varied; --target chooses another");
        }
        return slice;
    }

    private InputAxis axis(String option, String name, Catalog catalog, List<String> ids) {
        String owner = target != null ? target : ids.isEmpty() ? "" : ids.get(0);
        List<InputAxis> axes = Stream.concat(
                        InputAxis.of(catalog.design(), null), InputAxis.of(catalog.design(), owner))
                .toList();
        List<String> names = axes.stream().map(InputAxis::name).toList();
        int index = Names.indexOf(names, name);
        if (index < 0) {
            throw new BadInputException(option + ": " + whyNoAxis(name, catalog, axes));
        }
        if (axes.get(index).target() != null && ids.isEmpty()) {
            throw new BadInputException(
                    option + ": " + Names.quoted(names.get(index))
                            + " is a target's input, and the situation has no target; give one with --scenario or --situations");
        }
        return axes.get(index);
    }

    private static String whyNoAxis(String name, Catalog catalog, List<InputAxis> axes) {
        Input whole = catalog.input(name);
        Input named = whole != null ? whole : catalog.input(name.replaceFirst("(?i)\\.[xyz]$", ""));
        if (named != null && named.isDerived()) {
            List<String> behind = catalog.derived().behind(named).stream()
                    .filter(input -> !input.isDerived() && !input.isTargetKind())
                    .map(input -> Names.quoted(input.name()))
                    .toList();
            return Names.quoted(named.name()) + " is worked out by a formula, so it cannot be varied"
                    + (behind.isEmpty() ? "" : "; vary an input behind it: " + String.join(", ", behind));
        }
        if (whole == null) {
            return "there is no input " + Names.quoted(name)
                    + Names.suggestion(name, axes.stream().map(InputAxis::name).toList());
        }
        return whole.isTargetKind()
                ? "a target's kind cannot be varied"
                : axes.stream()
                        .filter(axis -> axis.input().equals(whole))
                        .map(InputAxis::name)
                        .collect(
                                joining(" or ", Names.quoted(whole.name()) + " is a vector; give one component: ", ""));
    }
}
