package dev.ponder.editor.analysis.fit;

import dev.ponder.program.Combiner;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A consideration or group in one scenario, with its input already read, scored with the parameters' present values. */
sealed interface TunedTerm {
    /** With {@code smooth}, each curve gives its {@link TunedCurve#smoothScore}. */
    double score(boolean smooth);

    /** Says what holds it at 0 for all parameter values, or returns null. */
    @Nullable
    String veto();

    record Leaf(String name, TunedCurve curve, double x) implements TunedTerm {
        @Override
        public double score(boolean smooth) {
            return smooth ? curve.smoothScore(x) : curve.score(x);
        }

        @Override
        public @Nullable String veto() {
            if (Double.isNaN(x)) {
                return "the input of " + Names.quoted(name) + " is unknown";
            }
            return curve.parameters().isEmpty() && curve.score(x) == 0
                    ? Names.quoted(name) + " is 0 and has no curve to tune"
                    : null;
        }
    }

    /** A group's curve, which can lift even a score of 0. */
    record Curved(TunedTerm group, TunedCurve curve) implements TunedTerm {
        @Override
        public double score(boolean smooth) {
            return smooth ? curve.smoothScore(group.score(true)) : curve.score(group.score(false));
        }

        @Override
        public @Nullable String veto() {
            return null;
        }
    }

    /** It has weights only if its combiner uses them. */
    record Branch(Combiner combiner, List<TunedTerm> members, List<FitParameter> weights) implements TunedTerm {
        @Override
        public double score(boolean smooth) {
            double total = combiner.start();
            double allWeights = 0;
            for (int i = 0; i < members.size(); i++) {
                double weight = weights.isEmpty() ? 1 : weights.get(i).value();
                total = combiner.add(total, members.get(i).score(smooth), weight, members.size());
                allWeights += weight;
            }
            return combiner.finish(total, allWeights, members.size());
        }

        @Override
        public @Nullable String veto() {
            List<String> vetoes = members.stream()
                    .map(TunedTerm::veto)
                    .filter(Objects::nonNull)
                    .toList();
            return !vetoes.isEmpty() && (combiner.hasVeto() || vetoes.size() == members.size()) ? vetoes.get(0) : null;
        }
    }
}
