package dev.ponder.editor.view.timeline;

import dev.ponder.text.Rounding;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The timeline's scale of scores.
 *
 * @param knee the score from which it is logarithmic, as one score is far above the others; or else infinite
 */
record ScoreScale(double knee, double ceiling) {
    private static final double FAR_ABOVE = 4;

    /** The share of the height that the scores up to the knee have. */
    private static final double LINEAR_SHARE = 0.6;

    /** Takes every goal's score at each moment. The knee lies a little above nearly all of the second-best scores. */
    static ScoreScale of(Stream<double[]> moments, double highest, double ceiling) {
        double[] runnersUp = moments.map(scores -> DoubleStream.of(scores)
                        .filter(score -> score > 0)
                        .sorted()
                        .toArray())
                .filter(sorted -> sorted.length > 1)
                .mapToDouble(sorted -> sorted[sorted.length - 2])
                .sorted()
                .toArray();
        double most = runnersUp.length == 0
                ? highest
                : Math.max(1, Rounding.significant(1.5 * runnersUp[runnersUp.length * 9 / 10], 1));
        return new ScoreScale(highest > FAR_ABOVE * most ? most : Double.POSITIVE_INFINITY, ceiling);
    }

    /** Returns how far up a score is, from 0 to 1. */
    double share(double score) {
        if (Double.isInfinite(knee)) {
            return Math.min(1, score / ceiling);
        }
        return score <= knee
                ? LINEAR_SHARE * score / knee
                : Math.min(1, LINEAR_SHARE + (1 - LINEAR_SHARE) * Math.log(score / knee) / Math.log(ceiling / knee));
    }
}
