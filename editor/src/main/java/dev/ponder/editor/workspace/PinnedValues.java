package dev.ponder.editor.workspace;

import dev.ponder.design.Input;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Input values that override those from a game, in the editor only. */
public final class PinnedValues {
    /** An input of the character, or of the target with that id. */
    public record Key(@Nullable String target, String input) {}

    private record Cached(Situation original, Situation pinned) {}

    static final PinnedValues NONE = new PinnedValues(Map.of());

    private final Map<Key, Value> values;
    // Cached, because an evaluation compares situations by identity.
    private volatile @Nullable Cached last;

    private PinnedValues(Map<Key, Value> values) {
        this.values = values;
    }

    public List<Key> keys() {
        return List.copyOf(values.keySet());
    }

    public @Nullable Value get(Key key) {
        return values.get(key);
    }

    public PinnedValues with(Key key, Value value) {
        Map<Key, Value> changed = new LinkedHashMap<>(values);
        changed.put(key, value);
        return new PinnedValues(changed);
    }

    public PinnedValues without(Predicate<Key> dropped) {
        Map<Key, Value> changed = new LinkedHashMap<>(values);
        return changed.keySet().removeIf(dropped) ? new PinnedValues(changed) : this;
    }

    Situation over(Situation original) {
        Cached known = last;
        if (values.isEmpty()) {
            return original;
        }
        if (known == null || known.original() != original) {
            known = new Cached(
                    original,
                    original.withState(over(original.state(), null))
                            .withTargets(original.targets().stream()
                                    .map(target -> target.withState(over(target.state(), target.id())))
                                    .toList()));
            last = known;
        }
        return known.pinned();
    }

    private State over(State original, @Nullable String target) {
        State state = original;
        for (Map.Entry<Key, Value> pin : values.entrySet()) {
            if (Objects.equals(pin.getKey().target(), target)) {
                state = state.with(
                        pin.getKey().input().substring(target == null ? 0 : Input.TARGET_PREFIX.length()),
                        pin.getValue());
            }
        }
        return state;
    }
}
