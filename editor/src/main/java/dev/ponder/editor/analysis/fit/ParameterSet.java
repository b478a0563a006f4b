package dev.ponder.editor.analysis.fit;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.Expression;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * All the tunable parameters that a design's scenarios read. Each is made on first use, so muted entries have none. A place has
 * one set for each profile that overrides it.
 */
final class ParameterSet {
    private static final double MAX_GOAL_WEIGHT_STEPS = 14;
    private static final double MAX_MEMBER_WEIGHT_STEPS = 4;

    private final Scorer scorer;
    private final FitScope scope;
    private final List<FitParameter> parameters = new ArrayList<>();
    private final Map<ParameterSite, FitParameter> weights = new LinkedHashMap<>();
    private final Map<ParameterSite, TunedCurve> curves = new LinkedHashMap<>();
    private final Map<InputExpression, Expression> expressions = new HashMap<>();
    private final Set<ParameterSite> overridden = new HashSet<>();
    private final Set<ParameterSite> inScope = new HashSet<>();

    ParameterSet(Scorer scorer, FitScope scope) {
        this.scorer = scorer;
        this.scope = scope;
        List<Profile> profiles = scorer.design().profiles();
        for (int i = 0; i < profiles.size(); i++) {
            for (ProfileOverride override : profiles.get(i).overrides()) {
                Place place = OverrideTarget.of(scorer.catalog(), override).place();
                for (OverrideKey key : OverrideKey.of(override)) {
                    if (place != null) {
                        overridden.add(new ParameterSite(i, place, key));
                    }
                }
            }
        }
    }

    FitParameter goalWeight(AgentProfile profile, CompiledGoal goal) {
        return weight(
                site(profile, new Place(Section.TASK, goal.task()), OverrideKey.WEIGHT),
                goal.weight() > 0
                        ? ParameterScale.ratio(goal.weight(), MAX_GOAL_WEIGHT_STEPS)
                        : ParameterScale.fromZero(lowestWeight()));
    }

    FitParameter memberWeight(AgentProfile profile, ScoreBreakdown member) {
        return weight(
                site(profile, member.place(), OverrideKey.WEIGHT),
                ParameterScale.ratio(member.weight(), MAX_MEMBER_WEIGHT_STEPS));
    }

    /** Takes a consideration, or a group that has a curve. */
    TunedCurve curve(AgentProfile profile, ScoreBreakdown member) {
        Place place = StructureEdits.resolve(scorer.catalog(), member.place());
        return curves.computeIfAbsent(site(profile, place, OverrideKey.CURVE), site -> {
            TunedCurve curve = new TunedCurve(scorer.catalog(profile), site);
            parameters.addAll(curve.parameters());
            return curve;
        });
    }

    /** Returns what a consideration reads. */
    Expression expression(ScoreBreakdown.Leaf leaf) {
        Member written = requireNonNull(scorer.design().member(leaf.place()));
        return expressions.computeIfAbsent(
                ((Consideration) scorer.catalog().resolve(written)).expression(), scorer::expression);
    }

    /** Returns whether the fit can write it, whatever place it is limited to. */
    boolean isInScope(FitParameter parameter) {
        return inScope.contains(parameter.site);
    }

    /** Says whose the numbers are that have moved, but that the fit cannot write. */
    String movedOutOfScope() {
        return moved().stream()
                .map(parameter -> parameter.site.owner())
                .filter(owner -> owner != scope.profile())
                .findFirst()
                .map(owner -> "numbers that the profile "
                        + Names.quoted(scorer.design().profiles().get(owner).name())
                        + " overrides; fit within that profile")
                .orElse("numbers that a profile cannot override");
    }

    /** Returns whether the parameter's curve, if it has one, is still valid and keeps its shape. */
    boolean isValid(FitParameter parameter) {
        TunedCurve curve = curves.get(parameter.site);
        return curve == null || curve.isValid();
    }

    boolean hasAny(Predicate<FitParameter> wanted) {
        return parameters.stream().anyMatch(wanted);
    }

    List<FitParameter> moved() {
        return parameters.stream().filter(FitParameter::hasMoved).toList();
    }

    double cost() {
        return parameters.stream().mapToDouble(FitParameter::cost).sum();
    }

    double[] values() {
        return parameters.stream().mapToDouble(FitParameter::value).toArray();
    }

    void restore(double[] values) {
        for (int i = 0; i < values.length; i++) {
            parameters.get(i).set(values[i]);
        }
    }

    void reset() {
        parameters.forEach(FitParameter::reset);
    }

    /** Returns the design with the parameters' present values. Only those in scope may have moved. */
    Design design() {
        Design tuned = scope.variant(scorer.design());
        for (FitParameter parameter : moved()) {
            tuned = tuned.replace(parameter.site.place(), tuned(tuned, parameter));
        }
        return OverrideEdits.record(scorer.design(), scope.profile(), tuned);
    }

    private Named tuned(Design design, FitParameter parameter) {
        Member old = requireNonNull(design.member(parameter.site.place()));
        if (!parameter.isWeight()) {
            Curve curve = requireNonNull(curves.get(parameter.site)).written();
            return old instanceof Group group ? group.withCurve(curve) : ((Consideration) old).withCurve(curve);
        }
        return design.at(parameter.site.place()) instanceof Task task
                ? task.withSettings(task.settings().withWeight(parameter.value()))
                : old.withWeight(parameter.value());
    }

    /** The number that a profile scores with is that of the nearest of its bases to override it, or to be the one that is fitted. */
    private ParameterSite site(AgentProfile profile, Place place, OverrideKey key) {
        ParameterSite site = FitScope.lineage(scorer.catalog(), profile.source().index()).stream()
                .map(owner -> new ParameterSite(owner, place, key))
                .filter(it -> it.owner() == scope.profile() || overridden.contains(it))
                .findFirst()
                .orElseGet(() -> new ParameterSite(Scorer.NO_PROFILE, place, key));
        if (site.owner() == scope.profile() && (!scope.isOfProfile() || canOverride(site))) {
            inScope.add(site);
        }
        return site;
    }

    private boolean canOverride(ParameterSite site) {
        return OverrideKey.at(scorer.design(), site.place()).contains(site.key())
                && OverrideEdits.whyNot(scorer.catalog(), site.place()) == null;
    }

    private FitParameter weight(ParameterSite site, ParameterScale scale) {
        return weights.computeIfAbsent(site, unused -> {
            FitParameter parameter = new FitParameter(site, "weight", List.of("weight"), scale);
            parameters.add(parameter);
            return parameter;
        });
    }

    private double lowestWeight() {
        return scorer.design().tasks().stream()
                .filter(Task::isGoal)
                .mapToDouble(task -> task.settings().weight())
                .filter(weight -> weight > 0)
                .min()
                .orElse(1);
    }
}
