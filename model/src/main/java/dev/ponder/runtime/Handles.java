package dev.ponder.runtime;

import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The handles that a game has taken from a brain, which are the inputs that it sets. */
final class Handles {
    private record Key(
            String name, InputType type, @Nullable Class<?> constants) {}

    private final Brain<?> brain;
    private final Map<Key, Handle<?>> taken = new LinkedHashMap<>();

    Handles(Brain<?> brain) {
        this.brain = brain;
    }

    /** Returns the one handle to an input, so that a game which asks every frame does not pile them up. */
    @SuppressWarnings("unchecked")
    <T> Handle<T> take(String name, InputType type, @Nullable Class<?> constants) {
        return (Handle<T>) taken.computeIfAbsent(
                new Key(Names.key(name), type, constants),
                key -> new Handle<>(
                        brain,
                        name,
                        type,
                        constants == null
                                ? List.of()
                                : Arrays.stream(constants.getEnumConstants())
                                        .map(Object::toString)
                                        .toList()));
    }

    /** Returns every reason why the handles could not follow to that design. */
    List<String> misfits(Blueprint next) {
        return taken.values().stream()
                .flatMap(handle -> handle.misfits(next).stream())
                .toList();
    }

    void follow(Blueprint next) {
        taken.values().forEach(handle -> handle.bind(next));
    }
}
