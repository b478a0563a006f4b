package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.Section;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Edits a situation's input values, targets and cooling goals. */
public final class SituationEdits {
    /** The target index that means the character itself. */
    public static final int OWN = -1;

    private SituationEdits() {}

    public static State state(Situation situation, int target) {
        return target == OWN
                ? situation.state()
                : situation.targets().get(target).state();
    }

    public static Situation withValue(Situation situation, int target, Input input, Value value) {
        State state = state(situation, target).with(input.stateName(), value);
        return target == OWN
                ? situation.withState(state)
                : withTarget(situation, target, situation.targets().get(target).withState(state));
    }

    /** Replaces a target; if its id changes, the current and cooling goals follow. */
    public static Situation withTarget(Situation situation, int position, TargetState target) {
        String before = situation.targets().get(position).id();
        List<TargetState> targets = new ArrayList<>(situation.targets());
        targets.set(position, target);
        UnaryOperator<GoalTarget> follow = goalTarget ->
                before.equals(goalTarget.target()) ? new GoalTarget(goalTarget.task(), target.id()) : goalTarget;
        return situation
                .withTargets(targets)
                .withCurrent(situation.current() == null ? null : follow.apply(situation.current()))
                .withCooling(situation.cooling().stream().map(follow).toList());
    }

    /** Adds a target, unless the situation has as many as it can hold. */
    public static Situation withNewTarget(Situation situation, String kind) {
        if (situation.targets().size() >= Situation.MAX_TARGETS) {
            return situation;
        }
        List<TargetState> targets = new ArrayList<>(situation.targets());
        targets.add(new TargetState(
                NewEntries.unusedName(
                        kind, targets.stream().map(TargetState::id).toList()),
                kind,
                State.EMPTY));
        return situation.withTargets(targets);
    }

    public static Situation withoutTarget(Situation situation, int position) {
        List<TargetState> targets = new ArrayList<>(situation.targets());
        String id = targets.remove(position).id();
        GoalTarget current = situation.current();
        return situation
                .withTargets(targets)
                .withCurrent(current != null && id.equals(current.target()) ? null : current)
                .withCooling(situation.cooling().stream()
                        .filter(out -> !id.equals(out.target()))
                        .toList());
    }

    public static Situation withCoolingToggled(Situation situation, GoalTarget goalTarget) {
        List<GoalTarget> cooling = new ArrayList<>(situation.cooling());
        if (!cooling.remove(goalTarget)) {
            cooling.add(goalTarget);
        }
        return situation.withCooling(cooling);
    }

    public static Situation withTrait(Situation situation, String trait, boolean on) {
        List<String> traits = new ArrayList<>(situation.traits());
        traits.removeIf(other -> Names.same(other, trait));
        if (on) {
            traits.add(trait);
        }
        return situation.withTraits(traits);
    }

    public static boolean isTaken(Catalog catalog, TargetState target) {
        return catalog.taken(target).isTrue();
    }

    /** Returns the target kinds that a design mentions, or a placeholder if it has none. */
    public static List<String> kinds(Catalog catalog) {
        return catalog.kinds().isEmpty() ? List.of("thing") : catalog.kinds();
    }

    /** Returns a situation with names spelled as in the design, and without what the design does not read. */
    public static Situation normalised(Situation situation, Catalog catalog) {
        Predicate<GoalTarget> known = goalTarget -> catalog.whyNotAGoal(goalTarget.task()) == null;
        String profile = situation.profile();
        return new Situation(
                profile != null && catalog.indexOf(Section.PROFILE, profile) >= 0 ? profile : null,
                situation.traits().stream()
                        .filter(trait -> catalog.indexOf(Section.TRAIT, trait) >= 0)
                        .toList(),
                normalised(situation.state(), false, catalog),
                situation.targets().stream()
                        .map(target -> target.withState(normalised(target.state(), true, catalog))
                                .withTaken(
                                        target.taken() != null && catalog.reads("taken")
                                                ? new Value.Flag(isTaken(catalog, target))
                                                : null)
                                .withGone(catalog.gone(target).isTrue() ? InputCondition.TRUE : null))
                        .toList(),
                situation.current() != null && known.test(situation.current()) ? situation.current() : null,
                situation.cooling().stream()
                        .filter(cooling -> catalog.canCool(cooling.task()))
                        .toList());
    }

    private static State normalised(State state, boolean ofTarget, Catalog catalog) {
        Map<String, Value> values = new LinkedHashMap<>();
        state.values().forEach((key, value) -> {
            Input input = catalog.stateInput(key, ofTarget);
            if (input != null && !input.isDerived()) {
                values.put(input.stateName(), input.interpret(value).value());
            }
        });
        return new State(values);
    }
}
