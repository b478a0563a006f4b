package dev.ponder.editor.analysis.check;

import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Runs all the checks of this package, and holds what they found beyond the errors of {@link DesignCheck}.
 *
 * @param unsettled how many goals never won in the sample, but are not reported because their search was cut short
 */
public record CheckResults(Design design, List<Finding> findings, WinShares shares, int unsettled) {
    public static final CheckResults NONE =
            new CheckResults(Design.EMPTY, List.of(), new WinShares(0, List.of(), 0), 0);
    private static final long SEED = 1;

    public static CheckResults of(Scorer scorer) {
        return of(scorer, () -> false);
    }

    /** Checks a design, always with the same result. Once it is cancelled, it throws a {@link CancellationException}. */
    public static CheckResults of(Scorer scorer, BooleanSupplier cancelled) {
        Runnable checkpoint = () -> {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
        };

        ScoreBounds real = new ScoreBounds(scorer);
        Scorer free = FreeInputs.of(scorer);
        ScoreBounds scoreBounds = free == scorer ? real : new ScoreBounds(free);

        SplittableRandom random = new SplittableRandom(SEED);
        WinnerCounts counts = new WinnerCounts(real, scoreBounds, random.split(), checkpoint);
        HillClimb search = new HillClimb(scoreBounds, random.split(), checkpoint);
        PriorityShadowCheck shadows = new PriorityShadowCheck(counts, search);
        NeverWinsCheck neverWins = new NeverWinsCheck(scoreBounds, counts, search, shadows);
        List<Finding> findings = Stream.of(
                        shadows.findings(),
                        NoWinnerCheck.in(counts),
                        neverWins.findings(),
                        ContradictionCheck.in(scorer),
                        NoEffectCheck.in(scorer.catalog(), scoreBounds),
                        TargetKindCheck.in(scorer.catalog()),
                        WinnerPlanCheck.in(new PlanFinder(scorer, (work, progress) -> checkpoint.run())),
                        UnusedCheck.in(scorer.catalog()))
                .flatMap(List::stream)
                .toList();
        return new CheckResults(scorer.design(), findings, counts.shares(), neverWins.unsettled());
    }

    /**
     * Returns all of a design's problems, errors first. If these results are for an earlier version of the design, a finding
     * is kept as long as its place still names the same entry.
     */
    public List<Finding> with(Scorer scorer) {
        Design now = scorer.design();
        Stream<Finding> problems = scorer.check().problems().stream()
                .sorted(Comparator.comparing(Problem::severity))
                .map(problem -> new Finding(problem, null));
        return Stream.concat(problems, findings.stream().filter(it -> now == design || stillApplies(it, now)))
                .toList();
    }

    private boolean stillApplies(Finding finding, Design now) {
        Place place = finding.problem().place();
        return now.at(place) != null && now.describe(place).equals(design.describe(place));
    }
}
