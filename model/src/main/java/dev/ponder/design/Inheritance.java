package dev.ponder.design;

import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges a profile or a scenario with its bases. A base that is unknown, in a loop or past the limit is left out. */
public final class Inheritance {
    static final int MAX_BASES = 100;

    private Inheritance() {}

    /** Returns the profile with all that it inherits, and no base. */
    public static Profile profile(Catalog catalog, Profile profile) {
        Profile merged = new Profile(profile.name()).withNote(profile.note());
        for (Profile next : lineage(profile, Profile::base, catalog::profile)) {
            merged = new Profile(
                    merged.name(),
                    merged.note(),
                    null,
                    next.tasks() != null ? next.tasks() : merged.tasks(),
                    merge(merged.multipliers(), next.multipliers()),
                    next.variety() != null ? next.variety() : merged.variety(),
                    merge(merged.state(), next.state()),
                    Stream.concat(merged.overrides().stream(), next.overrides().stream())
                            .toList());
        }
        return merged;
    }

    /** Returns the whole situation of a scenario. */
    public static Situation situation(Catalog catalog, Scenario scenario) {
        List<Scenario> lineage = lineage(scenario, Scenario::base, catalog::scenario);
        Situation merged = lineage.get(0).written();
        for (Scenario next : lineage.subList(1, lineage.size())) {
            Situation own = next.written();
            merged = new Situation(
                    next.gives(Scenario.Key.PROFILE) ? own.profile() : merged.profile(),
                    next.gives(Scenario.Key.TRAITS) ? own.traits() : merged.traits(),
                    merge(merged.state(), own.state()),
                    mergeTargets(merged.targets(), own.targets()),
                    next.gives(Scenario.Key.CURRENT) ? own.current() : merged.current(),
                    next.gives(Scenario.Key.COOLING) ? own.cooling() : merged.cooling());
        }
        return merged;
    }

    /** Reports the bases that are unknown, lead round in a loop or are too many. It takes the base of each entry. */
    static void check(Catalog catalog, Section section, List<@Nullable String> bases, ProblemCollector collector) {
        List<List<Integer>> parents = new ArrayList<>();
        for (int i = 0; i < bases.size(); i++) {
            String base = bases.get(i);
            int parent = base == null ? -1 : catalog.indexOf(section, base);
            collector.at(section, i).error("base", base != null && parent < 0 ? catalog.unknown(section, base) : null);
            parents.add(parent < 0 ? List.of() : List.of(parent));
        }
        int[] counts = new int[bases.size()];
        for (int entry : NestingGraph.childrenFirst(parents, catalog, section, "it is its own base", collector)) {
            parents.get(entry).forEach(parent -> counts[entry] = counts[parent] + 1);
            collector
                    .at(section, entry)
                    .require(
                            counts[entry] != MAX_BASES + 1,
                            "it has too many bases above it: the limit is " + MAX_BASES);
        }
    }

    /** Returns an entry after all its bases. */
    private static <T extends Named> List<T> lineage(
            T entry, Function<T, @Nullable String> baseOf, Function<String, @Nullable T> find) {
        List<T> lineage = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (T next = entry; next != null && lineage.size() <= MAX_BASES && seen.add(Names.key(next.name())); ) {
            lineage.add(0, next);
            String base = baseOf.apply(next);
            next = base == null ? null : find.apply(base);
        }
        return lineage;
    }

    private static List<TargetState> mergeTargets(List<TargetState> base, List<TargetState> own) {
        List<TargetState> merged = new ArrayList<>(base);
        Map<String, Integer> positions = new HashMap<>();
        IntStream.range(0, base.size())
                .forEach(i -> positions.putIfAbsent(base.get(i).id(), i));
        for (TargetState target : own) {
            Integer position = positions.get(target.id());
            if (position == null) {
                merged.add(target);
            } else {
                TargetState was = merged.get(position);
                merged.set(
                        position,
                        new TargetState(
                                was.id(),
                                target.kind().isBlank() ? was.kind() : target.kind(),
                                merge(was.state(), target.state()),
                                target.taken() != null ? target.taken() : was.taken(),
                                target.gone() != null ? target.gone() : was.gone()));
            }
        }
        return merged;
    }

    private static State merge(State base, State own) {
        return new State(merge(base.values(), own.values()));
    }

    private static <V> Map<String, V> merge(Map<String, V> base, Map<String, V> own) {
        Map<String, String> spellings = new HashMap<>();
        base.keySet().forEach(name -> spellings.put(Names.key(name), name));
        Map<String, V> merged = new LinkedHashMap<>(base);
        own.forEach((name, value) -> merged.put(spellings.getOrDefault(Names.key(name), name), value));
        return merged;
    }
}
