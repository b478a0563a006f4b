package dev.ponder.editor.cli;

import dev.ponder.design.Catalog;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.SituationCheck;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which situations a command works on. */
final class SituationOptions {
    /**
     * A situation that fits the design.
     *
     * @param show the goals to display; null for all
     */
    record Chosen(
            String title, Situation situation, @Nullable List<String> show) {}

    /** A situation as it was read, and where it stands. */
    record Source(Chosen chosen, Supplier<String> place) {}

    @Option(names = "--scenario", paramLabel = "NAME", description = "One of the design's scenarios.")
    @Nullable
    String scenario;

    @Option(
            names = "--situations",
            paramLabel = "FILE",
            description = "A JSON object, an array of them, JSON Lines or CSV; - is standard input.")
    @Nullable
    Path file;

    @Option(
            names = "--set",
            paramLabel = "INPUT=VALUE",
            description =
                    "A value on top: stamina=80, position.x=3, target.visible=true (every target), mood=null (unknown).")
    List<String> settings = new ArrayList<>();

    @Option(names = "--profile", paramLabel = "NAME", description = "A profile on top.")
    @Nullable
    String profile;

    /** Returns all of them, or throws if any is wrong. */
    List<Chosen> read(Catalog catalog, Terminal terminal, WarningPrinter warnings) {
        if (scenario != null && file != null) {
            throw new BadInputException("give --scenario or --situations, not both");
        }
        if (profile != null && catalog.indexOf(Section.PROFILE, profile) < 0) {
            throw new BadInputException("--profile: " + catalog.unknown(Section.PROFILE, profile));
        }
        List<Assignment> assignments = settings.stream()
                .map(text -> Assignment.parse(text, catalog, warnings))
                .filter(Objects::nonNull)
                .toList();
        List<Chosen> all = new ArrayList<>();
        for (Source source : file != null
                ? new SituationFile(catalog, warnings).read(file, terminal.in())
                : List.of(fromDesign(catalog))) {
            Situation situation = profile == null
                    ? source.chosen().situation()
                    : source.chosen().situation().withProfile(profile);
            for (Assignment assignment : assignments) {
                situation = assignment.applyTo(situation);
                if (assignment.input().belongsToTarget() && situation.targets().isEmpty()) {
                    warnings.add(
                            source.place(),
                            "there is no target to set "
                                    + Names.quoted(assignment.input().name()) + " for");
                }
            }
            warnings.require(source.place(), SituationCheck.of(catalog, situation));
            all.add(new Chosen(
                    source.chosen().title(), situation, source.chosen().show()));
        }
        return all;
    }

    private Source fromDesign(Catalog catalog) {
        if (scenario == null) {
            return new Source(
                    new Chosen(
                            settings.isEmpty() ? "The defaults" : "The defaults, with " + String.join(", ", settings),
                            Situation.DEFAULTS,
                            null),
                    () -> "the defaults");
        }
        int index = catalog.indexOf(Section.SCENARIO, scenario);
        if (index < 0) {
            throw new BadInputException("--scenario: " + catalog.unknown(Section.SCENARIO, scenario));
        }
        Scenario found = catalog.design().scenarios().get(index);
        return new Source(
                new Chosen(
                        settings.isEmpty() ? found.name() : found.name() + ", with " + String.join(", ", settings),
                        found.situation(),
                        found.show()),
                () -> "scenario " + Names.quoted(found.name()));
    }
}
