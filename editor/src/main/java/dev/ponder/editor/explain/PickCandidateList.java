package dev.ponder.editor.explain;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.PickCandidates;
import dev.ponder.score.TermScoring;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The targets that a pick chose among, best first, and what came of each.
 *
 * @param unlisted how many more targets of its kinds there are, none of which is a candidate
 */
public record PickCandidateList(List<Entry> entries, int unlisted) {
    static final PickCandidateList NONE = new PickCandidateList(List.of(), 0);

    /** How many targets that are no candidates it lists. */
    private static final int MAX_OTHERS = 4;

    /**
     * One target.
     *
     * @param why why it was passed over; empty for the one that was picked
     * @param blocked what keeps it from a plan, if that is why
     */
    public record Entry(String id, double score, String why, List<Blocker> blocked) {
        public boolean isPicked() {
            return why.isEmpty();
        }
    }

    /** Takes the planner's candidates, and what makes the entry for one from its rank and its score. */
    static PickCandidateList of(
            PlanRequest request,
            CompiledTask task,
            List<Blackboard> candidates,
            BiFunction<Integer, Double, Entry> verdict) {
        CompiledPick pick = requireNonNull(task.pick());
        List<Entry> entries = new ArrayList<>();
        for (int rank = 0; rank < candidates.size(); rank++) {
            entries.add(verdict.apply(rank, score(request, task, candidates.get(rank))));
        }
        List<Entry> others = ofItsKinds(request, pick)
                .filter(target -> !candidates.contains(target))
                .map(target -> {
                    double score = score(request, task, target);
                    String why = !PickCandidates.isOpenTo(pick, target)
                            ? "others have claimed it"
                            : score > 0 ? "it is not among the best " + pick.most() : "it scores 0";
                    return new Entry(target.id(), score, why, List.of());
                })
                .sorted(Comparator.comparingDouble(entry -> -entry.score))
                .toList();
        others.stream().limit(MAX_OTHERS).forEach(entries::add);
        return new PickCandidateList(List.copyOf(entries), Math.max(0, others.size() - MAX_OTHERS));
    }

    /** Says why a task's pick has no candidate. */
    static String whyNone(Scorer scorer, PlanRequest request, CompiledTask task) {
        CompiledPick pick = requireNonNull(task.pick());
        String kinds = pick.kinds().length == 0
                ? "target"
                : String.join(" or ", scorer.design().tasks().get(task.index()).targets());
        long all = ofItsKinds(request, pick).count();
        long open = ofItsKinds(request, pick)
                .filter(target -> PickCandidates.isOpenTo(pick, target))
                .count();
        if (all == 0) {
            return "there is no " + kinds;
        }
        return "every " + kinds + (open == 0 ? " is taken" : open == all ? " scores 0" : " is taken or scores 0");
    }

    private static Stream<Blackboard> ofItsKinds(PlanRequest request, CompiledPick pick) {
        return request.own().targets().stream().filter(target -> pick.takes(target.kind()) && !target.isGone());
    }

    private static double score(PlanRequest request, CompiledTask task, Blackboard target) {
        // The rows of a ranking share their blackboards, whose caches scoring writes to.
        synchronized (request.own()) {
            return TermScoring.score(request.profile().pickScore(task), request.own(), target, request.target());
        }
    }
}
