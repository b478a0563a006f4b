package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Section;
import dev.ponder.program.Combiner;
import dev.ponder.program.InputType;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the curves and weights that make no difference to any score. */
final class NoEffectCheck {
    /** A curve that varies by less than this share of its height counts as flat. */
    private static final double FLAT = 0.001;

    private final Catalog real;
    private final ScoreBounds scoreBounds;
    private final Catalog free;
    private final Set<Place> faulty;

    private NoEffectCheck(Catalog real, ScoreBounds scoreBounds) {
        this.real = real;
        this.scoreBounds = scoreBounds;
        free = scoreBounds.scorer.catalog();
        faulty =
                scoreBounds.scorer.check().errors().stream().map(Problem::place).collect(Collectors.toSet());
    }

    /** Takes the design's own catalog, and the bounds of its {@link FreeInputs}. */
    static List<Finding> in(Catalog catalog, ScoreBounds scoreBounds) {
        return new NoEffectCheck(catalog, scoreBounds).findings();
    }

    private List<Finding> findings() {
        Design design = free.design();
        List<Finding> ofOverrides = new ArrayList<>();
        Set<Place> replacedCurves = new HashSet<>();
        for (int i = 0; i < design.profiles().size(); i++) {
            Place profile = new Place(Section.PROFILE, i);
            for (ProfileOverride override : design.profiles().get(i).overrides()) {
                Place place = OverrideTarget.of(free, override).place();
                if (place != null && override.curve() != null) {
                    replacedCurves.add(place);
                }
                String ignored = place == null || place.path().isEmpty()
                        ? null
                        : whyIgnored(place, requireNonNullElse(override.weight(), 1.0));
                if (ignored != null) {
                    ofOverrides.add(Finding.warning(
                            profile, "overrides: " + design.describe(requireNonNull(place)) + ": " + ignored));
                }
            }
        }
        List<Finding> findings = new ArrayList<>();
        scoreBounds.members().forEach((place, member) -> {
            if (!faulty.contains(place)) {
                // A flat curve may be there for profiles to replace.
                Stream.of(replacedCurves.contains(place) ? null : whyFlat(member), whyIgnored(place, member.weight()))
                        .filter(Objects::nonNull)
                        .forEach(message -> findings.add(Finding.warning(place, message)));
            }
        });
        findings.addAll(ofOverrides);
        return findings;
    }

    private @Nullable String whyFlat(Member member) {
        if (member instanceof Group group
                && group.curve() != null
                && !group.members().isEmpty()) {
            Curve curve = group.curve();
            DoubleSummaryStatistics scores = ScoreBounds.scores(curve, 0, 1);
            return scores.getMax() - scores.getMin() <= FLAT * Math.abs(curve.high() - curve.low())
                    ? flatAt(scores.getMax())
                            + " from 0 to 1, where its members' score lies; move the curve, or remove it"
                    : null;
        }
        ScoreRange range = scoreBounds.range(member);
        if (range == null
                || !(member instanceof Consideration consideration)
                || consideration.expression().inputs().stream()
                        .anyMatch(
                                name -> faulty.contains(new Place(Section.INPUT, free.indexOf(Section.INPUT, name))))) {
            return null;
        }
        if (range.input.isDerived()) {
            return "its score never changes, as %s is always %s while the inputs behind it stay within their ranges"
                    .formatted(range.input.name(), range.input.formula());
        }
        return isFlat(range) ? flatMessage(consideration, range) : null;
    }

    private static String flatAt(double score) {
        return "its curve is flat at " + Rounding.brief(Math.rint(score * 1000) / 1000);
    }

    private static boolean isFlat(ScoreRange range) {
        Input input = range.input;
        double height = Math.abs(range.curve.high() - range.curve.low());
        boolean table = range.curve.shape() instanceof Table;
        boolean onlyAsksIfKnown =
                (table || height == 0) && range.highest() > 0 && (range.isUnknownByDefault() || input.isTargetKind());
        boolean hasOneValue =
                input.type() == InputType.CHOICE && input.options().size() < 2;
        return !onlyAsksIfKnown && !hasOneValue && range.span() <= (table ? 0 : FLAT * height);
    }

    private String flatMessage(Consideration consideration, ScoreRange range) {
        String at = flatAt(range.highest());
        String value = consideration.expression().label();
        if (!range.input.type().hasRange()) {
            return at + " for every value of " + value + "; score them differently, or remove it";
        }
        String ends = Rounding.brief(range.inputRange.min()) + " to " + range.inputRange.show(range.inputRange.max());
        boolean noHeight = range.curve.low() == range.curve.high();
        if (real.readsDerived(consideration.expression())) {
            return at + " for all that " + value + " can come to; "
                    + (noHeight
                            ? "set its low and high apart"
                            : "move the curve, or widen the ranges of the inputs behind it");
        }
        String advice = noHeight ? "set its low and high apart" : "move the curve, or widen the range";
        return at + " over the range of " + value + ", " + ends + "; " + advice;
    }

    private @Nullable String whyIgnored(Place place, double weight) {
        String why = weight == 1 ? null : whyIgnored(free.design(), place);
        return why == null ? null : "its weight of " + Rounding.brief(weight) + " is ignored" + why;
    }

    private static @Nullable String whyIgnored(Design design, Place place) {
        if (place.path().isEmpty()) {
            return place.section() == Section.SHARED
                    ? " here; set it on each use, within a mean or a sum"
                    : " on its score group; set the weight of the goal itself";
        }
        Combiner combiner = ((Group) requireNonNull(design.member(place.parent()))).combiner();
        return combiner.usesWeights()
                ? null
                : " by the combiner " + combiner.word() + "; set it back to 1, or combine by mean or sum";
    }
}
