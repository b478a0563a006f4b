package dev.ponder.editor.comparison;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.file.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Three-way merges of the order of a list, and of lists of plain values. */
final class ListMerge {
    private static final Set<String> UNORDERED = Set.of(
            "pre", "while", "post", "tasks", "traits", "show", "targets", "cooling", "above", "always", "atEnd",
            "during", "events");

    private ListMerge() {}

    /** Returns whether the items of that key's list stand each for itself, so that two sides may both add to it. */
    static boolean isUnordered(String key) {
        return UNORDERED.contains(key);
    }

    /** Returns whether two lists have the items that they share in different orders. */
    static <T> boolean reorders(Set<T> one, Set<T> other) {
        return !one.stream()
                .filter(other::contains)
                .toList()
                .equals(other.stream().filter(one::contains).toList());
    }

    /** Returns the items of the first in their order, with those that only the second has after the item that they follow there. */
    static <T> List<T> interleaved(Set<T> first, Set<T> second) {
        Map<Optional<T>, List<T>> following = new HashMap<>();
        Optional<T> before = Optional.empty();
        for (T item : second) {
            if (first.contains(item)) {
                before = Optional.of(item);
            } else {
                following.computeIfAbsent(before, unused -> new ArrayList<>()).add(item);
            }
        }
        List<T> all = new ArrayList<>();
        before = Optional.empty();
        for (T item : first) {
            if (second.contains(item)) {
                all.addAll(following.getOrDefault(before, List.of()));
                before = Optional.of(item);
            }
            all.add(item);
        }
        all.addAll(following.getOrDefault(before, List.of()));
        return all;
    }

    /** Returns what both sides keep or add. It is null if both took out one item, which may have been to change it. */
    static @Nullable JsonNode items(JsonNode base, JsonNode ours, JsonNode theirs) {
        Set<JsonNode> was = set(base);
        Set<JsonNode> mine = set(ours);
        Set<JsonNode> other = set(theirs);
        boolean bothTookOne = was.stream().anyMatch(item -> !mine.contains(item) && !other.contains(item));
        if (bothTookOne && !(was.containsAll(mine) && was.containsAll(other))) {
            return null;
        }
        return JsonObject.array(
                interleaved(mine, other).stream()
                        .filter(item -> !was.contains(item) || (mine.contains(item) && other.contains(item)))
                        .toList(),
                item -> item);
    }

    private static Set<JsonNode> set(JsonNode list) {
        return list.valueStream().collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
