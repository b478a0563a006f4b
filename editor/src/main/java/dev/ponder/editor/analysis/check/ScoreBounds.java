package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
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
import dev.ponder.editor.analysis.CriticalPoints;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.SourceTerm;
import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.Term;
import dev.ponder.score.ResponseCurves;
import dev.ponder.text.Names;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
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
    private final IdentityHashMap<Term, List<ScoreRange>> leaves = new IdentityHashMap<>();
    /** For the score of each goal that a profile changes: the design as that profile has it. */
    private final IdentityHashMap<Term, Catalog> variants = new IdentityHashMap<>();

    private final Map<Integer, Long> sizes = new HashMap<>();

    ScoreBounds(Scorer scorer) {
        this.scorer = scorer;
        catalog = scorer.catalog();
        Design design = scorer.design();

        for (Input input : design.inputs()) {
            slots.putIfAbsent(Names.key(input.name()), new InputSlots(input, scorer.input(input)));
        }
        for (CompiledProfile profile : scorer.compiled().profiles()) {
            for (CompiledGoal goal : profile.changed()) {
                variants.put(
                        goal.score(),
                        scorer.check().profiles().get(profile.index()).catalog());
            }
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
        if (!(member instanceof Consideration consideration)) {
            return null;
        }
        return ranges.computeIfAbsent(
                member,
                unused -> InputExpressionCheck.mistake(catalog, consideration.expression()) == null
                                && (consideration.curve() == null
                                        || consideration.curve().mistakes().isEmpty())
                        ? new ScoreRange(consideration, scorer, name -> requireNonNull(slots.get(Names.key(name))))
                        : null);
    }

    /** Returns the considerations of a goal that is not broken, each once. */
    List<ScoreRange> leaves(CompiledGoal goal) {
        return leaves.computeIfAbsent(
                requireNonNull(goal.score()),
                unused -> source(goal).considerations().stream()
                        .map(member -> requireNonNull(range(member)))
                        .toList());
    }

    /** Returns the bounds of the final score of a goal that is not broken, without momentum. */
    Bounds bounds(CompiledGoal goal) {
        Bounds group = bounds(source(goal));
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

    private SourceTerm source(CompiledGoal goal) {
        return SourceTerm.of(variants.getOrDefault(goal.score(), catalog), goal);
    }

    private void collect(Member member, Place place) {
        members.put(place, member);
        if (member instanceof Group group) {
            for (int i = 0; i < group.members().size(); i++) {
                if (!catalog.isLeftOut(group.members().get(i))) {
                    collect(group.members().get(i), place.child(i));
                }
            }
        }
    }

    private Bounds bounds(SourceTerm member) {
        if (!(member.term() instanceof Term.Branch group)) {
            ScoreRange range = requireNonNull(range(member.definition().written()));
            return new Bounds(range.lowest(), range.highest(), 1);
        }
        Bounds known = bounds.get(group);
        if (known == null) {
            known = combined(group.combiner(), member.members());
            Curve curve = ((Group) member.definition().written()).curve();
            if (curve != null) {
                DoubleSummaryStatistics scores = scores(curve, known.lowest(), known.highest());
                known = new Bounds(scores.getMin(), scores.getMax(), known.size());
            }
            bounds.put(group, known);
        }
        return known;
    }

    /** Returns the lowest and highest score that a curve gives between two values. */
    static DoubleSummaryStatistics scores(Curve curve, double low, double high) {
        CompiledCurve compiled = curve.compiled();
        return DoubleStream.concat(
                        DoubleStream.of(low, high),
                        CriticalPoints.of(curve.shape()).filter(x -> x > low && x < high))
                .map(x -> ResponseCurves.score(compiled, x))
                .summaryStatistics();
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
