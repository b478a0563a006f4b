package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Scenario;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.ScoringContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loss of one scenario: how far the present parameter values are from making it pass with a margin. */
final class ScenarioLoss {
    /** The lead that a fit gives a scenario which was failing, as a share of the score. */
    static final double MARGIN = 0.05;

    private static final double EXACT_MARGIN = 0.005;
    private static final double LOSS_WITHOUT_MARGIN = 0.1;
    private static final double LOSS_ON_FAILING = 0.3;

    final String name;
    final boolean passedBefore;
    /** Null if it expects nothing of a simulation. All else here is about its ranking. */
    final @Nullable SimulationLoss simulation;

    private final List<FitRow> rows;
    private final Constraints constraints;
    private final double[] margins;

    /** The share of the margins for which {@link #loss} is cached, or NaN. */
    private double cachedShare = Double.NaN;

    private double loss;

    ScenarioLoss(
            Scenario scenario, boolean passedBefore, PlanFinder finder, ParameterSet parameters, FitBudget budget) {
        name = scenario.name();
        simulation = scenario.expect().needsSimulation()
                ? new SimulationLoss(scenario, passedBefore, finder.scorer(), parameters, budget)
                : null;
        this.passedBefore = passedBefore;

        ScoringContext context =
                ScoringContexts.of(finder.scorer(), finder.scorer().catalog().situation(scenario));
        rows = finder.scorer().rank(context).rows().stream()
                .map(row -> new FitRow(row, context, parameters))
                .toList();
        constraints = new Constraints(scenario.expect(), rows, finder);
        margins = constraints.all.stream().mapToDouble(this::margin).toArray();
        rows.stream()
                .flatMap(row -> row.parameters.stream())
                .distinct()
                .forEach(parameter -> parameter.addListener(() -> cachedShare = Double.NaN));
    }

    /** A constraint that already passes narrowly, or by a tie-break, asks for no more margin than half its lead. */
    private double margin(Constraints.Constraint constraint) {
        double lead = constraint.lead().getAsDouble();
        double full = Math.min(MARGIN, constraint.maxMargin());
        return passedBefore || lead == 0 ? Math.max(0, Math.min(full, lead / 2)) : full;
    }

    /** Returns whether it misses a very narrow range of scores that this parameter affects. */
    boolean missesExactScore(FitParameter parameter, double share) {
        return loss(share) > 0
                && unmet(share)
                        .filter(constraint -> constraint.maxMargin() < EXACT_MARGIN)
                        .flatMap(constraint -> constraint.rows().stream())
                        .anyMatch(row -> row.parameters.contains(parameter));
    }

    int size() {
        return margins.length;
    }

    /** Says why no parameter values can make it pass, or returns null if some may. */
    @Nullable
    String whyImpossible() {
        if (passedBefore) {
            return null;
        }
        return !constraints.impossible.isEmpty()
                ? constraints.impossible.get(0)
                : simulation == null ? null : simulation.whyImpossible();
    }

    /** Returns whether it passes, with its simulation too. */
    boolean passes() {
        return loss(0) == 0 && (simulation == null || simulation.loss(0) == 0);
    }

    /** Returns 0 if it passes with this share of its margins, and infinity if a curve is invalid. */
    double loss(double share) {
        if (cachedShare != share) {
            cachedShare = share;
            loss = 0;
            for (FitRow row : rows) {
                loss += row.isValid() ? 0 : Double.POSITIVE_INFINITY;
            }
            for (int i = 0; i < margins.length; i++) {
                double lead = lead(i);
                double lacking = Math.max(0, share * margins[i] - Math.max(0, lead)) / MARGIN;
                loss += LOSS_WITHOUT_MARGIN * lacking * lacking + (lead < 0 ? LOSS_ON_FAILING + Math.log1p(-lead) : 0);
            }
        }
        return loss;
    }

    /** Lowers each margin to the lead that its constraint has now. */
    void acceptMargins() {
        Arrays.setAll(margins, i -> Math.max(0, Math.min(margins[i], lead(i))));
        cachedShare = Double.NaN;
        if (simulation != null) {
            simulation.acceptMargin();
        }
    }

    /** Returns the rows of each unmet constraint. */
    Stream<FitRow> unmetRows(double share) {
        return unmet(share).flatMap(it -> Stream.concat(it.rows().stream(), Stream.ofNullable(it.rival())));
    }

    /** Says which eligible goal beats an expected one by priority alone, or returns null. */
    @Nullable
    String priorityConflict() {
        for (Constraints.Constraint constraint : unmet(0).toList()) {
            FitRow rival = constraint.rival();
            if (rival != null
                    && rival.eligible() >= 0
                    && !constraint.rows().isEmpty()
                    && constraint.rows().stream().allMatch(it -> it.priority() < rival.priority())) {
                return "%s has a higher priority than %s, and no numbers were found that rule it out there"
                        .formatted(rival.name(), constraint.rows().get(0).name());
            }
        }
        return null;
    }

    private Stream<Constraints.Constraint> unmet(double share) {
        return IntStream.range(0, margins.length)
                .filter(i -> lead(i) < share * margins[i])
                .mapToObj(constraints.all::get);
    }

    private double lead(int constraint) {
        return constraints.all.get(constraint).lead().getAsDouble();
    }
}
