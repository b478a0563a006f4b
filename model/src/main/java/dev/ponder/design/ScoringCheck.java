package dev.ponder.design;

import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks goals and shared considerations, and finds the goals that cannot be scored. */
final class ScoringCheck {
    /**
     * What a member amounts to once every use is counted out.
     *
     * @param targetInput one of the target's inputs that it reads
     */
    private record Extent(int depth, long leaves, @Nullable String targetInput, boolean sound) {
        static final Extent UNSOUND = new Extent(0, 0, null, false);
        static final Extent PAST_LIMIT = new Extent(Limits.DEPTH, 0, null, false);
    }

    private final Findings findings;
    private final Catalog catalog;
    private final Design design;
    private final Map<Integer, Extent> sharedExtents = new HashMap<>();

    ScoringCheck(Findings findings) {
        this.findings = findings;
        catalog = findings.catalog();
        design = catalog.design();
    }

    Set<Integer> brokenGoals() {
        checkShared();
        Set<Integer> broken = new HashSet<>();
        long leaves = 0;
        for (int i = 0; i < design.tasks().size(); i++) {
            Task task = design.tasks().get(i);
            Place place = new Place(Section.TASK, i);
            boolean muted = task.appeal().muted();
            boolean sound = report(Mistakes.of(task.appeal()), place, muted);
            if (task.score() == null) {
                continue;
            }
            Extent extent = checkEntry(task.score(), place, muted);
            if (extent.targetInput() != null && task.appeal().targets().isEmpty()) {
                reportTargetReads(task.score(), place, muted);
                sound = false;
            }
            if (!muted && !task.score().members().isEmpty()) {
                if (leaves + extent.leaves() > Limits.CONSIDERATIONS) {
                    findings.error(place, Limits.TOO_MANY_CONSIDERATIONS);
                    sound = false;
                } else {
                    leaves += extent.leaves();
                }
            }
            if (!sound || !extent.sound()) {
                broken.add(i);
            }
        }
        return broken;
    }

    private void checkShared() {
        Containment containment = new Containment(
                design.shared().stream().map(entry -> usedBy(entry).toList()).toList());
        findings.reportLoops(containment, Section.SHARED);
        Set<Integer> order = new LinkedHashSet<>(containment.insideOut());
        IntStream.range(0, design.shared().size()).forEach(order::add);
        for (int index : order) {
            Member entry = design.shared().get(index);
            sharedExtents.put(index, checkEntry(entry, new Place(Section.SHARED, index), entry.muted()));
        }
    }

    private Stream<Integer> usedBy(Member member) {
        if (catalog.isLeftOut(member)) {
            return Stream.empty();
        }
        if (member instanceof Group group) {
            return group.members().stream().flatMap(this::usedBy);
        }
        int index = member instanceof Use ? catalog.indexOf(Section.SHARED, member.name()) : -1;
        return index < 0 ? Stream.empty() : Stream.of(index);
    }

    private Extent checkEntry(Member root, Place place, boolean muted) {
        Extent extent = check(root, place, muted);
        if (extent.depth() <= Limits.DEPTH && extent.leaves() <= Limits.CONSIDERATIONS) {
            return extent;
        }
        // Only the entry that first passes a limit is reported, not the whole chain of those that use it.
        if (usedBy(root).noneMatch(used -> Extent.PAST_LIMIT.equals(sharedExtents.get(used)))) {
            report(
                    List.of(extent.depth() > Limits.DEPTH ? Limits.GROUPS_TOO_DEEP : Limits.TOO_MANY_CONSIDERATIONS),
                    place,
                    muted);
        }
        return Extent.PAST_LIMIT;
    }

    private Extent check(Member member, Place place, boolean muted) {
        List<String> mistakes = new ArrayList<>();
        if (member.weight() <= 0) {
            mistakes.add("weight must be above 0");
        }
        Extent extent;
        if (member instanceof Group group) {
            extent = checkMembers(group, place, muted);
        } else if (member instanceof Consideration consideration) {
            mistakes.addAll(Mistakes.of(consideration, catalog));
            extent = new Extent(0, 1, targetInput(consideration), true);
        } else {
            if (catalog.shared(member.name()) == null) {
                mistakes.add(catalog.unknown(Section.SHARED, member.name()));
            }
            extent = extentOfUse(member);
        }
        return report(mistakes, place, muted) ? extent : Extent.UNSOUND;
    }

    private Extent checkMembers(Group group, Place place, boolean muted) {
        int depth = 0;
        long leaves = 0;
        String targetInput = null;
        boolean sound = true;
        for (int i = 0; i < group.members().size(); i++) {
            Member member = group.members().get(i);
            boolean leftOut = catalog.isLeftOut(member);
            Extent extent = check(member, place.child(i), muted || leftOut);
            if (!leftOut) {
                depth = Math.max(depth, extent.depth());
                leaves += extent.leaves();
                targetInput = targetInput != null ? targetInput : extent.targetInput();
                sound &= extent.sound();
            }
        }
        // An empty group counts as one, or doubling it at every level would slip under the limit.
        return new Extent(depth + 1, Math.max(1, leaves), targetInput, sound);
    }

    private Extent extentOfUse(Member use) {
        return sharedExtents.getOrDefault(catalog.indexOf(Section.SHARED, use.name()), Extent.UNSOUND);
    }

    private static @Nullable String targetInput(Consideration consideration) {
        return consideration.reading().inputs().stream()
                .filter(Input::belongsToTarget)
                .findFirst()
                .orElse(null);
    }

    private void reportTargetReads(Member member, Place place, boolean muted) {
        if (catalog.isLeftOut(member)) {
            return;
        }
        if (member instanceof Group group) {
            for (int i = 0; i < group.members().size(); i++) {
                reportTargetReads(group.members().get(i), place.child(i), muted);
            }
            return;
        }
        String input = member instanceof Consideration consideration
                ? targetInput(consideration)
                : extentOfUse(member).targetInput();
        if (input != null) {
            report(List.of("it reads " + Names.quoted(input) + ", but the goal has no targets"), place, muted);
        }
    }

    /** Returns whether there were none. What is muted counts as not written, so its mistakes only warn. */
    private boolean report(List<String> mistakes, Place place, boolean muted) {
        mistakes.forEach(mistake -> findings.add(muted ? Severity.WARNING : Severity.ERROR, place, mistake));
        return mistakes.isEmpty();
    }
}
