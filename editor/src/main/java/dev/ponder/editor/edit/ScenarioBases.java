package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Scenario;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a scenario must say of its own, given its base. It is the reverse of {@link Inheritance#situation}. */
public final class ScenarioBases {
    private ScenarioBases() {}

    /**
     * Returns the scenario with that whole situation, keeping only what differs from its base. A situation that lacks a
     * target of the base cannot be said that way, so the scenario then loses its base.
     */
    public static Scenario withSituation(Catalog catalog, Scenario scenario, Situation whole) {
        Scenario base = scenario.base() == null ? null : catalog.scenario(scenario.base());
        if (base == null) {
            return scenario.withWritten(whole);
        }
        Situation inherited = catalog.situation(base);
        if (!missingTargets(inherited, whole).isEmpty()) {
            return scenario.withBase(null).withWritten(whole);
        }
        Map<Scenario.Key, Boolean> same = Map.of(
                Scenario.Key.PROFILE, Objects.equals(whole.profile(), inherited.profile()),
                Scenario.Key.TRAITS, whole.traits().equals(inherited.traits()),
                Scenario.Key.CURRENT, Objects.equals(whole.current(), inherited.current()),
                Scenario.Key.COOLING, whole.cooling().equals(inherited.cooling()));
        Set<Scenario.Key> own = same.keySet().stream()
                .filter(key -> !same.getOrDefault(key, false))
                .collect(Collectors.toSet());
        Situation written = new Situation(
                own.contains(Scenario.Key.PROFILE) ? whole.profile() : null,
                own.contains(Scenario.Key.TRAITS) ? whole.traits() : List.of(),
                changes(inherited.state(), whole.state()),
                whole.targets().stream()
                        .flatMap(target -> Stream.ofNullable(changes(inherited, target)))
                        .toList(),
                own.contains(Scenario.Key.CURRENT) ? whole.current() : null,
                own.contains(Scenario.Key.COOLING) ? whole.cooling() : List.of());
        return scenario.withWritten(written).withCleared(own);
    }

    /** Returns the ids of the base's targets that a situation lacks. */
    public static List<String> missingTargets(Situation inherited, Situation whole) {
        Set<String> ids = whole.targets().stream().map(TargetState::id).collect(Collectors.toSet());
        return inherited.targets().stream()
                .map(TargetState::id)
                .filter(id -> !ids.contains(id))
                .toList();
    }

    /** Returns null for a target that is just as it is inherited. */
    private static @Nullable TargetState changes(Situation inherited, TargetState target) {
        TargetState was = inherited.targets().stream()
                .filter(it -> it.id().equals(target.id()))
                .findFirst()
                .orElse(null);
        if (was == null) {
            return target;
        }
        TargetState own = new TargetState(
                target.id(),
                target.kind().equals(was.kind()) ? "" : target.kind(),
                changes(was.state(), target.state()),
                Objects.equals(target.taken(), was.taken())
                        ? null
                        : requireNonNullElse(target.taken(), new Value.Flag(false)));
        return own.equals(new TargetState(target.id(), "", State.EMPTY)) ? null : own;
    }

    private static State changes(State inherited, State whole) {
        Map<String, Value> own = new LinkedHashMap<>(whole.values());
        own.entrySet().removeIf(entry -> entry.getValue().equals(inherited.get(entry.getKey())));
        return new State(own);
    }
}
