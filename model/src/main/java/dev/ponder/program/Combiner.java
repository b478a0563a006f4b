package dev.ponder.program;

import dev.ponder.text.Keyword;

/** How a group makes one score of many: {@link #start}, {@link #add} for each member, then {@link #finish}. */
public enum Combiner implements Keyword {
    PRODUCT,
    COMPENSATED,
    GEOMETRIC,
    MEAN,
    SUM,
    MIN,
    MAX;

    public boolean usesWeights() {
        return this == MEAN || this == SUM;
    }

    /** Returns whether one member at 0 brings the group to 0. */
    public boolean hasVeto() {
        return !usesWeights() && this != MAX;
    }

    public double start() {
        return hasVeto() ? 1 : 0;
    }

    public double add(double total, double score, double weight, int members) {
        // This runs for every consideration, and on Java 17 a switch over an enum goes through a table.
        if (this == PRODUCT || this == GEOMETRIC) {
            return total * score;
        }
        if (usesWeights()) {
            return total + weight * score;
        }
        if (this == COMPENSATED) {
            return total * (score + (1 - score) * (1 - 1.0 / members) * score);
        }
        return this == MIN ? Math.min(total, score) : Math.max(total, score);
    }

    public double finish(double total, double allWeights, int members) {
        if (members == 0) {
            return 1;
        }
        double score = this == GEOMETRIC ? Math.pow(total, 1.0 / members) : this == MEAN ? total / allWeights : total;
        return score > 0 ? (score < 1 ? score : 1) : 0;
    }
}
