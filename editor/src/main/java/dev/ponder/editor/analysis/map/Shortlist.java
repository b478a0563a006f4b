package dev.ponder.editor.analysis.map;

import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledMember;
import dev.ponder.program.Term;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.Goals;
import dev.ponder.score.ScoringContext;
import dev.ponder.score.Terms;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some of a profile's goals, in the order in which they are best tried. */
final class Shortlist {
    /** A score may pass its bound in the last bits. */
    private static final double MARGIN = 1e-8;

    private final CompiledGoal[] goals;

    private Shortlist(Stream<CompiledGoal> goals) {
        this.goals = goals.toArray(CompiledGoal[]::new);
    }

    /** Returns the goals that can win while nothing in the context changes but those inputs. */
    static Shortlist of(ScoringContext context, Set<CompiledInput> changing) {
        Shortlist all = new Shortlist(Stream.of(context.profile().bestFirst()));
        Candidate steady = new Candidate();
        all.reading(changing, false).challenge(context, steady);
        return new Shortlist(Stream.of(all.goals)
                .filter(goal ->
                        (!steady.isEmpty() && goal.task() == steady.goal().task())
                                || mightBeat(goal, steady, changing, context)));
    }

    /** Returns the goals that read any of those inputs, or else those that read none. */
    Shortlist reading(Set<CompiledInput> inputs, boolean reads) {
        return new Shortlist(Stream.of(goals).filter(goal -> reads(goal.score(), inputs) == reads));
    }

    /** Replaces the winner so far with the best row of these goals, if that is better. */
    void challenge(ScoringContext context, Candidate winner) {
        Goals.challenge(goals, context, winner);
    }

    private static boolean mightBeat(
            CompiledGoal goal, Candidate best, Set<CompiledInput> changing, ScoringContext context) {
        Term group = goal.score();
        if (group == null || !reads(group, changing)) {
            return false;
        }
        Stream<@Nullable Blackboard> targets = goal.targeted()
                ? context.targets().stream().filter(target -> goal.takes(target.kind()))
                : Stream.of((Blackboard) null);
        return targets.anyMatch(target -> {
            double most = atMost(group, changing, context.own(), target);
            double bound = goal.finalScore(most, context.isCurrent(goal.task(), target)) * (1 + MARGIN);
            return bound > goal.minScore() && bound >= best.floorFor(goal.priority());
        });
    }

    private static boolean reads(@Nullable Term term, Set<CompiledInput> inputs) {
        return term instanceof Term.Leaf leaf
                ? Stream.of(leaf.value().reads()).anyMatch(inputs::contains)
                : term instanceof Term.Branch group
                        && Stream.of(group.members())
                                .map(CompiledMember::term)
                                .anyMatch(member -> reads(member, inputs));
    }

    /** Returns a score that a term cannot pass while only those inputs change. Every combiner rises with each member. */
    private static double atMost(Term term, Set<CompiledInput> changing, Blackboard own, @Nullable Blackboard target) {
        if (term instanceof Term.Leaf leaf) {
            return reads(leaf, changing)
                    ? Math.max(leaf.curve().low(), leaf.curve().high())
                    : Terms.score(leaf, own, target);
        }
        Term.Branch group = (Term.Branch) term;
        int size = group.members().length;
        double total = group.combiner().start();
        for (int i = 0; i < size; i++) {
            total = group.combiner()
                    .add(
                            total,
                            atMost(group.members()[i].term(), changing, own, target),
                            group.members()[i].weight(),
                            size);
        }
        return group.combiner().finish(total, group.totalWeight(), size);
    }
}
