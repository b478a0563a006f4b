package dev.ponder.file;

import dev.ponder.situation.SkippedKey;
import dev.ponder.text.Names;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the keys of a situation or frame that are not read, so that {@link NearMisses} can warn of the likely mistakes. */
final class SkippedKeys {
    private static final int MAX_KEYS = 200;
    private static final Map<String, String> SYNONYMS = Map.of("goal", "task", "type", "kind");

    private final Set<SkippedKey> found = new LinkedHashSet<>();

    private SkippedKeys() {}

    static List<SkippedKey> in(JsonFields situation, Collection<String> known) {
        SkippedKeys keys = new SkippedKeys();
        keys.add(situation, known, false);
        keys.addWithin(situation.written("current"), SituationJson.GOAL_KEYS, false);
        keys.addWithin(situation.written("cooling"), SituationJson.GOAL_KEYS, false);
        keys.addWithin(situation.written("targets"), SituationJson.TARGET_KEYS, true);
        return List.copyOf(keys.found);
    }

    private void addWithin(@Nullable JsonValue node, Collection<String> known, boolean ofTarget) {
        if (node != null && node.json().isArray()) {
            node.list(entry -> entry).forEach(entry -> addWithin(entry, known, ofTarget));
        } else if (node != null && node.json().isObject()) {
            add(node.fields(), known, ofTarget);
        }
    }

    private void add(JsonFields object, Collection<String> known, boolean ofTarget) {
        for (JsonValue entry : object.entries()) {
            String key = entry.key();
            if (found.size() >= MAX_KEYS || known.contains(key) || known.contains(Names.key(key))) {
                continue;
            }
            String meant = SYNONYMS.getOrDefault(Names.key(key), Names.typoOf(key, known));
            boolean missing = meant != null && known.contains(meant) && object.written(meant) == null;
            JsonValue state = object.written("state");
            if (state == null && !missing) {
                // The inputs may be in an object of another name.
                entry.json().fieldNames().forEachRemaining(inner -> found.add(new SkippedKey(inner, ofTarget, null)));
            }
            if (state == null || !state.json().has(key)) {
                found.add(new SkippedKey(key, ofTarget, missing ? meant : null));
            }
        }
    }
}
