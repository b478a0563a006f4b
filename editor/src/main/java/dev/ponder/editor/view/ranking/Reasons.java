package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;

import dev.ponder.score.Row;
import dev.ponder.score.Scored;
import dev.ponder.text.Decimals;

/** Why a row scored as it did, in a few words. */
public final class Reasons {
    private Reasons() {}

    /** Returns the group's score and what multiplies it. */
    public static String factors(Row row) {
        Scored.Branch group = requireNonNull(row.group());
        return group.combiner().word() + " " + Decimals.fixed(group.score(), 3) + " × weight "
                + Decimals.brief(row.appeal().weight())
                + (row.multiplier() == 1 ? "" : " × profile " + Decimals.brief(row.multiplier()))
                + (row.current() && row.appeal().momentum() > 0
                        ? " × momentum " + Decimals.brief(1 + row.appeal().momentum())
                        : "");
    }

    public static String whyOut(Row row) {
        return switch (row.status()) {
            case OK -> "";
            case BROKEN -> "it has errors";
            case NO_TARGET -> "no target";
            case COOLING -> "cooling down";
            case LOW -> whyLow(row);
        };
    }

    private static String whyLow(Row row) {
        if (row.score() > 0) {
            return Decimals.fixed(row.score(), 3) + " is not above "
                    + Decimals.brief(row.appeal().minScore());
        }
        if (row.group() == null || row.group().score() > 0) {
            return row.multiplier() == 0 ? "its multiplier is 0" : "its weight is 0";
        }
        Scored culprit = row.group();
        while (culprit instanceof Scored.Branch branch
                && !branch.members().isEmpty()
                && (branch.combiner().hasVeto() || branch.members().size() == 1)) {
            culprit = branch.members().get(branch.members().size() - 1);
        }
        if (culprit == row.group()) {
            return "every score is 0";
        }
        return culprit.name() + (culprit instanceof Scored.Leaf leaf && leaf.unknown() ? " is unknown" : " is 0");
    }
}
