package dev.ponder.editor.analysis.fit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Expectation;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Turns a scenario's expectation into constraints on its rows, and notes those that no parameter values could meet. */
final class Constraints {
    /**
     * One comparison that must hold.
     *
     * @param lead how well it holds now; see {@link FitRow}
     * @param rows the rows that it is about
     * @param rival the row that one of them must beat, if any
     * @param maxMargin the largest lead that can be asked of it
     */
    record Constraint(
            DoubleSupplier lead,
            List<FitRow> rows,
            @Nullable FitRow rival,
            double maxMargin) {}

    final List<Constraint> all = new ArrayList<>();
    final List<String> impossible = new ArrayList<>();
    private final List<FitRow> rows;
    private final List<FitRow> winners = new ArrayList<>();

    Constraints(Expectation expect, List<FitRow> rows, PlanFinder finder) {
        this.rows = rows;
        if (expect.winner() != null || expect.target() != null) {
            winner(expect.winner(), expect.target());
        }
        expect.above().forEach(this::above);
        expect.scores().forEach(this::bounds);
        if (expect.plan() != null) {
            plan(expect.plan(), finder);
        }
    }

    private void winner(@Nullable String goal, @Nullable String target) {
        List<FitRow> ofGoal = goal == null ? rows : rowsOf(goal);
        List<FitRow> wanted = ofGoal.stream()
                .filter(it -> target == null || target.equals(it.row.target()))
                .toList();
        if (wanted.isEmpty() && target != null && (goal == null || !ofGoal.isEmpty())) {
            impossible.add((goal == null ? "no goal has the" : Names.quoted(goal) + " has no") + " target "
                    + Names.quoted(target) + " there");
        }
        winners.addAll(wanted);
        requireEligible(wanted);
        rows.stream().filter(rival -> !wanted.contains(rival)).forEach(rival -> requireBeaten(rival, wanted));
    }

    private void above(Expectation.Above pair) {
        List<FitRow> higher = rowsOf(pair.higher());
        if (Names.same(pair.higher(), pair.lower())) {
            impossible.add(Names.quoted(pair.higher()) + " cannot rank above itself");
        }
        for (FitRow lower : rowsOf(pair.lower())) {
            all.add(new Constraint(() -> best(higher, it -> it.ranksAbove(lower)), higher, lower, FitRow.MAX_LEAD));
        }
    }

    private void bounds(Expectation.Bounds bounds) {
        List<FitRow> own = rowsOf(bounds.goal());
        if (own.isEmpty()) {
            return;
        }

        double maxMargin =
                bounds.lowest() > 0 ? Math.max(0, Math.log(bounds.highest() / bounds.lowest()) / 4) : FitRow.MAX_LEAD;
        all.add(new Constraint(
                () -> Collections.min(own, FitRow::compare).atMost(bounds.highest()), own, null, maxMargin));
        if (bounds.lowest() > 0) {
            all.add(new Constraint(
                    () -> Collections.min(own, FitRow::compare).atLeast(bounds.lowest()), own, null, maxMargin));
            if (own.stream().noneMatch(it -> it.isExcluded() && it.row.group() != null)) {
                noteIfNeverEligible(own);
            }
        }
    }

    /** Scores cannot change a plan. They only decide which runs: that of the first eligible row which has one. */
    private void plan(List<String> steps, PlanFinder finder) {
        List<FitRow> wanted = new ArrayList<>();
        List<FitRow> rivals = new ArrayList<>();
        for (FitRow candidate : rows) {
            if (candidate.whyNeverEligible() == null) {
                PlannedGoal.Attempt attempt = PlannedGoal.Attempt.of(finder, candidate.row);
                if (attempt.runs()) {
                    (finder.admits(attempt.request(), attempt.plan(), steps) ? wanted : rivals).add(candidate);
                }
            }
        }
        if (!winners.isEmpty() && rivals.containsAll(winners)) {
            impossible.add("it expects " + Names.quoted(winners.get(0).row.name())
                    + " to win, and a plan that is not that goal's; change or drop the expected plan");
        }
        if (!steps.isEmpty()) {
            if (wanted.isEmpty()) {
                impossible.add(
                        "no goal that could run there has the expected plan, and weights and curves do not change a goal's steps");
            }
            requireEligible(wanted);
        }
        rivals.forEach(rival -> requireBeaten(rival, wanted));
    }

    private void requireEligible(List<FitRow> wanted) {
        noteIfNeverEligible(wanted);
        all.add(new Constraint(() -> best(wanted, FitRow::eligible), wanted, null, FitRow.MAX_LEAD));
    }

    private void noteIfNeverEligible(List<FitRow> wanted) {
        if (!wanted.isEmpty() && wanted.stream().allMatch(it -> it.whyNeverEligible() != null)) {
            impossible.add(requireNonNull(wanted.get(0).whyNeverEligible()));
        }
    }

    private void requireBeaten(FitRow rival, List<FitRow> wanted) {
        if (rival.whyNeverEligible() == null) {
            DoubleSupplier lead = () -> Math.max(rival.ineligible(), best(wanted, it -> it.beats(rival)));
            all.add(new Constraint(lead, wanted, rival, FitRow.MAX_LEAD));
        }
    }

    private List<FitRow> rowsOf(String goal) {
        List<FitRow> found =
                rows.stream().filter(it -> Names.same(it.row.name(), goal)).toList();
        if (found.isEmpty()) {
            impossible.add(Names.quoted(goal) + " is muted, or not a goal of its profile");
        } else if (found.get(0).row.status() == RowStatus.BROKEN) {
            impossible.add(Names.quoted(goal) + " is broken");
        }
        return found;
    }

    private static double best(List<FitRow> rows, ToDoubleFunction<FitRow> lead) {
        double best = FitRow.MIN_LEAD;
        for (FitRow row : rows) {
            best = Math.max(best, lead.applyAsDouble(row));
        }
        return best;
    }
}
