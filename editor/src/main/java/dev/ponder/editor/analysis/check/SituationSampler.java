package dev.ponder.editor.analysis.check;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.RuleInputs;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.Defaults;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.State;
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
    /** If a formula goes over the targets, some situations have up to this many. */
    private static final int MAX_CROWD = 10;

    private static final double CROWD_CHANCE = 0.25;
    private static final double TAKEN_CHANCE = 0.2;
    private static final double TRAIT_CHANCE = 0.3;
    /** With many traits, the chance of each falls so that an agent has about this many. */
    private static final double MEAN_TRAITS = 2;

    private static final double DEFAULT_CHANCE = 0.1;
    private static final double CRITICAL_POINT_CHANCE = 0.25;
    private static final double COOLING_CHANCE = 0.25;
    private static final double CURRENT_CHANCE = 0.3;

    private final Scorer scorer;
    private final List<InputSlots> inputs;
    /** The indexes of the inputs that a scenario or an effect sets. */
    private final BitSet changing = new BitSet();

    private final boolean aggregates;
    private final SplittableRandom random;
    private final List<String> kinds;
    private final Map<InputSlots, List<ScoreRange>> ownReaders = new LinkedHashMap<>();
    private final Map<InputSlots, List<ScoreRange>> targetReaders = new LinkedHashMap<>();

    SituationSampler(ScoreBounds scoreBounds, SplittableRandom random) {
        scorer = scoreBounds.scorer;
        this.random = random;
        inputs = scoreBounds.inputs().stream()
                .filter(slots -> !slots.input.isDerived())
                .toList();
        aggregates = scorer.compilation().values().stream().anyMatch(Expression::readsAllTargets);
        boolean targeted = scorer.design().tasks().stream()
                .anyMatch(task -> !task.settings().targets().isEmpty());
        kinds = targeted || aggregates ? SituationEdits.kinds(scorer.catalog()) : List.of();
        findChanging();
        for (Member member : scoreBounds.members().values()) {
            ScoreRange range = scoreBounds.range(member);
            if (range != null && range.inverse.inputs().stream().noneMatch(slots -> slots.input.isDerived())) {
                List<InputSlots> read = range.inverse.inputs();
                (read.stream().anyMatch(slots -> slots.ofTarget) ? targetReaders : ownReaders)
                        .computeIfAbsent(read.get(0), unused -> new ArrayList<>())
                        .add(range);
            }
        }
    }

    /** Returns the situation with every input at its default, and no target or trait. */
    SituationSample defaults(int profile) {
        BitSet cooling = new BitSet();
        ScoringContext context = context(scorer.profile(profile), cooling);
        BlackboardPair pair = new BlackboardPair(context.own(), null);
        inputs.stream().filter(slots -> !slots.ofTarget).forEach(slots -> slots.reset(pair));
        restore(context.own(), context.profile().source().defaults(), 1);
        return new SituationSample(context, List.of(), cooling);
    }

    /** Draws a situation. Only the last winner may be the current goal, so a goal that never wins gets no momentum. */
    SituationSample next(int profile, int lastWinner) {
        CompiledDesign design = scorer.compiled();
        boolean atCriticalPoints = random.nextDouble() < CRITICAL_POINT_CHANCE;
        BitSet cooling = new BitSet();
        ScoringContext context = context(withTraits(scorer.profile(profile)), cooling);
        fill(new BlackboardPair(context.own(), null), atCriticalPoints);
        restore(context.own(), context.profile().source().defaults(), DEFAULT_CHANCE);
        List<String> targetKinds = new ArrayList<>();
        int most = aggregates && random.nextDouble() < CROWD_CHANCE ? MAX_CROWD : MAX_TARGETS;
        for (int left = kinds.isEmpty() ? 0 : random.nextInt(most + 1); left > 0; left--) {
            String kind = kinds.get(random.nextInt(kinds.size()));
            targetKinds.add(kind);
            Blackboard target = context.own().newTarget(design, kind + " " + targetKinds.size(), kind);
            context.own().add(target);
            fill(new BlackboardPair(context.own(), target), atCriticalPoints);
            restore(
                    target,
                    target.kind() < 0 ? Defaults.NONE : design.kinds()[target.kind()].defaults(),
                    DEFAULT_CHANCE);
            target.setTaken(scorer.catalog().reads("taken") && random.nextDouble() < TAKEN_CHANCE);
        }
        for (CompiledGoal goal : context.profile().goals()) {
            if (goal.score() != null && goal.cooldown() > 0 && random.nextDouble() < COOLING_CHANCE) {
                cooling.set(goal.task());
            } else if (goal.task() == lastWinner && random.nextDouble() < CURRENT_CHANCE) {
                Stream<Blackboard> targets = context.targets().stream().filter(target -> goal.takes(target.kind()));
                context.setCurrent(lastWinner, targets.findFirst().orElse(null));
            }
        }
        return new SituationSample(context, targetKinds, cooling);
    }

    private void findChanging() {
        Catalog catalog = scorer.catalog();
        Stream<Input> inScenarios = scorer.design().scenarios().stream()
                .map(Scenario::written)
                .flatMap(situation -> Stream.concat(
                        inputsIn(situation.state(), false),
                        situation.targets().stream().flatMap(target -> inputsIn(target.state(), true))));
        Stream<String> inEffects = scorer.design().tasks().stream().flatMap(RuleInputs::changedByEffects);
        Stream.concat(inScenarios.map(Input::name), inEffects)
                .mapToInt(name -> catalog.indexOf(Section.INPUT, name))
                .filter(index -> index >= 0)
                .forEach(changing::set);
    }

    private Stream<Input> inputsIn(State state, boolean ofTarget) {
        return state.values().keySet().stream()
                .flatMap(key -> Stream.ofNullable(scorer.catalog().stateInput(key, ofTarget)));
    }

    /** Puts back what a profile or a kind gives. It is a constant, unless it is known to change: then it has only that chance. */
    private void restore(Blackboard blackboard, Defaults defaults, double chance) {
        for (int i = 0; i < defaults.inputs().length; i++) {
            if (!changing.get(defaults.inputs()[i].index()) || random.nextDouble() < chance) {
                blackboard.set(defaults.inputs()[i], defaults.numbers()[i]);
            }
        }
    }

    private AgentProfile withTraits(AgentProfile plain) {
        int count = scorer.compiled().traits().length;
        BitSet traits = new BitSet();
        for (int trait = 0; trait < count; trait++) {
            traits.set(trait, random.nextDouble() < Math.min(TRAIT_CHANCE, MEAN_TRAITS / count));
        }
        // The scorer would keep each of these sets for as long as the design is open.
        return traits.isEmpty() ? plain : scorer.compiled().resolve(plain.source(), traits);
    }

    private ScoringContext context(AgentProfile profile, BitSet cooling) {
        return new ScoringContext(profile, Blackboard.ofAgent(scorer.compiled()), (task, target) -> cooling.get(task));
    }

    /** Fills the target's blackboard, or the agent's own if the pair has no target. */
    private void fill(BlackboardPair pair, boolean atCriticalPoints) {
        boolean ofTarget = pair.target() != null;
        for (InputSlots slots : inputs) {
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
