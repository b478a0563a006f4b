package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Profile;
import dev.ponder.design.Section;
import dev.ponder.text.Names;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Edits a profile's base, goals, multipliers and variety. A value that equals the inherited one is not written. */
public final class ProfileEdits {
    private ProfileEdits() {}

    /** Returns what a profile would be if it set nothing itself. */
    public static Profile inherited(Catalog catalog, Profile profile) {
        return Inheritance.profile(catalog, new Profile(profile.name()).withBase(profile.base()));
    }

    /** Returns the profiles that one can be based on without making a loop. */
    public static List<String> possibleBases(Catalog catalog, Profile profile) {
        return catalog.names(Section.PROFILE).stream()
                .distinct()
                .filter(name -> !leadsTo(catalog, name, profile))
                .toList();
    }

    private static boolean leadsTo(Catalog catalog, String start, Profile profile) {
        Set<String> seen = new HashSet<>();
        for (String name = start; name != null && seen.add(Names.key(name)); ) {
            Profile next = catalog.profile(name);
            name = next == null ? null : next.base();
        }
        return seen.contains(Names.key(profile.name()));
    }

    /** Returns the design's goals, and then any others that the profile names, so that those can be taken out. */
    public static List<String> goals(Catalog catalog, Profile profile) {
        Stream<String> named = Stream.concat(
                requireNonNullElse(profile.tasks(), List.<String>of()).stream(),
                profile.multipliers().keySet().stream());
        return Stream.concat(catalog.goalNames().stream(), named.filter(name -> catalog.whyNotAGoal(name) != null))
                .distinct()
                .toList();
    }

    /** Takes a profile with its bases merged in, as do {@link #multiplier} and {@link #variety}. */
    public static boolean has(Profile merged, String goal) {
        return merged.tasks() == null || Names.indexOf(merged.tasks(), goal) >= 0;
    }

    public static double multiplier(Profile merged, String goal) {
        return merged.multipliers().getOrDefault(spelling(merged, goal), 1.0);
    }

    public static double variety(Profile merged) {
        return requireNonNullElse(merged.variety(), 0.0);
    }

    public static Profile withGoal(Catalog catalog, Profile profile, String goal, boolean on) {
        Profile merged = Inheritance.profile(catalog, profile);
        Profile inherited = inherited(catalog, profile);
        List<String> kept = goals(catalog, profile).stream()
                .filter(other -> other.equals(goal) ? on : has(merged, other))
                .toList();
        return profile.withTasks(
                kept.equals(catalog.goalNames().stream()
                                .filter(other -> has(inherited, other))
                                .toList())
                        ? null
                        : kept);
    }

    public static Profile withMultiplier(Catalog catalog, Profile profile, String goal, double factor) {
        boolean same = factor == multiplier(inherited(catalog, profile), goal);
        Map<String, Double> multipliers = new LinkedHashMap<>(profile.multipliers());
        multipliers.compute(spelling(profile, goal), (key, old) -> same ? null : (Double) factor);
        return profile.withMultipliers(multipliers);
    }

    public static Profile withVariety(Catalog catalog, Profile profile, double variety) {
        return profile.withVariety(variety == variety(inherited(catalog, profile)) ? null : (Double) variety);
    }

    private static String spelling(Profile profile, String goal) {
        return profile.multipliers().keySet().stream()
                .filter(key -> Names.same(key, goal))
                .findFirst()
                .orElse(goal);
    }
}
