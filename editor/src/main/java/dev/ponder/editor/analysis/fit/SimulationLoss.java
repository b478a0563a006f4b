package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.simulation.MissedExpectation;
import dev.ponder.editor.simulation.RunResult;
import dev.ponder.editor.simulation.Simulation;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How far the present parameter values are from meeting what one scenario expects of its simulation. Each new set of values is played. */
final class SimulationLoss {
    /** How far inside each end of an expected time a fit aims, as a share of the range. */
    private static final double MARGIN = 0.25;

    private static final double LOSS_WITHOUT_MARGIN = 0.1;
    private static final double LOSS_ON_FAILING = 0.3;

    private final Scenario scenario;
    private final Catalog catalog;
    private final ParameterSet parameters;
    private final FitBudget budget;
    private final List<FitRow> rows;
    private final Map<Map<FitParameter, Double>, List<RunResult>> played = new HashMap<>();
    private boolean wantsMargin;

    SimulationLoss(Scenario scenario, boolean passedBefore, Scorer scorer, ParameterSet parameters, FitBudget budget) {
        this.scenario = scenario;
        this.parameters = parameters;
        this.budget = budget;
        catalog = scorer.catalog();
        wantsMargin = !passedBefore;
        // One target of each kind that ever comes gives every goal that could run a row.
        Situation start = catalog.situation(scenario);
        Set<String> kinds = new HashSet<>();
        List<TargetState> targets = Stream.concat(
                        start.targets().stream(),
                        scenario.simulation().events().stream().flatMap(event -> event.add().stream()))
                .filter(target -> !catalog.gone(target).isTrue() && kinds.add(Names.key(target.kind())))
                .toList();
        ScoringContext context = ScoringContexts.of(scorer, start.withTargets(targets));
        rows = scorer.rank(context).rows().stream()
                .map(row -> new FitRow(row, context, parameters))
                .toList();
    }

    /** Says why no parameter values can make it pass, or returns null if some may. */
    @Nullable
    String whyImpossible() {
        Expectation expect = scenario.expect();
        for (Expectation.Bounds range :
                Stream.concat(expect.time().stream(), expect.starts().stream()).toList()) {
            if (range.lowest() > 0 && rowsOf(range.goal()).noneMatch(row -> row.row.group() != null)) {
                return Names.quoted(range.goal())
                        + (rowsOf(range.goal()).findAny().isPresent()
                                ? " is broken, or never has a target"
                                : " is muted, or not a goal of its profile");
            }
        }
        double least =
                expect.time().stream().mapToDouble(Expectation.Bounds::lowest).sum();
        return least > scenario.simulation().seconds()
                ? "the expected times add up to " + TimeText.brief(least) + ", and it plays for "
                        + TimeText.brief(scenario.simulation().seconds())
                : scenario.simulation().mistake();
    }

    /** Returns 0 if every run passes with this share of the margin, and otherwise less than 1; infinity if a curve is invalid. */
    double loss(double share) {
        if (!rows.stream().allMatch(FitRow::isValid)) {
            return Double.POSITIVE_INFINITY;
        }
        Shortfall failing = shortfall(0);
        Shortfall worst = failing != null ? failing : shortfall(share);
        if (worst == null) {
            return 0;
        }
        double size = worst.missed().stream()
                        .mapToDouble(miss -> Math.log1p(miss.distance()))
                        .sum()
                + 0.1 * worst.laterRuns();
        return failing != null
                ? LOSS_ON_FAILING + (1 - LOSS_ON_FAILING) * size / (1 + size)
                : LOSS_WITHOUT_MARGIN * size / (1 + size);
    }

    /** Gives up the margin, unless it has that now. */
    void acceptMargin() {
        wantsMargin &= loss(1) == 0;
    }

    /** Returns the rows of the goals that the unmet expectations are about and, with {@code rivals}, then all the others. */
    Stream<FitRow> unmetRows(double share, boolean rivals) {
        Shortfall shortfall = shortfall(share);
        return shortfall == null
                ? Stream.empty()
                : Stream.concat(
                        shortfall.missed().stream()
                                .flatMap(miss -> Stream.ofNullable(miss.goal()))
                                .flatMap(this::rowsOf),
                        rivals ? rows.stream() : Stream.empty());
    }

    /** What the first run to fall short misses, and the share of the runs that come after it. */
    private record Shortfall(List<MissedExpectation> missed, double laterRuns) {}

    private @Nullable Shortfall shortfall(double share) {
        SimulationSettings settings = scenario.simulation();
        Expectation expect = scenario.expect()
                .withTime(scenario.expect().time().stream()
                        .map(range -> narrowed(range, wantsMargin ? share * MARGIN : 0))
                        .toList());
        List<RunResult> runs = played.computeIfAbsent(
                parameters.moved().stream().collect(Collectors.toMap(it -> it, FitParameter::value)),
                unused -> new ArrayList<>());
        Simulation simulation = null;
        for (int seed = 1; seed <= settings.runs(); seed++) {
            if (runs.size() < seed) {
                simulation = simulation != null
                        ? simulation
                        : Simulation.of(new Scorer(parameters.design()), scenario, budget::stopIfCancelled);
                budget.spendOnRun(settings.ticks());
                runs.add(simulation.play(seed));
            }
            List<MissedExpectation> missed = MissedExpectation.in(runs.get(seed - 1), expect, catalog);
            if (!missed.isEmpty()) {
                return new Shortfall(missed, 1 - (double) seed / settings.runs());
            }
        }
        return null;
    }

    /** A range that is open at one end, such as "at most an hour", has no middle to aim for. */
    private Expectation.Bounds narrowed(Expectation.Bounds range, double share) {
        double seconds = scenario.simulation().seconds();
        double margin =
                range.lowest() <= 0 || range.highest() >= seconds ? 0 : share * (range.highest() - range.lowest());
        return new Expectation.Bounds(range.goal(), range.lowest() + margin, range.highest() - margin);
    }

    private Stream<FitRow> rowsOf(String goal) {
        return rows.stream().filter(row -> Names.same(row.row.name(), goal));
    }
}
