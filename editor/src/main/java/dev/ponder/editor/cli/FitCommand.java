package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.editor.analysis.fit.FitScope;
import dev.ponder.editor.analysis.fit.ParameterChange;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.editor.disk.JsonEdit;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.text.Names;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder fit}: tunes a design's numbers until its scenarios pass, and writes the result. */
@Command(name = "fit", description = "Tune weights and curves until the scenarios pass.")
final class FitCommand extends Subcommand {
    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    Path file;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "Where to write the tuned design, if all pass; it may be DESIGN itself.")
    Path out;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same result (default: 1).")
    long seed = Fit.DEFAULT_SEED;

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "Write only that profile's overrides, for the scenarios that have it.")
    @Nullable
    String profile;

    @Override
    int run(Terminal terminal) {
        JsonText text = JsonText.read(file);
        Catalog catalog = new WarningPrinter(terminal)
                .compile(file.toString(), DesignJson.read(text.value()))
                .catalog();
        Design design = catalog.design();
        FitScope scope = scope(catalog);
        Fit fit = Fit.of(design, scope, seed, () -> false, share -> {});
        if (scope.isOfProfile()) {
            long others = design.scenarios().stream()
                    .filter(it -> !it.expect().equals(Expectation.NONE) && !scope.covers(catalog, it))
                    .count();
            terminal.print("Fitting for " + scope.whom(catalog) + "."
                    + (others == 0
                            ? ""
                            : " That leaves out " + (others == 1 ? "1 scenario." : others + " scenarios.")));
        }
        if (fit.was().stream().noneMatch(ScenarioResult::checked)) {
            terminal.warn(
                    file + ": no scenario " + (scope.isOfProfile() ? "with that profile " : "") + "expects anything");
        }
        if (!fit.succeeded()) {
            fit.failures().forEach(obstacle -> terminal.print(Terminal.Tone.BAD, "✗ " + obstacle.message()));
            terminal.print(
                    "The best fit passes " + Fit.passing(fit.now()) + ", so nothing was written to " + out + ".");
            return Main.FELL_SHORT;
        }
        OutputFile.designFile(out)
                .writeDesign(file, terminal, path -> AtomicFile.write(path, stream -> stream.write(tuned(text, fit))));
        fit.changes().forEach(change -> terminal.print(design.describe(change.place()) + ": " + change.describe()));
        IntStream.range(0, fit.was().size())
                .filter(i -> fit.was().get(i).failed())
                .forEach(i -> terminal.print(
                        "✓ scenario " + Names.quoted(design.scenarios().get(i).name()) + " now passes"));
        int changed = fit.changes().size();
        if (changed > 0) {
            terminal.print(fit.sideEffects());
        }
        terminal.print(
                Terminal.Tone.GOOD,
                "%s passed, with %s changed; wrote %s"
                        .formatted(
                                Fit.passing(fit.now()),
                                changed == 0 ? "nothing" : changed == 1 ? "1 number" : changed + " numbers",
                                out));
        return Main.DONE;
    }

    private FitScope scope(Catalog catalog) {
        if (profile == null) {
            return FitScope.EVERYTHING;
        }
        if (catalog.profile(profile) == null) {
            throw new BadInputException("--profile: " + catalog.unknown(Section.PROFILE, profile));
        }
        return new FitScope(catalog.indexOf(Section.PROFILE, profile), Place.DESIGN);
    }

    /** A file that Ponder saved stays as Ponder would save it. Any other keeps its author's layout and comments. */
    private static byte[] tuned(JsonText text, Fit fit) {
        if (Arrays.equals(text.bytes(), saved(fit.before()))) {
            return saved(fit.after());
        }
        if (fit.scope().isOfProfile()) {
            return JsonEdit.patch(text.bytes(), json(fit.before()), json(fit.after()));
        }
        byte[] tuned = text.bytes();
        for (ParameterChange change : fit.changes()) {
            tuned = JsonEdit.set(tuned, change.path(), new DoubleNode(change.after()));
        }
        return tuned;
    }

    private static JsonNode json(Design design) {
        return new JsonText(design.name(), DesignJson.text(design)).value().json();
    }

    private static byte[] saved(Design design) {
        return DesignJson.text(design).getBytes(StandardCharsets.UTF_8);
    }
}
