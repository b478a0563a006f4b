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

/** One scenario, and how far the knobs are from making it pass with a margin. */
final class ScenarioLoss {
    /** The lead that a mended scenario is given, as a share of the score. */
    static final double MARGIN = 0.05;

    private static final double NARROW = 0.005;
    private static final double LOSS_WITHOUT_MARGIN = 0.1;
    private static final double LOSS_ON_FAILING = 0.3;

    final Scenario scenario;
    final boolean passedBefore;
    private final List<FitRow> rows;
    private final Constraints demands;
    private final double[] margins;

    /** The share of the margins for which the loss is known, or NaN. */
    private double knownFor = Double.NaN;

    private double loss;

    ScenarioLoss(Scenario scenario, boolean passedBefore, PlanFinder finder, ParameterSet board) {
        this.scenario = scenario;
        this.passedBefore = passedBefore;

        ScoringContext context = ScoringContexts.of(finder.scorer(), scenario.situation());
        rows = finder.scorer().rank(context).rows().stream()
                .map(row -> new FitRow(row, context, board))
                .toList();
        demands = new Constraints(scenario.expect(), rows, finder);
        margins = demands.all.stream().mapToDouble(this::margin).toArray();
        rows.stream()
                .flatMap(row -> row.parameters.stream())
                .distinct()
                .forEach(parameter -> parameter.watch(() -> knownFor = Double.NaN));
    }

    /** What already passes narrowly, or by the rules for a tie, is no reason to move anything. */
    private double margin(Constraints.Demand demand) {
        double lead = demand.lead().getAsDouble();
        double full = Math.min(MARGIN, demand.room());
        return passedBefore || lead == 0 ? Math.max(0, Math.min(full, lead / 2)) : full;
    }

    /** Returns whether it falls short of a very narrow range of scores that this knob bears on. */
    boolean missesExactScore(FitParameter parameter, double share) {
        return loss(share) > 0
                && unmet(share)
                        .filter(demand -> demand.room() < NARROW)
                        .flatMap(demand -> demand.rows().stream())
                        .anyMatch(row -> row.parameters.contains(parameter));
    }

    int size() {
        return margins.length;
    }

    /** Says why it cannot pass whatever the numbers, or returns null if it may. */
    @Nullable
    String whyImpossible() {
        return passedBefore || demands.impossible.isEmpty() ? null : demands.impossible.get(0);
    }

    /** Returns 0 if it passes with this share of its margins, and infinity if a curve is spoilt. */
    double loss(double share) {
        if (knownFor != share) {
            knownFor = share;
            loss = 0;
            for (FitRow row : rows) {
                loss += row.isSound() ? 0 : Double.POSITIVE_INFINITY;
            }
            for (int i = 0; i < margins.length; i++) {
                double lead = lead(i);
                double lacking = Math.max(0, share * margins[i] - Math.max(0, lead)) / MARGIN;
                loss += LOSS_WITHOUT_MARGIN * lacking * lacking + (lead < 0 ? LOSS_ON_FAILING + Math.log1p(-lead) : 0);
            }
        }
        return loss;
    }

    /** Asks for no more margin than there is now. */
    void settle() {
        Arrays.setAll(margins, i -> Math.max(0, Math.min(margins[i], lead(i))));
        knownFor = Double.NaN;
    }

    /** Returns the rows of each comparison that falls short. */
    Stream<FitRow> suspects(double share) {
        return unmet(share).flatMap(demand -> Stream.concat(demand.rows().stream(), Stream.ofNullable(demand.rival())));
    }

    /** Says which eligible goal now shuts out a wanted one by its priority, or returns null. */
    @Nullable
    String priorityInTheWay() {
        for (Constraints.Demand demand : unmet(0).toList()) {
            FitRow rival = demand.rival();
            if (rival != null
                    && rival.eligible() >= 0
                    && !demand.rows().isEmpty()
                    && demand.rows().stream()
                            .allMatch(it ->
                                    it.row.goal().priority() < rival.row.goal().priority())) {
                return "%s has a higher priority than %s, and no numbers were found that rule it out there"
                        .formatted(rival.name(), demand.rows().get(0).name());
            }
        }
        return null;
    }

    private Stream<Constraints.Demand> unmet(double share) {
        return IntStream.range(0, margins.length)
                .filter(i -> lead(i) < share * margins[i])
                .mapToObj(demands.all::get);
    }

    private double lead(int demand) {
        return demands.all.get(demand).lead().getAsDouble();
    }
}
