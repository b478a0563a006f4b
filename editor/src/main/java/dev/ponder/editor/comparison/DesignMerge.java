package dev.ponder.editor.comparison;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The merge of two versions of a design that come from one. Where they conflict it has ours, so it always opens.
 *
 * @param errors those of the result that neither side had
 */
public record DesignMerge(Design design, List<Conflict> conflicts, List<String> errors) {
    /** Takes the ids of the conflicts that are settled for theirs. They are listed all the same. */
    public static DesignMerge of(Design baseDesign, Design ourDesign, Design theirDesign, Set<Object> takeTheirs) {
        DesignVersion ours = DesignVersion.of(ourDesign);
        Renaming.Rounds ourRenames = Renaming.between(ours.changedTo(baseDesign), ours);
        DesignVersion theirs = ours.changedTo(theirDesign);
        for (Renaming round : ourRenames.all()) {
            theirs = round.applyTo(theirs);
        }
        Map<List<String>, Renaming.Rename> renamedByUs = new HashMap<>();
        ourRenames.renames().forEach(rename -> renamedByUs.put(rename.newPath(), rename));
        Set<List<String>> renamed = new HashSet<>(renamedByUs.keySet());
        List<Conflict> conflicts = new ArrayList<>();
        DesignVersion base = ourRenames.renamed();
        for (Renaming round : Renaming.between(base, theirs).all()) {
            Map<List<String>, Renaming.Rename> taken = new HashMap<>();
            Map<List<String>, Renaming.Rename> undone = new HashMap<>();
            for (Map.Entry<List<String>, Renaming.Rename> entry :
                    round.renames().entrySet()) {
                Renaming.Rename their = entry.getValue();
                Renaming.Rename our = renamedByUs.get(entry.getKey());
                List<String> id = DesignNode.below(entry.getKey(), "name");
                if (our != null && base.tree().at(id) != null) {
                    conflicts.add(new Conflict(
                            id, Location.of(base.tree(), id), Names.quoted(our.to()), Names.quoted(their.to())));
                }
                if (our == null || takeTheirs.contains(id)) {
                    taken.put(entry.getKey(), their);
                    renamed.add(their.newPath());
                } else {
                    undone.put(their.newPath(), new Renaming.Rename(their.list(), their.to(), our.to(), our.name()));
                }
            }
            base = new Renaming(taken).applyTo(base);
            ours = new Renaming(taken).applyTo(ours);
            theirs = undone.isEmpty() ? theirs : new Renaming(undone).applyTo(theirs);
        }
        Design merged = DesignTree.design(new TreeMerge(base, ours, theirs, renamed, takeTheirs, conflicts).merged());
        List<String> errors = new ArrayList<>(errors(merged));
        if (!errors.isEmpty()) {
            errors.removeAll(Stream.of(ours, theirs)
                    .flatMap(side -> errors(side.design()).stream())
                    .collect(Collectors.toSet()));
        }
        return new DesignMerge(merged, List.copyOf(conflicts), List.copyOf(errors));
    }

    /** Merges two versions whose base is not known. What only one has is kept, and each other difference is a conflict. */
    public static DesignMerge withoutBase(Design ourDesign, Design theirDesign, Set<Object> takeTheirs) {
        DesignVersion ours = DesignVersion.of(ourDesign);
        DesignVersion theirs = ours.changedTo(theirDesign);
        List<Conflict> conflicts = new ArrayList<>();
        DesignNode merged = new TreeMerge(
                        new DesignVersion(ourDesign, common(ours.tree(), theirs.tree())),
                        ours,
                        theirs,
                        Set.of(),
                        takeTheirs,
                        conflicts)
                .merged();
        return new DesignMerge(DesignTree.design(merged), List.copyOf(conflicts), List.of());
    }

    private static DesignNode common(DesignNode ours, DesignNode theirs) {
        Map<String, DesignNode> parts = new LinkedHashMap<>();
        ours.parts().forEach((key, part) -> {
            DesignNode other = theirs.parts().get(key);
            if (other != null && (part.hasPartsLike(other) || DesignNode.same(part, other))) {
                parts.put(key, part.hasPartsLike(other) ? common(part, other) : part);
            }
        });
        return ours.withParts(parts);
    }

    private static List<String> errors(Design design) {
        return DesignCheck.of(new Catalog(design)).errors().stream()
                .map(error -> error.describe(design))
                .toList();
    }
}
