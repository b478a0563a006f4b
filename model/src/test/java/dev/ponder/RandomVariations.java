package dev.ponder;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.FormulaType;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Scenario;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.design.Trait;
import dev.ponder.program.CurveType;
import dev.ponder.program.InputType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Adds to a design what format 2 has: derived inputs, kinds, claims, group curves, bases, overrides, traits and folders. */
record RandomVariations(Dice dice) {
    Design addTo(Design plain) {
        Design design = plain.withInputs(withDerived(plain.inputs()));
        design = design.withTasks(
                design.tasks().stream().map(varying(design.inputs())).toList());
        List<String> goals = new Catalog(design).goalNames();
        RandomSituations values = new RandomSituations(dice, design);
        design = design.withKinds(dice.some(RandomSituations.KINDS).stream()
                        .map(name -> new TargetKind(name, dice.note(), values.state(true), dice.between(1, 3)))
                        .toList())
                .withTraits(dice.several(
                        1, 3, () -> new Trait(dice.name(), dice.note(), dice.some(goals), multipliers(goals))));
        List<Profile> profiles = new ArrayList<>(design.profiles());
        for (int left = dice.between(1, 3); left > 0; left--) {
            profiles.add(
                    profile(design, dice.oneIn(4) ? null : dice.pick(profiles).name())
                            .withState(values.state(false)));
        }
        design = design.withProfiles(profiles);
        List<Scenario> scenarios = new ArrayList<>(design.scenarios());
        for (int left = dice.between(1, 2); left > 0; left--) {
            scenarios.add(new Scenario(dice.name(), new RandomSituations(dice, design).situation())
                    .withFolder(folder())
                    .withBase(dice.pick(scenarios).name())
                    .withCleared(Set.copyOf(dice.some(List.of(Scenario.Key.values())))));
        }
        return design.withScenarios(scenarios);
    }

    private List<Input> withDerived(List<Input> given) {
        List<Input> inputs = new ArrayList<>(given);
        Set<Input> ofGoalTarget = new HashSet<>();
        for (int left = dice.between(3, 7); left > 0; left--) {
            boolean perTarget = dice.oneIn(2);
            InputType type =
                    dice.pick(List.of(InputType.NUMBER, InputType.NUMBER, InputType.BOOLEAN, InputType.VECTOR));
            Input input = new Input(
                            (perTarget ? Input.TARGET_PREFIX : "") + dice.name().strip(), type)
                    .withSize(dice.between(2, 3))
                    .withMin(-10)
                    .withMax(10)
                    .withFolder(folder());
            String formula = new RandomFormulas(dice, inputs, ofGoalTarget, perTarget)
                    .of(FormulaType.of(input), dice.between(1, 3));
            inputs.add(input.withFormula(formula));
            if (perTarget && (formula.contains("goalTarget.") || !ofGoalTarget.isEmpty())) {
                ofGoalTarget.add(inputs.get(inputs.size() - 1));
            }
        }
        return inputs;
    }

    private UnaryOperator<Task> varying(List<Input> inputs) {
        return task -> {
            if (!task.isGoal()) {
                return task;
            }
            boolean targeted = !task.settings().targets().isEmpty();
            List<Input> derived = inputs.stream()
                    .filter(input -> input.isDerived() && (targeted || !input.belongsToTarget()))
                    .toList();
            List<Member> members = new ArrayList<>(task.score().members());
            if (!derived.isEmpty()) {
                members.addAll(dice.several(1, 2, new RandomScoring(dice, derived, List.of())::consideration));
            }
            members.replaceAll(member -> member instanceof Group group ? curved(group) : member);
            return task.withScore(curved(task.score()).withMembers(members))
                    .withSettings(task.settings().withClaim(targeted && dice.oneIn(2)))
                    .withFolder(folder())
                    .withColor(dice.oneIn(4) ? "#e4572e" : "");
        };
    }

    private Group curved(Group group) {
        return dice.oneIn(3) ? group.withCurve(groupCurve()) : group;
    }

    private Curve groupCurve() {
        return new Curve(Parametric.of(CurveType.POWER, 0, 1, dice.between(1, 6) / 2.0), dice.score(), dice.score());
    }

    private Profile profile(Design design, String base) {
        Catalog catalog = new Catalog(design);
        return new Profile(dice.name())
                .withBase(base)
                .withTasks(dice.oneIn(3) ? dice.some(catalog.goalNames()) : null)
                .withVariety(dice.oneIn(3) ? dice.score() : null)
                .withMultipliers(multipliers(catalog.goalNames()))
                .withOverrides(dice.several(1, 4, () -> override(catalog)).stream()
                        .filter(override -> OverrideTarget.of(catalog, override).mistake() == null)
                        .toList());
    }

    private ProfileOverride override(Catalog catalog) {
        boolean shared = dice.oneIn(3);
        Member member = shared ? dice.pick(catalog.design().shared()) : null;
        ProfileOverride override = shared
                ? ProfileOverride.NONE.withUse(dice.respelled(member.name()))
                : ProfileOverride.NONE.withTask(dice.respelled(dice.pick(catalog.goalNames())));
        member = shared ? member : catalog.task(override.task()).score();
        List<String> path = new ArrayList<>();
        while (member instanceof Group group && !group.members().isEmpty() && !dice.oneIn(3)) {
            member = dice.pick(group.members());
            path.add(member.label());
        }
        if (!shared && path.isEmpty()) {
            return override.withWeight(dice.positive())
                    .withPriority(dice.oneIn(3) ? dice.between(-1, 2) : null)
                    .withMinScore(dice.oneIn(3) ? dice.score() : null)
                    .withMomentum(dice.oneIn(3) ? dice.score() : null)
                    .withCooldown(dice.oneIn(3) ? dice.positive() : null)
                    .withRetry(dice.oneIn(3) ? dice.positive() : null);
        }
        Curve curve = member instanceof Consideration consideration
                ? new RandomScoring(dice, List.of(), List.of())
                        .curve(catalog.input(consideration.expression().input()))
                : member instanceof Group ? groupCurve() : null;
        return override.withMember(path)
                .withCurve(curve)
                .withWeight(path.isEmpty() || dice.oneIn(2) ? null : dice.positive())
                .withMuted(dice.oneIn(3) ? !member.muted() : null);
    }

    private Map<String, Double> multipliers(List<String> goals) {
        Map<String, Double> multipliers = new LinkedHashMap<>();
        dice.some(goals).forEach(goal -> multipliers.put(dice.respelled(goal), dice.between(0, 8) / 4.0));
        return multipliers;
    }

    private String folder() {
        return dice.oneIn(4) ? "Combat/Melee" : "";
    }
}
