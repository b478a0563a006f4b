package dev.ponder.former.score;

import dev.ponder.design.Input;
import dev.ponder.design.Place;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled member. The fast path and the explanation run the same formulas. */
sealed interface Term permits ConsiderationTerm, GroupTerm {
    double score(Facts own, @Nullable Facts target);

    /** Returns roughly how dear it is to score, to order it among others. */
    int cost();

    boolean reads(Set<Input> inputs);

    /** Returns a score that it cannot pass while only those inputs change. */
    double atMost(Set<Input> changing, Facts own, @Nullable Facts target);

    /** Scores it and says how, as the member at that place with that weight. */
    Scored explain(Facts own, @Nullable Facts target, Place place, double weight);
}
