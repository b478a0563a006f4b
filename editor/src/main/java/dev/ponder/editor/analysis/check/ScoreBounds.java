package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpressionCheck;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.SourceTerm;
import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.Term;
import dev.ponder.text.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Indexes a design's inputs and unmuted considerations, and bounds each goal's score by interval arithmetic. */
final class ScoreBounds {
    /**
     * The bounds of a score. They may not be reached, since two considerations can read the same input.
     *
     * @param size how many considerations it has, with each use of a shared one counted; at least 1
     */
    record Bounds(double lowest, double highest, long size) {}

    final Scorer scorer;
    private final Catalog catalog;
    private final Map<String, InputSlots> slots = new LinkedHashMap<>();
    private final Map<Place, Member> members = new LinkedHashMap<>();
    private final IdentityHashMap<Member, ScoreRange> ranges = new IdentityHashMap<>();
    private final IdentityHashMap<Term, Bounds> bounds = new IdentityHashMap<>();
    private final Map<Integer, List<ScoreRange>> leaves = new HashMap<>();
    private final Map<Integer, Long> sizes = new HashMap<>();

    ScoreBounds(Scorer scorer) {
        this.scorer = scorer;
        catalog = scorer.catalog();
        Design design = scorer.design();

        for (Input input : design.inputs()) {
            slots.putIfAbsent(Names.key(input.name()), new InputSlots(input, scorer.input(input)));
        }
        for (int i = 0; i < design.tasks().size(); i++) {
            Task task = design.tasks().get(i);
            if (task.score() != null && !task.settings().muted()) {
                collect(task.score(), new Place(Section.TASK, i));
            }
        }
        for (int i = 0; i < design.shared().size(); i++) {
            if (!design.shared().get(i).muted()) {
                collect(design.shared().get(i), new Place(Section.SHARED, i));
            }
        }
    }

    Collection<InputSlots> inputs() {
        return slots.values();
    }

    /** Returns every member that is not muted, in the order of the outline. */
    Map<Place, Member> members() {
        return members;
    }

    /** Returns null unless the member is a consideration without errors. */
    @Nullable
    ScoreRange range(Member member) {
        return ranges.get(member);
    }

    /** Returns the considerations of a goal that is not broken, each once. */
    List<ScoreRange> leaves(CompiledGoal goal) {
        return leaves.computeIfAbsent(
                goal.task(),
                unused -> SourceTerm.of(catalog, goal).considerations().stream()
                        .map(ranges::get)
                        .toList());
    }

    /** Returns the bounds of the final score of a goal that is not broken, without momentum. */
    Bounds bounds(CompiledGoal goal) {
        Bounds group = bounds(SourceTerm.of(catalog, goal));
        return new Bounds(
                goal.finalScore(group.lowest(), false), goal.finalScore(group.highest(), false), group.size());
    }

    /** Returns how many considerations it takes to score all of its goals. */
    long size(ProfileGoals profile) {
        return sizes.computeIfAbsent(
                profile.index(),
                unused -> profile.goals().stream()
                        .mapToLong(goal -> bounds(goal).size())
                        .sum());
    }

    private void collect(Member member, Place place) {
        members.put(place, member);
        if (member instanceof Group group) {
            for (int i = 0; i < group.members().size(); i++) {
                if (!catalog.isLeftOut(group.members().get(i))) {
                    collect(group.members().get(i), place.child(i));
                }
            }
        } else if (member instanceof Consideration consideration
                && InputExpressionCheck.mistake(catalog, consideration.expression()) == null
                && (consideration.curve() == null
                        || consideration.curve().mistakes().isEmpty())) {
            ranges.put(
                    member, new ScoreRange(consideration, scorer, name -> requireNonNull(slots.get(Names.key(name)))));
        }
    }

    private Bounds bounds(SourceTerm member) {
        if (!(member.term() instanceof Term.Branch group)) {
            ScoreRange range = requireNonNull(ranges.get(catalog.resolve(member.written())));
            return new Bounds(range.lowest(), range.highest(), 1);
        }
        Bounds known = bounds.get(group);
        if (known == null) {
            known = combined(group.combiner(), member.members());
            bounds.put(group, known);
        }
        return known;
    }

    /** Every combiner is monotonic, so the members' bounds combine into the group's. */
    private Bounds combined(Combiner combiner, List<SourceTerm> parts) {
        double lowest = combiner.start();
        double highest = combiner.start();
        double weights = 0;
        long size = 0;
        for (SourceTerm part : parts) {
            Bounds each = bounds(part);
            double weight = part.written().weight();
            lowest = combiner.add(lowest, each.lowest(), weight, parts.size());
            highest = combiner.add(highest, each.highest(), weight, parts.size());
            weights += weight;
            size += each.size();
        }
        return new Bounds(
                combiner.finish(lowest, weights, parts.size()),
                combiner.finish(highest, weights, parts.size()),
                Math.max(1, size));
    }
}
