package dev.ponder.editor.analysis.fit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.Structure;
import dev.ponder.editor.explain.Scored;
import dev.ponder.editor.explain.Scorer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** All the knobs of a design that its scenarios read. Each is made when it is first asked for, so muted things have none. */
final class Board {
    private static final double WEIGHT_REACH = 14;
    private static final double SHARE_REACH = 4;

    private final Scorer scorer;
    private final List<Knob> knobs = new ArrayList<>();
    private final Map<Place, Knob> weights = new LinkedHashMap<>();
    private final Map<Place, TunedCurve> curves = new LinkedHashMap<>();

    Board(Scorer scorer) {
        this.scorer = scorer;
    }

    Knob goalWeight(int task) {
        double weight = scorer.design().tasks().get(task).appeal().weight();
        return weight(
                new Place(Section.TASK, task),
                weight > 0 ? new Scale.Ratio(weight, WEIGHT_REACH) : new Scale.FromNothing(usualWeight()));
    }

    Knob memberWeight(Scored member) {
        return weight(member.place(), new Scale.Ratio(member.weight(), SHARE_REACH));
    }

    TunedCurve curve(Scored.Leaf leaf) {
        return curves.computeIfAbsent(Structure.resolve(scorer.catalog(), leaf.place()), place -> {
            TunedCurve curve = new TunedCurve(scorer, place, (Consideration)
                    requireNonNull(scorer.design().member(place)));
            knobs.addAll(curve.knobs());
            return curve;
        });
    }

    /** Returns whether the curve at the knob's place, if there is one, is still valid and runs as it did. */
    boolean isSound(Knob knob) {
        TunedCurve curve = curves.get(knob.place);
        return curve == null || curve.isSound();
    }

    boolean hasAny(Predicate<Knob> wanted) {
        return knobs.stream().anyMatch(wanted);
    }

    List<Knob> moved() {
        return knobs.stream().filter(Knob::hasMoved).toList();
    }

    double cost() {
        return knobs.stream().mapToDouble(Knob::cost).sum();
    }

    double[] setting() {
        return knobs.stream().mapToDouble(Knob::value).toArray();
    }

    void restore(double[] setting) {
        for (int i = 0; i < setting.length; i++) {
            knobs.get(i).set(setting[i]);
        }
    }

    void reset() {
        knobs.forEach(Knob::reset);
    }

    /** Returns the design with the knobs as they stand. */
    Design design() {
        Design design = scorer.design();
        for (Knob knob : moved()) {
            design = Structure.replace(design, knob.place, tuned(requireNonNull(design.at(knob.place)), knob));
        }
        return design;
    }

    private Named tuned(Named old, Knob knob) {
        if (!knob.isWeight()) {
            return ((Consideration) old)
                    .withCurve(requireNonNull(curves.get(knob.place)).written());
        }
        return old instanceof Task task
                ? task.withAppeal(task.appeal().withWeight(knob.value()))
                : ((Member) old).withWeight(knob.value());
    }

    private Knob weight(Place place, Scale scale) {
        return weights.computeIfAbsent(place, unused -> {
            Knob knob = new Knob(place, "weight", List.of("weight"), scale);
            knobs.add(knob);
            return knob;
        });
    }

    private double usualWeight() {
        return scorer.design().tasks().stream()
                .filter(Task::isGoal)
                .mapToDouble(task -> task.appeal().weight())
                .filter(weight -> weight > 0)
                .min()
                .orElse(1);
    }
}
