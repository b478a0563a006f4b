package dev.ponder.editor.comparison;

import static dev.ponder.editor.comparison.DesignTree.TASKS;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.file.JsonObject;
import dev.ponder.file.UnreadableException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The three-way merge of trees that use the same names.
 *
 * @param renamed the entries that a side has renamed, which counts as a change if the other has removed them
 * @param takeTheirs the conflicts that are settled for theirs
 * @param conflicts is added to
 */
record TreeMerge(
        DesignVersion base,
        DesignVersion ours,
        DesignVersion theirs,
        Set<List<String>> renamed,
        Set<Object> takeTheirs,
        List<Conflict> conflicts) {
    DesignNode merged() {
        return parts(base.tree(), ours.tree(), theirs.tree(), List.of());
    }

    private DesignNode parts(DesignNode was, DesignNode our, DesignNode their, List<String> path) {
        Set<String> ourKeys = our.parts().keySet();
        Set<String> theirKeys = their.parts().keySet();
        boolean theirOrder =
                path.equals(TASKS) ? takesTheirOrderOfGoals(was, our, their) : reordersAlone(was, their, our);
        Map<String, DesignNode> parts = new LinkedHashMap<>();
        for (String key :
                theirOrder ? ListMerge.interleaved(theirKeys, ourKeys) : ListMerge.interleaved(ourKeys, theirKeys)) {
            DesignNode part = node(
                    was.parts().get(key), our.parts().get(key), their.parts().get(key), DesignNode.below(path, key));
            if (part != null) {
                parts.put(key, part);
            }
        }
        return our.withImplied(our.implied() || their.implied()).holding(parts);
    }

    private @Nullable DesignNode node(
            @Nullable DesignNode was, @Nullable DesignNode our, @Nullable DesignNode their, List<String> path) {
        if (our == their) {
            return our;
        }
        if (was != null && our != null && their != null && was.hasPartsLike(our) && was.hasPartsLike(their)) {
            int before = conflicts.size();
            DesignNode merged = parts(was, our, their, path);
            if (path.size() != 2
                    || DesignNode.same(merged, our)
                    || DesignNode.same(merged, their)
                    || canBeRead(path.get(0), merged)) {
                return merged;
            }
            conflicts.subList(before, conflicts.size()).clear();
            return conflict(our, their, path);
        }
        if (DesignNode.same(our, their)) {
            // They may still spell its key differently.
            return was != null && our != null && was.label().equals(our.label()) ? their : our;
        }
        if (was != null && (our == null || their == null) && renamed.contains(path)) {
            return conflict(our, their, path);
        }
        if (DesignNode.same(was, our) || DesignNode.same(was, their)) {
            return DesignNode.same(was, our) ? their : our;
        }
        boolean lists = was != null
                && our != null
                && their != null
                && ListMerge.isUnordered(our.label())
                && Stream.of(was, our, their).allMatch(it -> it.json().isArray());
        JsonNode items = lists
                ? ListMerge.items(
                        requireNonNull(was).json(),
                        requireNonNull(our).json(),
                        requireNonNull(their).json())
                : null;
        return items != null ? DesignNode.value(requireNonNull(our).label(), items, false) : conflict(our, their, path);
    }

    private @Nullable DesignNode conflict(@Nullable DesignNode our, @Nullable DesignNode their, List<String> path) {
        Location location = Location.of((our != null ? ours : theirs).tree(), path);
        conflicts.add(new Conflict(
                path,
                location,
                our == null ? "removed" : NodeText.of(our),
                their == null ? "removed" : NodeText.of(their)));
        return takeTheirs.contains(path) ? their : our;
    }

    /** Keys that each side could have may not go together, as a unit does not with a boolean. */
    private boolean canBeRead(String section, DesignNode entry) {
        try {
            DesignTree.design(ours.tree()
                    .holding(Map.of(
                            section,
                            new DesignNode(DesignNode.Kind.LIST, section, null, Map.of("", entry), "", false))));
            return true;
        } catch (UnreadableException e) {
            return false;
        }
    }

    private boolean takesTheirOrderOfGoals(DesignNode was, DesignNode our, DesignNode their) {
        boolean weMoved = movesGoals(base, ours);
        boolean theyMoved = movesGoals(base, theirs);
        if (weMoved && theyMoved && movesGoals(ours, theirs)) {
            conflicts.add(new Conflict(
                    TASKS,
                    new Location("the design", "the design", "the order of the goals"),
                    order(ours, theirs),
                    order(theirs, ours)));
            return takeTheirs.contains(TASKS);
        }
        return !weMoved && (theyMoved || reordersAlone(was, their, our));
    }

    private static boolean reordersAlone(DesignNode was, DesignNode side, DesignNode other) {
        return ListMerge.reorders(was.parts().keySet(), side.parts().keySet())
                && !ListMerge.reorders(was.parts().keySet(), other.parts().keySet());
    }

    private static boolean movesGoals(DesignVersion one, DesignVersion other) {
        return !DesignDiff.goals(one, other).equals(DesignDiff.goals(other, one));
    }

    private static String order(DesignVersion side, DesignVersion other) {
        return NodeText.of(DesignNode.value(
                "",
                JsonObject.array(
                        DesignDiff.goals(side, other),
                        key -> new TextNode(requireNonNull(side.tree().at(List.of("tasks", key)))
                                .label())),
                false));
    }
}
