package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.MomentumAdvice.Finding;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the momentum that stops a {@link Oscillation}, by making the choice between its two goals again over its frames, once for each of
 * some round values. While a flipping goes on, only its new frames are run. It serves one thread at a time.
 */
public final class MomentumSearch {
    /** The first leaves the design as it is. */
    private static final double[] TRIED = {0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3};

    /** The agent as it would have chosen with one momentum. */
    private static final class Rerun {
        private final MomentumAdvice advice;
        private final Scorer scorer;
        private final Candidate winner = new Candidate();
        private @Nullable GoalTarget current;
        private int switches;
        private Finding cause = Finding.SWINGS;

        Rerun(Design design, MomentumAdvice advice, @Nullable GoalTarget current) {
            this.advice = advice;
            this.current = current;
            // The game passed over all other goals here, perhaps for want of a plan, so they stay out of it.
            scorer = new Scorer(advice.applyTo(design.withTasks(design.tasks().stream()
                    .map(task -> task.isGoal() && !advice.isAbout(task)
                            ? task.withSettings(task.settings().withMuted(true))
                            : task)
                    .toList())));
        }

        /** Takes a context of any of the reruns: their designs differ only in momentum, so they share blackboards. */
        void choose(ScoringContext shared, int profile) {
            ScoringContext context = new ScoringContext(scorer.profile(profile), shared.own(), shared::isCooling);
            context.targets().addAll(shared.targets());
            int held =
                    current == null ? ScoringContext.NO_TASK : scorer.catalog().indexOf(Section.TASK, current.task());
            Blackboard aim = current == null ? null : ScoringContexts.target(context, current.target());
            context.setCurrent(held, aim);
            GoalScoring.decide(context, winner);
            current = scorer.goalTarget(winner);
            if ((winner.isEmpty() ? ScoringContext.NO_TASK : winner.goal().task()) != held) {
                switches++;
                CompiledGoal lost = context.profile().goal(held);
                if (lost != null) {
                    blame(lost, context, aim);
                }
            }
        }

        /** One switch is a change of mind; a second takes it back. */
        boolean isSteady() {
            return switches <= 1;
        }

        private void blame(CompiledGoal lost, ScoringContext context, @Nullable Blackboard aim) {
            if (!winner.isEmpty() && winner.goal().priority() > lost.priority()) {
                cause = Finding.PRIORITY;
            } else if (cause != Finding.PRIORITY
                    && ((lost.targeted() && aim == null)
                            || Double.isNaN(GoalScoring.eligibleScore(lost, context, aim)))) {
                cause = Finding.DROPS_OUT;
            }
        }
    }

    private List<Rerun> reruns = List.of();
    private @Nullable Design design;
    private @Nullable StoredFrame reached;
    private Set<String> goals = Set.of();
    private int framesRun;

    public MomentumAdvice advise(Design wanted, Oscillation oscillation) {
        MomentumAdvice none = new MomentumAdvice(Finding.UNKNOWN, oscillation.one(), oscillation.other(), 0);
        if (oscillation.failing()) {
            return new MomentumAdvice(Finding.FAILS, oscillation.one(), oscillation.other(), 0);
        }
        if (wanted.tasks().stream().filter(none::isAbout).count() < 2) {
            return none;
        }
        run(wanted, oscillation);
        Rerun steady = reruns.stream().filter(Rerun::isSteady).findFirst().orElse(null);
        if (steady != null && steady != reruns.get(0)) {
            return steady.advice;
        }
        return new MomentumAdvice(
                steady != null ? Finding.STEADY : reruns.get(reruns.size() - 1).cause,
                oscillation.one(),
                oscillation.other(),
                0);
    }

    private void run(Design wanted, Oscillation oscillation) {
        List<StoredFrame> frames = oscillation.frames();
        Set<String> pair = Set.of(oscillation.one(), oscillation.other());
        int done = wanted.equals(design) && pair.equals(goals) ? frames.lastIndexOf(reached) + 1 : 0;
        // A flipping loses its oldest frames as history ages, but one that has gained some is another.
        if (done == 0 || done > framesRun) {
            done = 0;
            framesRun = 0;
            reruns = Arrays.stream(TRIED)
                    .mapToObj(momentum -> new Rerun(
                            wanted,
                            new MomentumAdvice(Finding.MOMENTUM, oscillation.one(), oscillation.other(), momentum),
                            frames.get(0).current()))
                    .toList();
        }
        for (StoredFrame stored : frames.subList(done, frames.size())) {
            Scorer first = reruns.get(0).scorer;
            Situation situation = stored.frame().situation();
            ScoringContext context = ScoringContexts.of(first, situation);
            reruns.forEach(rerun -> rerun.choose(context, first.catalog().profileOf(situation)));
            framesRun++;
        }
        design = wanted;
        goals = pair;
        reached = frames.get(frames.size() - 1);
    }
}
