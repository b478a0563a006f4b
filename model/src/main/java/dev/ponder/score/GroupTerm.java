package dev.ponder.score;

import dev.ponder.design.Combiner;
import dev.ponder.design.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled group, with its muted members gone. */
final class GroupTerm implements Term {
    /** A member, and where and with what weight it stands in this group. */
    record Part(Term term, Place place, double weight) {}

    private final String name;
    private final Combiner combiner;
    private final boolean hasVeto;
    private final Part[] parts;
    // The parts again, laid out for the fast path.
    private final Term[] terms;
    private final double[] weights;

    private final double allWeights;

    GroupTerm(String name, Combiner combiner, List<Part> parts) {
        this.name = name;
        this.combiner = combiner;
        this.parts = parts.toArray(Part[]::new);
        terms = parts.stream().map(Part::term).toArray(Term[]::new);
        weights = parts.stream().mapToDouble(Part::weight).toArray();
        hasVeto = combiner.hasVeto();

        allWeights = parts.stream().mapToDouble(Part::weight).reduce(0, Double::sum);
    }

    @Override
    public double score(Facts own, @Nullable Facts target) {
        return scoreUnlessBelow(0, own, target);
    }

    /** Returns its score, or 0 as soon as that is sure to be below the floor. */
    double scoreUnlessBelow(double floor, Facts own, @Nullable Facts target) {
        // A geometric mean rises again when its root is taken.
        double least = combiner == Combiner.GEOMETRIC ? 0 : floor;

        double total = combiner.start();
        for (int i = 0; i < terms.length; i++) {
            double score =
                    terms[i] instanceof ConsiderationTerm leaf ? leaf.score(own, target) : terms[i].score(own, target);
            total = combiner.add(total, score, weights[i], terms.length);
            if (hasVeto && (total == 0 || total < least)) {
                return 0;
            }
        }
        return combiner.finish(total, allWeights, terms.length);
    }

    @Override
    public Scored.Branch explain(Facts own, @Nullable Facts target, Place place, double weight) {
        List<Scored> members = new ArrayList<>(parts.length);
        double total = combiner.start();
        for (Part part : parts) {
            Scored member = part.term().explain(own, target, part.place(), part.weight());
            total = combiner.add(total, member.score(), part.weight(), parts.length);
            members.add(member);
        }
        members.sort(Comparator.comparingDouble(member -> -Ranking.rounded(member.score())));
        return new Scored.Branch(
                name,
                place,
                combiner.finish(total, allWeights, parts.length),
                weight,
                combiner,
                Collections.unmodifiableList(members));
    }
}
