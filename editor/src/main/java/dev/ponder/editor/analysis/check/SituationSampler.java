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
import java.util.stream.IntStream;

/** Draws situations: mostly anywhere within the inputs' ranges, and often just where the curves do something. */
final class SituationSampler {
    private static final int MAX_TARGETS = 3;
    private static final double AT_DEFAULT = 0.1;
    private static final double AT_LANDMARKS = 0.25;
    private static final double COOLING = 0.25;
    private static final double CARRYING_ON = 0.3;

    /** A situation, in the form that is scored, and the kinds of its targets. */
    record Drawn(ProfileGoals cast, ScoringContext context, List<String> kinds, BitSet cooling) {
        Situation situation(ScoreBounds scoreBounds) {
            List<TargetState> targets = IntStream.range(0, kinds.size())
                    .mapToObj(i -> new TargetState(
                            context.targets().get(i).id(),
                            kinds.get(i),
                            state(scoreBounds, context.targets().get(i), true)))
                    .toList();
            List<Task> tasks = scoreBounds.scorer.design().tasks();
            return new Situation(
                    cast.name(),
                    state(scoreBounds, context.own(), false),
                    targets,
                    null,
                    cooling.stream()
                            .mapToObj(task -> new GoalTarget(tasks.get(task).name(), null))
                            .toList());
        }

        private static State state(ScoreBounds scoreBounds, Blackboard board, boolean ofTarget) {
            Map<String, Value> values = new LinkedHashMap<>();
            for (InputSlots slots : scoreBounds.inputs()) {
                Value value = slots.ofTarget == ofTarget && !slots.input.isTargetKind()
                        ? InputCompiler.decode(scoreBounds.scorer.input(slots.input), board)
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
            ScoreRange response = scoreBounds.response(member);
            if (response != null) {
                List<InputSlots> read = response.inverse.inputs();
                (read.stream().anyMatch(slots -> slots.ofTarget) ? targetReaders : ownReaders)
                        .computeIfAbsent(read.get(0), unused -> new ArrayList<>())
                        .add(response);
            }
        }
    }

    /** Returns the situation with every input at its default, and no target. */
    Drawn usual(ProfileGoals cast) {
        Blackboard own = Blackboard.ofAgent(scoreBounds.scorer.compiled());
        scoreBounds.inputs().stream().filter(slots -> !slots.ofTarget).forEach(slots -> slots.reset(own));
        return new Drawn(
                cast,
                new ScoringContext(scoreBounds.scorer.profile(cast.profile()), own, ScoringContext.Cooldowns.NONE),
                List.of(),
                new BitSet());
    }

    /** Draws one in which the goal that won last may be the current one: a goal that has never won cannot be. */
    Drawn next(ProfileGoals cast, int lastWinner) {
        CompiledDesign design = scoreBounds.scorer.compiled();
        boolean atLandmarks = random.nextDouble() < AT_LANDMARKS;
        BitSet cooling = new BitSet();
        ScoringContext context = new ScoringContext(
                scoreBounds.scorer.profile(cast.profile()),
                Blackboard.ofAgent(design),
                (task, target) -> cooling.get(task));
        fill(new BlackboardPair(context.own(), null), atLandmarks);
        List<String> drawnKinds = new ArrayList<>();
        for (int left = kinds.isEmpty() ? 0 : random.nextInt(MAX_TARGETS + 1); left > 0; left--) {
            String kind = kinds.get(random.nextInt(kinds.size()));
            drawnKinds.add(kind);
            Blackboard target = Blackboard.ofTarget(design, kind + " " + drawnKinds.size(), kind);
            context.targets().add(target);
            fill(new BlackboardPair(context.own(), target), atLandmarks);
        }
        for (CompiledGoal goal : cast.goals()) {
            if (goal.cooldown() > 0 && random.nextDouble() < COOLING) {
                cooling.set(goal.task());
            } else if (goal.task() == lastWinner && random.nextDouble() < CARRYING_ON) {
                context.setCurrent(
                        lastWinner,
                        context.targets().stream()
                                .filter(target -> goal.takes(target.kind()))
                                .findFirst()
                                .orElse(null));
            }
        }
        return new Drawn(cast, context, drawnKinds, cooling);
    }

    /** Fills the target's blackboard, or with none the character's own. */
    private void fill(BlackboardPair pair, boolean atLandmarks) {
        boolean ofTarget = pair.target() != null;
        for (InputSlots slots : scoreBounds.inputs()) {
            if (slots.ofTarget == ofTarget && !slots.input.isTargetKind()) {
                if (random.nextDouble() < AT_DEFAULT) {
                    slots.reset(pair.holding(slots));
                } else {
                    slots.draw(pair.holding(slots), random);
                }
            }
        }
        if (atLandmarks) {
            (ofTarget ? targetReaders : ownReaders)
                    .values()
                    .forEach(readers ->
                            readers.get(random.nextInt(readers.size())).turnToMark(pair, random));
        }
    }
}
