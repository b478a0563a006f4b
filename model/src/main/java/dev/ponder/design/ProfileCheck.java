package dev.ponder.design;

import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks profiles, with their bases and overrides, and traits. */
final class ProfileCheck {
    private final Catalog catalog;
    private final ProblemCollector collector;

    ProfileCheck(Catalog catalog, ProblemCollector collector) {
        this.catalog = catalog;
        this.collector = collector;
    }

    /** Returns the design as each profile has it. The collector must already hold the problems of the design's own goals. */
    List<ProfileVariant> variants() {
        List<Profile> profiles = catalog.design().profiles();
        Set<Problem> known = new HashSet<>(collector.problems());
        Inheritance.check(
                catalog,
                Section.PROFILE,
                profiles.stream().<@Nullable String>map(Profile::base).toList(),
                collector);
        List<ProfileVariant> variants = new ArrayList<>();
        for (int i = 0; i < profiles.size(); i++) {
            ProblemCollector here = collector.at(Section.PROFILE, i);
            checkProfile(profiles.get(i), here);
            variants.add(ProfileVariant.of(catalog, profiles.get(i)));
            if (!variants.get(i).profile().overrides().isEmpty()) {
                checkChangedGoals(variants.get(i), known, here);
            }
        }
        return List.copyOf(variants);
    }

    void checkTraits() {
        List<Trait> traits = catalog.design().traits();
        for (int i = 0; i < traits.size(); i++) {
            checkGoals(traits.get(i).tasks(), traits.get(i).multipliers(), collector.at(Section.TRAIT, i));
        }
    }

    private void checkProfile(Profile profile, ProblemCollector here) {
        checkGoals(profile.tasks(), profile.multipliers(), here);
        Double variety = profile.variety();
        here.require(variety == null || (variety >= 0 && variety <= 1), "variety must be within 0..1");
        here.addAll(SituationCheck.ofState(catalog, profile.state(), false));
        for (ProfileOverride override : profile.overrides()) {
            here.error("overrides", OverrideTarget.of(catalog, override).mistake());
        }
    }

    private void checkGoals(@Nullable List<String> tasks, Map<String, Double> multipliers, ProblemCollector here) {
        here.requireGoals(catalog, "tasks", tasks);
        here.requireGoals(catalog, "multipliers", multipliers.keySet());
        multipliers.forEach((goal, factor) ->
                here.require(factor >= 0, "the multiplier of " + Names.quoted(goal) + " must be 0 or more"));
    }

    /** Reports what the overrides make wrong. A mistake that several profiles have, as from one base, is reported for the first. */
    private void checkChangedGoals(ProfileVariant variant, Set<Problem> known, ProblemCollector here) {
        ProblemCollector found = new ProblemCollector(new ArrayList<>(), Place.DESIGN, false);
        variant.brokenGoals()
                .addAll(new ScoringCheck(variant.catalog()).brokenGoals(variant.changedGoals().stream(), found));
        for (Problem problem : found.problems()) {
            boolean onlyMuted = !problem.isError()
                    && known.contains(new Problem(Severity.ERROR, problem.place(), problem.message()));
            if (!onlyMuted && known.add(problem)) {
                here.addAll(List.of(new Problem(
                        problem.severity(), Place.DESIGN, "overrides: " + problem.describe(catalog.design()))));
            }
        }
    }
}
