package dev.ponder.editor.analysis.check;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Member;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Draws random situations: mostly uniform over the inputs' ranges, and often at the critical points of the curves. */
final class SituationSampler {
    private static final int MAX_TARGETS = 3;
    private static final double DEFAULT_CHANCE = 0.1;
    private static final double CRITICAL_POINT_CHANCE = 0.25;
    private static final double COOLING_CHANCE = 0.25;
    private static final double CURRENT_CHANCE = 0.3;

    /** A situation as blackboards, with what it takes to turn it back into a {@link Situation}. */
    record Sample(ProfileGoals profile, ScoringContext context, List<String> kinds, BitSet cooling) {
        Situation situation(ScoreBounds scoreBounds) {
            List<TargetState> targets = new ArrayList<>();
            for (Blackboard target : context.targets()) {
                targets.add(new TargetState(target.id(), kinds.get(targets.size()), state(scoreBounds, target, true)));
            }
            List<Task> tasks = scoreBounds.scorer.design().tasks();
            List<GoalTarget> coolingGoals = cooling.stream()
                    .mapToObj(task -> new GoalTarget(tasks.get(task).name(), null))
                    .toList();
            return new Situation(
                    profile.name(), List.of(), state(scoreBounds, context.own(), false), targets, null, coolingGoals);
        }

        private static State state(ScoreBounds scoreBounds, Blackboard blackboard, boolean ofTarget) {
            Map<String, Value> values = new LinkedHashMap<>();
            for (InputSlots slots : scoreBounds.inputs()) {
                Value value = slots.ofTarget == ofTarget && !slots.input.isTargetKind()
                        ? InputCompiler.decode(scoreBounds.scorer.input(slots.input), blackboard)
                        : null;
                if (value != null && !value.equals(slots.input.interpret(null).value())) {
                    values.put(slots.input.stateName(), value);
                }
            }
            return new State(values);
        }
    }

    private final ScoreBounds scoreBounds;
    private final SplittableRandom random;
    private final List<String> kinds;
    private final Map<InputSlots, List<ScoreRange>> ownReaders = new LinkedHashMap<>();
    private final Map<InputSlots, List<ScoreRange>> targetReaders = new LinkedHashMap<>();

    SituationSampler(ScoreBounds scoreBounds, SplittableRandom random) {
        this.scoreBounds = scoreBounds;
        this.random = random;
        boolean targeted = scoreBounds.scorer.design().tasks().stream()
                .anyMatch(task -> !task.settings().targets().isEmpty());
        kinds = targeted ? SituationEdits.kinds(scoreBounds.scorer.catalog()) : List.of();
        for (Member member : scoreBounds.members().values()) {
            ScoreRange range = scoreBounds.range(member);
            if (range != null) {
                List<InputSlots> read = range.inverse.inputs();
                (read.stream().anyMatch(slots -> slots.ofTarget) ? targetReaders : ownReaders)
                        .computeIfAbsent(read.get(0), unused -> new ArrayList<>())
                        .add(range);
            }
        }
    }

    /** Returns the situation with every input at its default, and no target. */
    Sample defaults(ProfileGoals profile) {
        BitSet cooling = new BitSet();
        ScoringContext context = context(profile, cooling);
        BlackboardPair pair = new BlackboardPair(context.own(), null);
        scoreBounds.inputs().stream().filter(slots -> !slots.ofTarget).forEach(slots -> slots.reset(pair));
        return new Sample(profile, context, List.of(), cooling);
    }

    /** Draws a situation. Only the last winner may be the current goal, so a goal that never wins gets no momentum. */
    Sample next(ProfileGoals profile, int lastWinner) {
        CompiledDesign design = scoreBounds.scorer.compiled();
        boolean atCriticalPoints = random.nextDouble() < CRITICAL_POINT_CHANCE;
        BitSet cooling = new BitSet();
        ScoringContext context = context(profile, cooling);
        fill(new BlackboardPair(context.own(), null), atCriticalPoints);
        List<String> targetKinds = new ArrayList<>();
        for (int left = kinds.isEmpty() ? 0 : random.nextInt(MAX_TARGETS + 1); left > 0; left--) {
            String kind = kinds.get(random.nextInt(kinds.size()));
            targetKinds.add(kind);
            Blackboard target = context.own().newTarget(design, kind + " " + targetKinds.size(), kind);
            context.own().add(target);
            fill(new BlackboardPair(context.own(), target), atCriticalPoints);
        }
        for (CompiledGoal goal : profile.goals()) {
            if (goal.cooldown() > 0 && random.nextDouble() < COOLING_CHANCE) {
                cooling.set(goal.task());
            } else if (goal.task() == lastWinner && random.nextDouble() < CURRENT_CHANCE) {
                Stream<Blackboard> targets = context.targets().stream().filter(target -> goal.takes(target.kind()));
                context.setCurrent(lastWinner, targets.findFirst().orElse(null));
            }
        }
        return new Sample(profile, context, targetKinds, cooling);
    }

    private ScoringContext context(ProfileGoals profile, BitSet cooling) {
        Blackboard own = Blackboard.ofAgent(scoreBounds.scorer.compiled());
        return new ScoringContext(
                scoreBounds.scorer.profile(profile.index()), own, (task, target) -> cooling.get(task));
    }

    /** Fills the target's blackboard, or the agent's own if the pair has no target. */
    private void fill(BlackboardPair pair, boolean atCriticalPoints) {
        boolean ofTarget = pair.target() != null;
        for (InputSlots slots : scoreBounds.inputs()) {
            if (slots.ofTarget == ofTarget && !slots.input.isTargetKind()) {
                if (random.nextDouble() < DEFAULT_CHANCE) {
                    slots.reset(pair);
                } else {
                    slots.randomize(pair, random);
                }
            }
        }
        if (atCriticalPoints) {
            (ofTarget ? targetReaders : ownReaders)
                    .values()
                    .forEach(readers ->
                            readers.get(random.nextInt(readers.size())).setToCriticalPoint(pair, random));
        }
    }
}
