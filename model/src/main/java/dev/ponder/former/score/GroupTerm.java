package dev.ponder.former.score;

import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.program.Combiner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A compiled group, with its muted members gone. */
final class GroupTerm implements Term {
    /** A member, and where and with what weight it stands in this group. */
    record Part(Term term, Place place, double weight) {}

    // A member's cells hold its weight, the slot of its input or one of these two, and its curve.
    private static final int STRIDE = 2;

    private final String name;
    private final Combiner combiner;
    private final boolean hasVeto;
    private final List<Part> parts;
    private final double allWeights;
    private final int cost;

    // Cheap members are combined first, so that a goal which cannot win is often dropped before the dear ones are
    // asked.
    private final int[] order;
    private final Term[] terms;
    private final long[] cells;

    GroupTerm(String name, Combiner combiner, List<Part> parts) {
        this.name = name;
        this.combiner = combiner;
        this.parts = List.copyOf(parts);
        hasVeto = combiner.hasVeto();
        allWeights = parts.stream().mapToDouble(Part::weight).reduce(0, Double::sum);
        order = IntStream.range(0, parts.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> parts.get(i).term().cost()))
                .mapToInt(i -> i)
                .toArray();
        terms = new Term[order.length];
        cells = new long[STRIDE * order.length];
        for (int i = 0; i < order.length; i++) {
            terms[i] = parts.get(order[i]).term();
            cells[STRIDE * i] = Double.doubleToRawLongBits(parts.get(order[i]).weight());
        }
        cost = terms.length == 0 ? 0 : terms[terms.length - 1].cost() + 1;
    }

    @Override
    public int cost() {
        return cost;
    }

    @Override
    public boolean reads(Set<Input> inputs) {
        return Arrays.stream(terms).anyMatch(term -> term.reads(inputs));
    }

    @Override
    public double atMost(Set<Input> changing, Facts own, @Nullable Facts target) {
        double total = combiner.start();
        for (int position : order) {
            Part part = parts.get(position);
            total = combiner.add(total, part.term().atMost(changing, own, target), part.weight(), order.length);
        }
        return combiner.finish(total, allWeights, order.length);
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
        int members = cells.length / STRIDE;
        for (int i = 0; i < members; i++) {
            total = combiner.add(total, scoreOf(i, own, target), Double.longBitsToDouble(cells[STRIDE * i]), members);
            if (hasVeto && (total == 0 || total < least)) {
                return 0;
            }
        }
        return combiner.finish(total, allWeights, members);
    }

    @Override
    public Scored.Branch explain(Facts own, @Nullable Facts target, Place place, double weight) {
        List<Scored> members = new ArrayList<>(parts.size());
        for (Part part : parts) {
            members.add(part.term().explain(own, target, part.place(), part.weight()));
        }
        double total = combiner.start();
        for (int position : order) {
            Scored member = members.get(position);
            total = combiner.add(total, member.score(), member.weight(), order.length);
        }
        members.sort((one, other) -> Ranking.compareRounded(other.score(), one.score()));
        return new Scored.Branch(
                name,
                place,
                combiner.finish(total, allWeights, order.length),
                weight,
                combiner,
                Collections.unmodifiableList(members));
    }

    private double scoreOf(int member, Facts own, @Nullable Facts target) {
        return terms[member].score(own, target);
    }
}
