package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.text.Names;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Whose numbers a fit moves: the design's own, or one profile's overrides. A number that another profile overrides is that
 * profile's, and stays.
 *
 * @param profile a position among the profiles, or {@link Scorer#NO_PROFILE} for the design's own numbers
 * @param limit the goal or member whose numbers may move, or the design for all; a use includes its shared entry
 */
public record FitScope(int profile, Place limit) {
    public static final FitScope EVERYTHING = new FitScope(Scorer.NO_PROFILE, Place.DESIGN);
    private static final int MAX_NAMED = 3;

    public boolean isOfProfile() {
        return profile != Scorer.NO_PROFILE;
    }

    /** Returns whether the fit can change how a scenario ranks. Within a profile, it leaves all others out. */
    public boolean covers(Catalog catalog, Scenario scenario) {
        return reaches(catalog, catalog.profileOf(catalog.situation(scenario)));
    }

    /** Returns "everyone", or the names of the profile and of those that start from it. */
    public String whom(Catalog catalog) {
        if (!isOfProfile()) {
            return "everyone";
        }
        List<String> names = catalog.names(Section.PROFILE);
        List<String> heirs = IntStream.range(0, names.size())
                .filter(other -> other != profile && reaches(catalog, other))
                .mapToObj(other -> Names.quoted(names.get(other)))
                .toList();
        String own = "the profile " + Names.quoted(names.get(profile));
        return heirs.isEmpty()
                ? own
                : own + " (and " + (heirs.size() > MAX_NAMED ? heirs.size() + " others" : Names.listed(heirs))
                        + ", based on it)";
    }

    /** Returns the design with the numbers that the fit moves: as the profile has it, or as it is written. */
    public Design variant(Design design) {
        return isOfProfile()
                ? new ProfileOverrides(new Catalog(design), profile).variant().design()
                : design;
    }

    private boolean reaches(Catalog catalog, int other) {
        return !isOfProfile() || lineage(catalog, other).contains(profile);
    }

    /** Returns a profile, then its bases. It is empty for {@link Scorer#NO_PROFILE}. */
    static Set<Integer> lineage(Catalog catalog, int profile) {
        Set<Integer> lineage = new LinkedHashSet<>();
        for (int next = profile; next >= 0 && lineage.add(next); ) {
            String base = catalog.design().profiles().get(next).base();
            next = base == null ? -1 : catalog.indexOf(Section.PROFILE, base);
        }
        return lineage;
    }
}
