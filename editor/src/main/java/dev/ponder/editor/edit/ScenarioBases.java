package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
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
    private static final Value NOT_TAKEN = new Value.Flag(false);

    private ScenarioBases() {}

    /** Returns what a scenario would hold if it changed nothing. Even in a loop of bases, none of that is its own. */
    public static Situation inherited(Catalog catalog, Scenario scenario) {
        return Inheritance.situation(
                catalog, scenario.withWritten(Situation.DEFAULTS).withCleared(Set.of()));
    }

    /** Returns the scenarios that one could be based on without making a loop. */
    public static List<String> candidates(Catalog catalog, Scenario scenario) {
        Map<String, List<String>> children = catalog.design().scenarios().stream()
                .collect(Collectors.groupingBy(
                        it -> Names.key(requireNonNullElse(it.base(), "")),
                        Collectors.mapping(it -> Names.key(it.name()), Collectors.toList())));
        Set<String> below = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(Names.key(scenario.name())));
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            if (below.add(name) && !name.isEmpty()) {
                waiting.addAll(children.getOrDefault(name, List.of()));
            }
        }
        return catalog.names(Section.SCENARIO).stream()
                .filter(name -> !below.contains(Names.key(name)))
                .toList();
    }

    /** Gives a scenario another base, or none, and keeps its situation as far as {@link #withSituation} can. */
    public static Scenario withBase(Catalog catalog, Scenario scenario, @Nullable String base) {
        return withSituation(catalog, scenario.withBase(base), catalog.situation(scenario));
    }

    /**
     * Returns the scenario with that whole situation, keeping only what differs from its base. A scenario cannot leave
     * out or reorder its base's targets, so it has all of those, before its own.
     */
    public static Scenario withSituation(Catalog catalog, Scenario scenario, Situation whole) {
        if (scenario.base() == null) {
            return scenario.withWritten(whole);
        }
        Situation inherited = inherited(catalog, scenario);
        Set<Scenario.Key> own = Stream.of(Scenario.Key.values())
                .filter(key -> SituationField.of(SituationField.Type.valueOf(key.name()), null)
                        .differs(inherited, whole))
                .collect(Collectors.toSet());
        Map<String, TargetState> before = SituationField.byId(inherited);
        Set<TargetState> unchanged = new HashSet<>(inherited.targets());
        Situation written = new Situation(
                own.contains(Scenario.Key.PROFILE) ? whole.profile() : null,
                own.contains(Scenario.Key.TRAITS) ? whole.traits() : List.of(),
                changes(
                        catalog,
                        inherited.state(),
                        whole.state(),
                        InputDefaults.ofProfile(catalog, whole.profile()),
                        false),
                whole.targets().stream()
                        .filter(target -> !unchanged.contains(target))
                        .flatMap(target -> Stream.ofNullable(changes(catalog, before.get(target.id()), target)))
                        .toList(),
                own.contains(Scenario.Key.CURRENT) ? whole.current() : null,
                own.contains(Scenario.Key.COOLING) ? whole.cooling() : List.of());
        return scenario.withWritten(written).withCleared(own);
    }

    /** Returns the ids of the base's targets that a situation lacks. */
    public static List<String> missingTargets(Situation inherited, Situation whole) {
        Set<String> ids = SituationField.byId(whole).keySet();
        return inherited.targets().stream()
                .map(TargetState::id)
                .filter(id -> !ids.contains(id))
                .toList();
    }

    /** Returns null for a target that is just as it is inherited. */
    private static @Nullable TargetState changes(Catalog catalog, @Nullable TargetState was, TargetState target) {
        if (was == null) {
            return target;
        }
        Value taken = requireNonNullElse(target.taken(), NOT_TAKEN);
        TargetState own = new TargetState(
                target.id(),
                target.kind().equals(was.kind()) ? "" : target.kind(),
                changes(catalog, was.state(), target.state(), InputDefaults.ofKind(catalog, target.kind()), true),
                taken.equals(requireNonNullElse(was.taken(), NOT_TAKEN)) ? null : taken,
                Objects.equals(target.gone(), was.gone())
                        ? null
                        : requireNonNullElse(target.gone(), new Value.Flag(false)));
        return own.equals(new TargetState(target.id(), "", State.EMPTY)) ? null : own;
    }

    /** Where only the base gives a value, the default has to be written out. */
    private static State changes(
            Catalog catalog, State inherited, State whole, InputDefaults defaults, boolean ofTarget) {
        Map<String, Value> own = new LinkedHashMap<>(whole.values());
        for (String key : inherited.values().keySet()) {
            Input input = catalog.stateInput(key, ofTarget);
            if (input != null && !input.isDerived() && !input.isTargetKind() && whole.get(key) == null) {
                own.put(key, defaults.applyTo(input).interpret(null).value());
            }
        }
        own.entrySet().removeIf(entry -> entry.getValue().equals(inherited.get(entry.getKey())));
        return new State(own);
    }
}
