package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Section;
import dev.ponder.program.Combiner;
import dev.ponder.program.InputType;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the curves and weights that make no difference to any score. */
final class NoEffectCheck {
    /** A curve that varies by less than this share of its height counts as flat. */
    private static final double FLAT = 0.001;

    private NoEffectCheck() {}

    static List<Finding> in(ScoreBounds scoreBounds) {
        Catalog catalog = scoreBounds.scorer.catalog();
        Set<Place> faulty =
                scoreBounds.scorer.check().errors().stream().map(Problem::place).collect(Collectors.toSet());
        Predicate<String> isFaultyInput =
                name -> faulty.contains(new Place(Section.INPUT, catalog.indexOf(Section.INPUT, name)));
        List<Finding> findings = new ArrayList<>();
        scoreBounds.members().forEach((place, member) -> {
            if (faulty.contains(place)) {
                return;
            }
            ScoreRange range = scoreBounds.range(member);
            if (member instanceof Consideration consideration
                    && range != null
                    && isFlat(range)
                    && consideration.expression().inputs().stream().noneMatch(isFaultyInput)) {
                findings.add(Finding.warning(place, flatMessage(consideration, range)));
            }
            String ignored = member.weight() == 1 ? null : whyIgnored(catalog.design(), place);
            if (ignored != null) {
                findings.add(Finding.warning(
                        place, "its weight of " + Rounding.brief(member.weight()) + " is ignored" + ignored));
            }
        });
        return findings;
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

    private static String flatMessage(Consideration consideration, ScoreRange range) {
        String at = "its curve is flat at " + Rounding.brief(Math.rint(range.highest() * 1000) / 1000);
        String value = consideration.expression().label();
        if (!range.input.type().hasRange()) {
            return at + " for every value of " + value + "; score them differently, or remove it";
        }
        String ends = Rounding.brief(range.inputRange.min()) + " to " + range.inputRange.show(range.inputRange.max());
        boolean noHeight = range.curve.low() == range.curve.high();
        String advice = noHeight ? "set its low and high apart" : "move the curve, or widen the range";
        return at + " over the range of " + value + ", " + ends + "; " + advice;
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
