package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Design;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.editor.explain.Blocker;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Short texts that explain a goal's score, why it is not eligible, or why it has no plan. */
public final class RowReasons {
    private RowReasons() {}

    /** Returns the arithmetic of a row that has a score. */
    public static String factors(RankingRow row) {
        return String.join(" ", terms(row));
    }

    /** Returns the group's score, each thing that multiplies it, and the result. */
    static List<String> terms(RankingRow row) {
        List<String> terms = new ArrayList<>(List.of(
                combination(requireNonNull(row.group())),
                "× weight " + Rounding.brief(row.goal().weight())));
        BiConsumer<String, Double> multiply = (name, factor) -> {
            if (factor != 1) {
                terms.add("× " + name + " " + Rounding.brief(factor));
            }
        };
        multiply.accept("profile", row.multiplier());
        row.traitMultipliers().forEach(multiply);
        multiply.accept("momentum", row.momentumFactor());
        terms.add("= " + Rounding.fixed(row.score(), 3));
        return terms;
    }

    /** Returns a group's combined score, and what its curve makes of that. */
    static String combination(ScoreBreakdown.Branch group) {
        return group.combiner().word() + " "
                + (group.combined() == null ? "" : Rounding.fixed(group.combined(), 3) + " → curve ")
                + Rounding.fixed(group.score(), 3);
    }

    /** Says which goal runs if the winner cannot be planned, and is empty if it can or that is not known yet. */
    static String instead(@Nullable PlannedGoal plannedGoal, Design design) {
        if (plannedGoal == null || plannedGoal.passed().isEmpty()) {
            return "";
        }
        PlannedGoal.Attempt chosen = plannedGoal.chosen();
        return unplanned(plannedGoal.passed().get(0), design)
                + (chosen == null
                        ? ", and no other goal has a plan."
                        : ", so " + chosen.row().goalTarget().label() + " runs instead.");
    }

    static String unplanned(PlannedGoal.Attempt attempt, Design design) {
        Task task = design.tasks().get(attempt.row().task());
        TaskBody body = task.body();
        // A goal with conditions and no steps is complete: its helpers are its plan.
        boolean byHelpers = body.kind().hasSteps() && !task.rules().pre().isEmpty();
        if (body.kind() != TaskKind.SIMPLE && body.subtasks().isEmpty() && !byHelpers) {
            return attempt.row().name()
                    + (body.kind() == TaskKind.ABSTRACT ? " has no options yet" : " has no steps yet");
        }
        List<Blocker> blocked = attempt.plan().blocked();
        String goal = attempt.row().goalTarget().label();
        String needs =
                blocked.stream().limit(2).map(it -> it.condition().label()).collect(joining(", "));
        return switch (attempt.plan().result()) {
            case LIMIT -> "The planner gave up on " + goal;
            case SATISFIED -> goal + " is already satisfied";
            case NO_PLAN, PLAN -> goal + " cannot be planned" + (needs.isEmpty() ? "" : " (it needs " + needs + ")");
        };
    }

    public static String whyOut(RankingRow row) {
        return switch (row.status()) {
            case OK -> "";
            case BROKEN -> "it has errors";
            case NO_TARGET -> "no target";
            case COOLING -> "cooling down";
            case TAKEN -> "taken by another";
            case LOW -> whyLow(row);
        };
    }

    /** Takes a group that scores 0. */
    private static boolean isZeroByCurve(ScoreBreakdown.Branch group) {
        return group.combined() != null && group.combined() > 0;
    }

    private static String whyLow(RankingRow row) {
        if (row.score() > 0) {
            return Rounding.fixed(row.score(), 3) + " is not above "
                    + Rounding.brief(row.goal().minScore());
        }
        if (row.group() == null || row.group().score() > 0) {
            return row.traitMultipliers().entrySet().stream()
                    .filter(trait -> trait.getValue() == 0)
                    .map(trait -> trait.getKey() + " multiplies it by 0")
                    .findFirst()
                    .orElse(row.multiplier() == 0 ? "its multiplier is 0" : "its weight is 0");
        }
        ScoreBreakdown cause = row.group();
        while (cause instanceof ScoreBreakdown.Branch branch
                && !isZeroByCurve(branch)
                && !branch.members().isEmpty()
                && (branch.combiner().hasVeto() || branch.members().size() == 1)) {
            cause = branch.members().get(branch.members().size() - 1);
        }
        if (cause == row.group()) {
            return isZeroByCurve(row.group()) ? "its curve gives 0" : "every score is 0";
        }
        return cause.name() + (cause instanceof ScoreBreakdown.Leaf leaf && leaf.unknown() ? " is unknown" : " is 0");
    }
}
