package dev.ponder.editor.comparison;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.OverridePaths;
import dev.ponder.editor.edit.Renames;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Entries and members that have a new name and are otherwise the same, which can be given that name in any version.
 *
 * @param renames by the path under the old name
 */
record Renaming(Map<List<String>, Rename> renames) {
    /**
     * One new name.
     *
     * @param name the entry's {@code name}, which is empty where a member leaves it out
     */
    record Rename(List<String> list, String from, String to, String name) {
        List<String> newPath() {
            return DesignNode.below(list, DesignTree.key(to));
        }
    }

    /** An entry that names a renamed one looks changed until that is carried over, so there are as many rounds as references are deep. */
    private static final int MAX_ROUNDS = 200;

    /**
     * All the renames from one version to another, in the order in which they apply.
     *
     * @param renamed the old version with them applied
     */
    record Rounds(List<Renaming> all, DesignVersion renamed) {
        Stream<Rename> renames() {
            return all.stream().flatMap(round -> round.renames.values().stream());
        }
    }

    static Rounds between(DesignVersion old, DesignVersion now) {
        List<Renaming> rounds = new ArrayList<>();
        DesignVersion renamed = old;
        while (rounds.size() < MAX_ROUNDS) {
            Map<List<String>, Rename> found = new LinkedHashMap<>();
            find(renamed.tree(), now.tree(), List.of(), false, found);
            if (found.isEmpty()) {
                // A member may go by the name of its input, so members come last.
                find(renamed.tree(), now.tree(), List.of(), true, found);
            }
            if (found.isEmpty()) {
                break;
            }
            rounds.add(new Renaming(found));
            renamed = rounds.get(rounds.size() - 1).applyTo(renamed);
        }
        return new Rounds(rounds, renamed);
    }

    /** Renames what a version has under the old names, and every reference to those. */
    DesignVersion applyTo(DesignVersion version) {
        Map<Section, Map<String, String>> entries = new EnumMap<>(Section.class);
        for (Rename rename : renames.values()) {
            if (rename.list().size() == 1) {
                entries.computeIfAbsent(
                                requireNonNull(
                                        DesignTree.SECTIONS.get(rename.list().get(0))),
                                unused -> new HashMap<>())
                        .put(Names.key(rename.from()), rename.to());
            }
        }
        return version.changedTo(
                OverridePaths.follow(version.design(), Renames.references(withNames(version), entries)));
    }

    private Design withNames(DesignVersion version) {
        Design design = version.design();
        for (Map.Entry<List<String>, Rename> rename : renames.entrySet()) {
            if (version.tree().at(DesignNode.below(rename.getKey(), "name")) != null) {
                Place place = DesignTree.place(version.tree(), rename.getKey());
                design = design.replace(
                        place,
                        NewEntries.withName(
                                requireNonNull(design.at(place)),
                                rename.getValue().name()));
            }
        }
        return design;
    }

    private static void find(
            DesignNode old, DesignNode now, List<String> path, boolean members, Map<List<String>, Rename> found) {
        if (old.kind() == DesignNode.Kind.LIST
                && (members ? old.label().equals(DesignTree.MEMBERS) : path.size() == 1)) {
            pair(old, now, path, found);
        }
        if (members || path.isEmpty()) {
            old.parts().forEach((key, part) -> {
                DesignNode other = now.parts().get(key);
                if (other != null && other != part && part.hasPartsLike(other)) {
                    find(part, other, DesignNode.below(path, key), members, found);
                }
            });
        }
    }

    /** Of several that are alike, the first to go is paired with the first to come. */
    private static void pair(DesignNode old, DesignNode now, List<String> path, Map<List<String>, Rename> found) {
        Map<JsonNode, Deque<DesignNode>> added = new HashMap<>();
        now.parts().forEach((key, entry) -> {
            if (!old.parts().containsKey(key)
                    && entry.parts().containsKey("name")
                    && key.equals(DesignTree.key(entry.label()))) {
                added.computeIfAbsent(unnamed(entry), unused -> new ArrayDeque<>())
                        .add(entry);
            }
        });
        old.parts().forEach((key, entry) -> {
            if (!added.isEmpty()
                    && !now.parts().containsKey(key)
                    && entry.parts().containsKey("name")) {
                // The editor keeps a renamed task's action, which the game knows by the old name.
                ObjectNode keepingAction = unnamed(entry);
                keepingAction.putIfAbsent("action", new TextNode(entry.label()));
                Stream.of(unnamed(entry), keepingAction)
                        .map(added::get)
                        .filter(alike -> alike != null && !alike.isEmpty())
                        .findFirst()
                        .map(Deque::remove)
                        .ifPresent(match -> found.put(
                                DesignNode.below(path, key),
                                new Rename(
                                        path,
                                        entry.label(),
                                        match.label(),
                                        match.json().path("name").asText())));
            }
        });
    }

    private static ObjectNode unnamed(DesignNode entry) {
        return ((ObjectNode) entry.json()).without("name");
    }
}
