package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a situation that a scenario either inherits or changes.
 *
 * @param target the id of the target that it belongs to; null if it is the character's
 * @param input for a value, its name in the state
 */
public record SituationField(Type type, @Nullable String target, String input) {
    /** What a field holds. {@link #TARGET} is a whole target that only one of two situations has. */
    public enum Type {
        PROFILE,
        TRAITS,
        CURRENT,
        COOLING,
        VALUE,
        TARGET,
        KIND,
        TAKEN
    }

    public static SituationField of(Type type, @Nullable String target) {
        return new SituationField(type, target, "");
    }

    /** Returns the character's fields that a situation gives. */
    public static List<SituationField> ownIn(Situation situation) {
        return differences(Situation.DEFAULTS, situation.withTargets(List.of()));
    }

    /** Returns the fields in which a situation differs from the one that it inherits. */
    public static List<SituationField> differences(Situation inherited, Situation whole) {
        List<SituationField> fields = new ArrayList<>();
        Stream.of(Type.PROFILE, Type.TRAITS, Type.CURRENT, Type.COOLING).forEach(type -> fields.add(of(type, null)));
        addValues(fields, null, inherited.state(), whole.state());
        Map<String, TargetState> before = byId(inherited);
        byId(whole).forEach((id, target) -> {
            TargetState was = before.remove(id);
            if (was == null) {
                fields.add(of(Type.TARGET, id));
            } else if (!was.equals(target)) {
                fields.addAll(List.of(of(Type.KIND, id), of(Type.TAKEN, id)));
                addValues(fields, id, was.state(), target.state());
            }
        });
        before.keySet().forEach(id -> fields.add(of(Type.TARGET, id)));
        return fields.stream()
                .filter(field -> field.type == Type.TARGET || field.differs(inherited, whole))
                .distinct()
                .toList();
    }

    /** Returns the first target of each id. */
    static Map<String, TargetState> byId(Situation situation) {
        Map<String, TargetState> targets = new LinkedHashMap<>();
        situation.targets().forEach(target -> targets.putIfAbsent(target.id(), target));
        return targets;
    }

    public String label() {
        String name = switch (type) {
            case VALUE -> input;
            case CURRENT -> "current goal";
            case PROFILE, TRAITS, COOLING, TARGET, KIND, TAKEN -> type.name().toLowerCase(Locale.ROOT);
        };
        return target == null ? name : type == Type.TARGET ? name + " " + target : target + " · " + name;
    }

    /** Returns what a situation has there, for reading. */
    public String text(Situation situation) {
        Object content = in(situation);
        return content == null
                ? (type == Type.VALUE ? "the default" : "none")
                : content instanceof Value value ? value.text() : content.toString();
    }

    public boolean differs(Situation one, Situation other) {
        return !Objects.equals(in(one), in(other));
    }

    /** Returns a situation with this field as another one has it. */
    public Situation copy(Situation from, Situation into) {
        TargetState source = targetIn(from);
        TargetState own = targetIn(into);
        return switch (type) {
            case PROFILE -> into.withProfile(from.profile());
            case TRAITS -> into.withTraits(from.traits());
            case CURRENT -> into.withCurrent(from.current());
            case COOLING -> into.withCooling(from.cooling());
            case TARGET ->
                own == null
                        ? restored(from, into)
                        : source != null
                                ? into
                                : SituationEdits.withoutTarget(
                                        into, into.targets().indexOf(own));
            case VALUE, KIND, TAKEN ->
                target == null
                        ? into.withState(copy(from.state(), into.state()))
                        : source == null || own == null
                                ? into
                                : SituationEdits.withTarget(into, into.targets().indexOf(own), copy(source, own));
        };
    }

    /** Puts the target back after those that came before it, since the order breaks ties. */
    private Situation restored(Situation from, Situation into) {
        Set<String> present = byId(into).keySet();
        long position = from.targets().stream()
                .map(TargetState::id)
                .takeWhile(id -> !id.equals(target))
                .filter(present::contains)
                .count();
        List<TargetState> targets = new ArrayList<>(into.targets());
        targets.addAll(
                (int) Math.min(position, targets.size()),
                Stream.ofNullable(targetIn(from)).toList());
        return into.withTargets(targets);
    }

    private TargetState copy(TargetState from, TargetState into) {
        return type == Type.VALUE
                ? into.withState(copy(from.state(), into.state()))
                : type == Type.KIND ? into.withKind(from.kind()) : into.withTaken(from.taken());
    }

    private State copy(State from, State into) {
        Value value = from.get(input);
        return value == null ? into.without(input) : into.with(input, value);
    }

    private @Nullable Object in(Situation situation) {
        TargetState own = targetIn(situation);
        return switch (type) {
            case PROFILE -> situation.profile();
            case TRAITS -> joined(situation.traits().stream().sorted());
            case CURRENT -> joined(Stream.ofNullable(situation.current()).map(GoalTarget::label));
            case COOLING ->
                joined(situation.cooling().stream().map(GoalTarget::label).sorted());
            case VALUE ->
                target == null
                        ? situation.state().get(input)
                        : own == null ? null : own.state().get(input);
            case TARGET -> own == null ? null : "added";
            case KIND -> own == null ? null : own.kind();
            case TAKEN -> own == null ? null : requireNonNullElse(own.taken(), new Value.Flag(false));
        };
    }

    private @Nullable TargetState targetIn(Situation situation) {
        return target == null
                ? null
                : situation.targets().stream()
                        .filter(it -> it.id().equals(target))
                        .findFirst()
                        .orElse(null);
    }

    private static @Nullable String joined(Stream<String> names) {
        String text = names.collect(Collectors.joining(", "));
        return text.isEmpty() ? null : text;
    }

    private static void addValues(List<SituationField> fields, @Nullable String target, State inherited, State whole) {
        Stream.concat(
                        whole.values().keySet().stream(),
                        inherited.values().keySet().stream().filter(name -> whole.get(name) == null))
                .forEach(name -> fields.add(new SituationField(Type.VALUE, target, name)));
    }
}
