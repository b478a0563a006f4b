package dev.ponder.editor.analysis;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.MomentumAdvice.Finding;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.ProfileOverrides;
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
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the momentum that stops an {@link Oscillation}, by replaying the choice between its two goals with each of a few
 * round values. While an oscillation goes on, only its new frames are replayed. Not thread-safe.
 */
public final class MomentumSearch {
    /** The first leaves the design as it is. */
    private static final double[] MOMENTUMS = {0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3};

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
            // The game ran no other goal here, perhaps because none had a plan, so the others are muted.
            List<Task> tasks = design.tasks().stream()
                    .map(task -> task.isGoal() && !advice.isAbout(task)
                            ? task.withSettings(task.settings().withMuted(true))
                            : task)
                    .toList();
            scorer = new Scorer(advice.applyTo(design.withTasks(tasks)));
        }

        /** Takes a context of any of the reruns: their designs differ only in momentum, so they share blackboards. */
        void choose(ScoringContext shared, Situation situation) {
            ScoringContext context = new ScoringContext(scorer.profile(situation), shared.own(), shared::isCooling);

            int before =
                    current == null ? ScoringContext.NO_TASK : scorer.catalog().indexOf(Section.TASK, current.task());
            Blackboard target = current == null ? null : ScoringContexts.target(context, current.target());
            context.setCurrent(before, target);
            GoalScoring.decide(context, winner);
            current = scorer.goalTarget(winner);
            boolean retargeted = advice.one().equals(advice.other()) && !winner.isEmpty() && winner.target() != target;
            if (retargeted
                    || (winner.isEmpty()
                                    ? ScoringContext.NO_TASK
                                    : winner.goal().task())
                            != before) {
                switches++;
                CompiledGoal lost = context.profile().goal(before);
                if (lost != null) {
                    noteCause(lost, context, target);
                }
            }
        }

        /** It takes a second switch to go back to the first goal. */
        boolean isSteady() {
            return switches <= 1;
        }

        private void noteCause(CompiledGoal lost, ScoringContext context, @Nullable Blackboard target) {
            if (!winner.isEmpty() && winner.goal().priority() > lost.priority()) {
                cause = Finding.PRIORITY;
            } else if (cause != Finding.PRIORITY
                    && ((lost.targeted() && target == null)
                            || Double.isNaN(GoalScoring.eligibleScore(lost, context, target)))) {
                cause = Finding.DROPS_OUT;
            }
        }
    }

    private List<Rerun> reruns = List.of();
    private @Nullable Design design;
    private @Nullable StoredFrame lastFrame;
    private Set<GoalTarget> goals = Set.of();
    private @Nullable String profile;
    private int framesRun;

    /** With {@code editsProfile}, the momentum is for the agent's profile even if that does not override either goal's yet. */
    public MomentumAdvice advise(Design wanted, Oscillation oscillation, boolean editsProfile) {
        MomentumAdvice none =
                MomentumAdvice.of(oscillation, oscillation.failing() ? Finding.FAILS : Finding.UNKNOWN, 0, null);
        if (wanted.tasks().stream().filter(none::isAbout).count() < (oscillation.isOfOneGoal() ? 1 : 2)) {
            return none;
        }
        run(wanted, oscillation, profileToChange(new Catalog(wanted), oscillation, editsProfile));
        Rerun steady = reruns.stream().filter(Rerun::isSteady).findFirst().orElse(null);
        Finding finding;
        if (steady == reruns.get(0) && wasCausedByScores(oscillation)) {
            finding = Finding.MENDED;
        } else if (oscillation.failing()) {
            finding = Finding.FAILS;
        } else if (steady == null) {
            finding = reruns.get(reruns.size() - 1).cause;
        } else if (steady == reruns.get(0)) {
            finding = Finding.UNEXPLAINED;
        } else {
            return steady.advice;
        }
        return MomentumAdvice.of(oscillation, finding, 0, null);
    }

    /** Returns whether the game's design flips on these frames. Where that design is not known, it is taken to. */
    private static boolean wasCausedByScores(Oscillation oscillation) {
        StoredFrame first = oscillation.frames().get(0);
        Design running = first.design();
        if (running == null) {
            return !oscillation.failing();
        }
        Rerun rerun = new Rerun(running, MomentumAdvice.of(oscillation, Finding.MOMENTUM, 0, null), first.current());
        for (int i = 0; i < oscillation.frames().size() && rerun.isSteady(); i++) {
            Situation situation = oscillation.frames().get(i).frame().situation();
            rerun.choose(ScoringContexts.of(rerun.scorer, situation), situation);
        }
        return !rerun.isSteady();
    }

    /** Where a profile overrides a goal's momentum, a change of the goal's own would do nothing. */
    private static @Nullable String profileToChange(Catalog catalog, Oscillation oscillation, boolean editsProfile) {
        int profile = catalog.profileOf(oscillation.frames().get(0).frame().situation());
        if (profile == Scorer.NO_PROFILE) {
            return null;
        }
        ProfileOverrides overrides = new ProfileOverrides(catalog, profile);
        boolean overridden = Stream.of(
                        oscillation.one().task(), oscillation.other().task())
                .anyMatch(goal -> overrides
                        .keys(new Place(Section.TASK, catalog.indexOf(Section.TASK, goal)))
                        .contains(OverrideKey.MOMENTUM));
        return editsProfile || overridden
                ? catalog.design().profiles().get(profile).name()
                : null;
    }

    private void run(Design wanted, Oscillation oscillation, @Nullable String changed) {
        List<StoredFrame> frames = oscillation.frames();
        Set<GoalTarget> pair = Set.of(oscillation.one(), oscillation.other());
        int done = wanted.equals(design) && pair.equals(goals) && Objects.equals(changed, profile)
                ? frames.lastIndexOf(lastFrame) + 1
                : 0;
        // An oscillation loses its oldest frames as the history ages. One that has gained older frames is a new one.
        if (done == 0 || done > framesRun) {
            done = 0;
            framesRun = 0;
            GoalTarget start = frames.get(0).current();
            reruns = Arrays.stream(MOMENTUMS)
                    .mapToObj(momentum -> new Rerun(
                            wanted, MomentumAdvice.of(oscillation, Finding.MOMENTUM, momentum, changed), start))
                    .toList();
        }
        for (StoredFrame stored : frames.subList(done, frames.size())) {
            Scorer first = reruns.get(0).scorer;
            Situation situation = stored.frame().situation();
            ScoringContext context = ScoringContexts.of(first, situation);
            reruns.forEach(rerun -> rerun.choose(context, situation));
            framesRun++;
        }
        design = wanted;
        goals = pair;
        profile = changed;
        lastFrame = frames.get(frames.size() - 1);
    }
}
