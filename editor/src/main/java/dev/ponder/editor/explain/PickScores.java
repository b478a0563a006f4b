package dev.ponder.editor.explain;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.PickCandidates;
import dev.ponder.score.ScoringContext;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Scores the picks of a design in one situation, apart from any plan. The goal's target is that of the winning row. */
public record PickScores(Scorer scorer, ScoringContext context, Ranking ranking) {
    /** Returns the best targets of a task's kinds, candidates first. It is empty for a task with no pick, or with errors. */
    public List<PickCandidateList.Entry> candidates(int task) {
        CompiledTask picker = picker(task);
        if (picker == null) {
            return List.of();
        }
        PlanRequest request = PlanRequest.of(scorer, task, context, goalTarget());
        PickCandidates found = new PickCandidates();
        synchronized (context.own()) {
            found.find(picker, request.profile(), context.own(), request.target());
        }
        List<Blackboard> best =
                IntStream.range(0, found.size()).mapToObj(found::get).toList();
        return PickCandidateList.of(
                        request,
                        picker,
                        best,
                        (rank, score) ->
                                new PickCandidateList.Entry(best.get(rank).id(), score, "", List.of()))
                .entries();
    }

    /** Returns how a task's pick scores the target with that id, or null if it does not. */
    public ScoreBreakdown.@Nullable Branch breakdown(int task, @Nullable String id) {
        CompiledTask picker = picker(task);
        Blackboard target = picker == null ? null : ScoringContexts.target(context, id);
        if (picker == null || target == null || !requireNonNull(picker.pick()).takes(target.kind())) {
            return null;
        }
        Catalog catalog = scorer.catalog(context.profile());
        SourceTerm source = new SourceTerm(
                catalog,
                context.profile().source().pickScore(picker),
                requireNonNull(catalog.design().tasks().get(task).group()),
                new Place(Section.TASK, task));
        synchronized (context.own()) {
            return new ScoreExplainer(context.own(), target, goalTarget()).branch(source);
        }
    }

    private @Nullable CompiledTask picker(int task) {
        CompiledTask[] tasks = scorer.compiled().tasks();
        int profile = context.profile().source().index();
        boolean broken = profile >= 0
                && scorer.check().profiles().get(profile).brokenGoals().contains(task);
        return task < tasks.length && tasks[task].pick() != null && !broken ? tasks[task] : null;
    }

    private @Nullable Blackboard goalTarget() {
        RankingRow winner = ranking.winner();
        return winner == null ? null : ScoringContexts.target(context, winner.target());
    }
}
