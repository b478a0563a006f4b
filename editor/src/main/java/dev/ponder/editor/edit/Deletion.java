package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deletes an entry or a member, and mends what referred to it where that can be done. */
public final class Deletion {
    private Deletion() {}

    /**
     * Optional references go with it, and so do its overrides. Required references stay, and are reported as problems. A profile or
     * scenario that was based on it keeps what it inherited.
     */
    public static Design delete(Design design, Place place) {
        Named deleted = requireNonNull(design.at(place));
        Design without = StructureEdits.remove(OverridePaths.without(design, place), place);
        Catalog remaining = new Catalog(without);
        if (!place.path().isEmpty() || remaining.indexOf(place.section(), deleted.label()) >= 0) {
            return without;
        }
        if (deleted instanceof Profile base) {
            without = without.withProfiles(without.profiles().stream()
                    .map(profile -> rebased(profile, base))
                    .toList());
        } else if (deleted instanceof Scenario base) {
            Catalog before = new Catalog(design);
            without = without.withScenarios(without.scenarios().stream()
                    .map(scenario -> isBase(base, scenario.base())
                            ? ScenarioBases.withSituation(
                                    remaining, scenario.withBase(base.base()), before.situation(scenario))
                            : scenario)
                    .toList());
        }
        return NameReferences.rewrite(
                without,
                (reference, section, name) ->
                        section == place.section() && Names.same(name, deleted.label()) ? null : name);
    }

    private static Profile rebased(Profile profile, Profile base) {
        if (!isBase(base, profile.base())) {
            return profile;
        }
        return Inheritance.profile(new Catalog(Design.EMPTY.withProfiles(List.of(base))), profile)
                .withBase(base.base())
                .withVariety(profile.variety() != null ? profile.variety() : base.variety());
    }

    private static boolean isBase(Named entry, @Nullable String base) {
        return base != null && Names.same(base, entry.name());
    }
}
