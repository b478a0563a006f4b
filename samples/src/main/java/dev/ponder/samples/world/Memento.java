package dev.ponder.samples.world;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a world's own objects at one moment, which can be put back into the same objects. It stands in for the save system
 * that a real game has, and knows nothing of the AI, which a brain saves itself.
 */
final class Memento {
    private static final List<Class<?>> MUTABLE = List.of(
            ArrayList.class,
            LinkedList.class,
            ArrayDeque.class,
            HashSet.class,
            TreeSet.class,
            EnumSet.class,
            HashMap.class,
            TreeMap.class,
            EnumMap.class,
            WeakHashMap.class,
            IdentityHashMap.class);

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> waiting = new ArrayDeque<>();
    private final List<Consumer<UnaryOperator<@Nullable Object>>> fields = new ArrayList<>();
    private final List<Consumer<UnaryOperator<@Nullable Object>>> contents = new ArrayList<>();

    /** Takes in an object and all that it leads to. */
    void add(Object root) {
        for (reach(root); !waiting.isEmpty(); ) {
            record(waiting.pop());
        }
    }

    /** Takes what each reference is to become. */
    void restore(UnaryOperator<@Nullable Object> relink) {
        // Fields come first, as the order and the hashes of a collection may depend on them.
        fields.forEach(field -> field.accept(relink));
        contents.forEach(content -> content.accept(relink));
    }

    private @Nullable Object reach(@Nullable Object value) {
        if (value != null && !(value instanceof PlayerControls || value instanceof Enum) && seen.add(value)) {
            waiting.push(value);
        }
        return value;
    }

    @SuppressWarnings("unchecked")
    private void record(Object object) {
        boolean mutable = MUTABLE.stream().anyMatch(type -> type.isInstance(object));
        if (object instanceof Collection<?> items) {
            List<@Nullable Object> copy = new ArrayList<>(items);
            copy.forEach(this::reach);
            contents.add(relink -> {
                if (mutable) {
                    items.clear();
                    copy.stream().map(relink).forEach(((Collection<@Nullable Object>) items)::add);
                }
            });
        } else if (object instanceof Map<?, ?> entries) {
            List<@Nullable Object> pairs = new ArrayList<>();
            entries.forEach((key, value) -> Collections.addAll(pairs, reach(key), reach(value)));
            contents.add(relink -> {
                if (mutable) {
                    entries.clear();
                    for (int i = 0; i < pairs.size(); i += 2) {
                        ((Map<@Nullable Object, @Nullable Object>) entries)
                                .put(relink.apply(pairs.get(i)), relink.apply(pairs.get(i + 1)));
                    }
                }
            });
        } else if (object.getClass().isArray()) {
            recordArray(object);
        } else {
            for (Class<?> type = object.getClass(); isOfTheGame(type); type = type.getSuperclass()) {
                Stream.of(type.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .forEach(field -> recordField(object, field));
            }
        }
    }

    private void recordArray(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        if (array instanceof Object[] items) {
            Stream.of(items).forEach(this::reach);
        }
        fields.add(relink -> System.arraycopy(copy, 0, array, 0, length));
    }

    private void recordField(Object owner, Field field) {
        field.setAccessible(true);
        try {
            Object value = reach(field.get(owner));
            if (!Modifier.isFinal(field.getModifiers())) {

                fields.add(relink -> set(field, owner, relink.apply(value)));
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    private static void set(Field field, Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    private static boolean isOfTheGame(Class<?> type) {
        return type.getName().startsWith("dev.ponder.samples.")
                || type.getName().startsWith("org.dyn4j.");
    }
}
