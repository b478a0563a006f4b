package dev.ponder.editor.cli;

import dev.ponder.design.Catalog;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.SituationCheck;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a scenario, and put values on top of it. */
class ScenarioOptions {
    @Option(names = "--scenario", paramLabel = "NAME", description = "One of the design's scenarios.")
    @Nullable
    String scenario;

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

    /** Returns the scenario's situation, or the defaults, with the changes; or throws if it is wrong. */
    final SelectedSituation read(Catalog catalog, WarningPrinter warnings) {
        return changed(catalog, warnings, () -> List.of(fromDesign(catalog))).get(0);
    }

    /** Returns the scenario, or null if none is named. */
    final @Nullable Scenario chosen(Catalog catalog) {
        if (scenario != null && catalog.scenario(scenario) == null) {
            throw new BadInputException("--scenario: " + catalog.unknown(Section.SCENARIO, scenario));
        }
        return scenario == null ? null : catalog.scenario(scenario);
    }

    /** Checks the options, and only then reads the situations and changes them. */
    final List<SelectedSituation> changed(
            Catalog catalog, WarningPrinter warnings, Supplier<List<SelectedSituation>> sources) {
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
        List<SelectedSituation> all = new ArrayList<>();
        for (SelectedSituation source : sources.get()) {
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
        Scenario found = chosen(catalog);
        return found == null
                ? new SelectedSituation("The defaults" + changes, Situation.DEFAULTS, null, () -> "the defaults")
                : new SelectedSituation(
                        found.name() + changes,
                        catalog.situation(found),
                        found.show(),
                        () -> "scenario " + Names.quoted(found.name()));
    }
}
