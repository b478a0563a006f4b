package dev.ponder.editor.explain;

import dev.ponder.design.Place;
import dev.ponder.program.Combiner;
import dev.ponder.situation.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a consideration or a group got its score. */
public sealed interface ScoreBreakdown {
    String name();

    /** Returns where it is written; for a use, that is the use and not the shared entry. */
    Place place();

    double score();

    double weight();

    /**
     * A consideration.
     *
     * @param value what the curve was given
     */
    record Leaf(String name, Place place, double score, double weight, Value value) implements ScoreBreakdown {
        public boolean unknown() {
            return value instanceof Value.Unknown;
        }
    }

    /**
     * A group, with its members from the highest score to the lowest.
     *
     * @param combined what its curve was given; null if it has no curve
     */
    record Branch(
            String name,
            Place place,
            double score,
            double weight,
            Combiner combiner,
            @Nullable Double combined,
            List<ScoreBreakdown> members)
            implements ScoreBreakdown {}
}
