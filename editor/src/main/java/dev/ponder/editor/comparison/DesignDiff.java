package dev.ponder.editor.comparison;

import static dev.ponder.editor.comparison.DesignTree.TASKS;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.ProfileOverride;
import dev.ponder.editor.edit.Renames;
import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes from one version of a design to another. Layout is no change, and of all orders only that of the goals is one. */
public final class DesignDiff {
    private final DesignVersion old;
    private final DesignVersion now;
    private final Map<List<String>, Renaming.Rename> renames = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();

    /** A curve as it was and as it is, with the member that has it now. */
    public record CurveChange(Place place, Curve was, Curve now) {}

    public DesignDiff(Design before, Design after) {
        now = DesignVersion.of(after);
        Renaming.Rounds rounds = Renaming.between(now.changedTo(before), now);
        old = rounds.renamed();
        rounds.renames().forEach(rename -> renames.put(rename.newPath(), rename));
        compare(old.tree(), now.tree(), List.of());
        compareOrder();
    }

    public List<Change> changes() {
        return Collections.unmodifiableList(changes);
    }

    /** Returns the old version under the new names. */
    public Design before() {
        return old.design();
    }

    public Design after() {
        return now.design();
    }

    /** Returns the entry or member of the new version that a change is in, or that held what it removed. */
    public Place place(Change change) {
        return DesignTree.place(now.tree(), change.path());
    }

    /** Returns the curve that a change is in, or null. */
    public @Nullable CurveChange curves(Change change) {
        int at = change.path().lastIndexOf("curve");
        if (at < 0) {
            return null;
        }
        boolean ofOverride = change.path().contains("overrides");
        Place place = ofOverride ? overridden(now, change.path()) : place(change);
        Curve was = curve(old, change.path(), ofOverride);
        Curve is = curve(now, change.path(), ofOverride);
        return place == null || was == null || is == null ? null : new CurveChange(place, was, is);
    }

    /** Returns the new version with one change taken back. */
    public Design without(Change change) {
        List<String> path = change.path();
        if (change.kind() == Change.Kind.RENAMED) {
            return Renames.rename(
                    now.design(),
                    place(change),
                    requireNonNull(renames.get(path)).from());
        }
        if (path.equals(TASKS)) {
            Set<String> order = requireNonNull(old.tree().at(TASKS)).parts().keySet();
            return DesignTree.design(now.tree()
                    .changing(TASKS, tasks -> reorder(tasks, ListMerge.interleaved(order, tasks.keySet()))));
        }
        try {
            return restored(path);
        } catch (UnreadableException keysDependOnEachOther) {
            // As an input's range does on its type.
            return restored(path.subList(0, path.size() - 1));
        }
    }

    private Design restored(List<String> path) {
        List<String> parent = path.subList(0, path.size() - 1);
        String key = path.get(path.size() - 1);
        Map<String, DesignNode> before = requireNonNull(old.tree().at(parent)).parts();
        return DesignTree.design(now.tree().changing(parent, parts -> {
            List<String> order = ListMerge.interleaved(parts.keySet(), before.keySet());
            parts.compute(key, (unused, changed) -> before.get(key));
            reorder(parts, order);
        }));
    }

    private static void reorder(Map<String, DesignNode> parts, List<String> order) {
        for (String key : order) {
            DesignNode part = parts.remove(key);
            if (part != null) {
                parts.put(key, part);
            }
        }
    }

    private void compare(DesignNode was, DesignNode is, List<String> path) {
        boolean inList = is.kind() == DesignNode.Kind.LIST;
        Renaming.Rename rename = renames.get(path);
        if (rename != null) {
            changes.add(new Change(
                    Change.Kind.RENAMED,
                    Location.of(now.tree(), path),
                    "renamed from " + Names.quoted(rename.from()),
                    path));
        }
        for (String key : ListMerge.interleaved(is.parts().keySet(), was.parts().keySet())) {
            DesignNode before = was.parts().get(key);
            DesignNode after = is.parts().get(key);
            if (before != null && after != null && before.hasPartsLike(after)) {
                compare(before, after, DesignNode.below(path, key));
            } else if (!DesignNode.same(before, after) && !(rename != null && key.equals("action"))) {
                List<String> below = DesignNode.below(path, key);
                Location location = Location.of((after != null ? now : old).tree(), below);
                Change.Kind kind = inList && before == null
                        ? Change.Kind.ADDED
                        : inList && after == null ? Change.Kind.REMOVED : Change.Kind.CHANGED;
                changes.add(new Change(
                        kind,
                        location,
                        kind != Change.Kind.CHANGED
                                ? kind.word()
                                : (location.key() + " " + NodeText.change(before, after)).strip(),
                        below));
            }
        }
    }

    private void compareOrder() {
        List<String> was = goals(old, now);
        List<String> is = goals(now, old);
        IntStream.range(0, is.size())
                .filter(i -> !was.get(i).equals(is.get(i)))
                .findFirst()
                .ifPresent(i -> {
                    Map<String, DesignNode> tasks =
                            requireNonNull(now.tree().at(TASKS)).parts();
                    String text = "the order of the goals, which breaks ties: "
                            + Names.quoted(requireNonNull(tasks.get(is.get(i))).label()) + " now comes before "
                            + Names.quoted(requireNonNull(tasks.get(was.get(i))).label());
                    changes.add(new Change(Change.Kind.CHANGED, Location.of(now.tree(), List.of()), text, TASKS));
                });
    }

    /** Returns the keys of the goals that both versions have, in the order of the first. */
    static List<String> goals(DesignVersion version, DesignVersion other) {
        return requireNonNull(version.tree().at(TASKS)).parts().keySet().stream()
                .filter(key ->
                        Stream.of(version, other).allMatch(it -> it.tree().at(List.of("tasks", key, "score")) != null))
                .toList();
    }

    private static @Nullable Curve curve(DesignVersion version, List<String> path, boolean ofOverride) {
        ProfileOverride override = ofOverride ? override(version, path) : null;
        if (override != null && override.curve() != null) {
            return override.curve();
        }
        Place place = ofOverride ? overridden(version, path) : DesignTree.place(version.tree(), path);
        Member member = place == null ? null : version.design().member(place);
        return member instanceof Consideration consideration
                ? requireNonNullElse(consideration.curve(), Curve.IDENTITY)
                : member instanceof Group group ? requireNonNullElse(group.curve(), Curve.IDENTITY) : null;
    }

    private static @Nullable Place overridden(DesignVersion version, List<String> path) {
        ProfileOverride override = override(version, path);
        return override == null
                ? null
                : OverrideTarget.of(new Catalog(version.design()), override).place();
    }

    private static @Nullable ProfileOverride override(DesignVersion version, List<String> path) {
        DesignNode list = version.tree().at(path.subList(0, 3));
        int position = list == null ? -1 : List.copyOf(list.parts().keySet()).indexOf(path.get(3));
        return position < 0
                ? null
                : version.design()
                        .profiles()
                        .get(DesignTree.place(version.tree(), path).index())
                        .overrides()
                        .get(position);
    }
}
