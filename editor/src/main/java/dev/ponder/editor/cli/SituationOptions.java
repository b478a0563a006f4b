package dev.ponder.editor.cli;

import dev.ponder.design.Catalog;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.SituationCheck;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which situations a command works on. */
final class SituationOptions {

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

    @Option(names = "--trait", paramLabel = "NAME", description = "A trait on top. Repeat it for several.")
    List<String> traits = new ArrayList<>();

    /** Returns all of them, or throws if any is wrong. */
    List<SelectedSituation> read(Catalog catalog, Terminal terminal, WarningPrinter warnings) {
        if (scenario != null && file != null) {
            throw new BadInputException("give --scenario or --situations, not both");
        }
        if (profile != null && catalog.indexOf(Section.PROFILE, profile) < 0) {
            throw new BadInputException("--profile: " + catalog.unknown(Section.PROFILE, profile));
        }
        for (String trait : traits) {
            if (catalog.indexOf(Section.TRAIT, trait) < 0) {
                boolean several = trait.contains(",") && catalog.reads("traits");
                throw new BadInputException("--trait: " + (several ? "each trait takes a --trait of its own, and " : "")
                        + catalog.unknown(Section.TRAIT, trait));
            }
        }
        List<Assignment> assignments = settings.stream()
                .map(text -> Assignment.parse(text, catalog, warnings))
                .filter(Objects::nonNull)
                .toList();
        List<SelectedSituation> sources = file == null
                ? List.of(fromDesign(catalog))
                : new SituationFile(catalog, warnings).read(file, terminal.in());
        List<SelectedSituation> all = new ArrayList<>();
        for (SelectedSituation source : sources) {
            Situation situation =
                    profile == null ? source.situation() : source.situation().withProfile(profile);
            for (String trait : traits) {
                situation = SituationEdits.withTrait(situation, trait, true);
            }
            for (Assignment assignment : assignments) {
                situation = assignment.applyTo(catalog, situation);
                if (assignment.input().belongsToTarget() && situation.targets().isEmpty()) {
                    String name = Names.quoted(assignment.input().name());
                    warnings.add(source.place(), "there is no target to set " + name + " for");
                }
            }
            warnings.require(source.place(), SituationCheck.of(catalog, situation));
            all.add(new SelectedSituation(source.title(), situation, source.show(), source.place()));
        }
        return all;
    }

    private SelectedSituation fromDesign(Catalog catalog) {
        String changes = settings.isEmpty() ? "" : ", with " + String.join(", ", settings);
        if (scenario == null) {
            return new SelectedSituation("The defaults" + changes, Situation.DEFAULTS, null, () -> "the defaults");
        }
        int index = catalog.indexOf(Section.SCENARIO, scenario);
        if (index < 0) {
            throw new BadInputException("--scenario: " + catalog.unknown(Section.SCENARIO, scenario));
        }
        Scenario found = catalog.design().scenarios().get(index);
        return new SelectedSituation(
                found.name() + changes,
                catalog.situation(found),
                found.show(),
                () -> "scenario " + Names.quoted(found.name()));
    }
}
