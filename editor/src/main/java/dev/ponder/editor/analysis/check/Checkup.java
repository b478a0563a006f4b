package dev.ponder.editor.analysis.check;

import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.editor.explain.Scorer;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * What the checks found in a design, beyond the mistakes that {@link DesignCheck} knows.
 *
 * @param unsettled how many goals never won in the sample and were not searched to the end, so that nothing is said of them
 */
public record Checkup(Design design, List<Finding> findings, Shares shares, int unsettled) {
    public static final Checkup NONE = new Checkup(Design.EMPTY, List.of(), new Shares(0, List.of(), 0), 0);
    private static final long SEED = 1;

    public static Checkup of(Scorer scorer) {
        return of(scorer, () -> false);
    }

    /** Checks a design, always with the same result. Once it is cancelled, it throws a {@link CancellationException}. */
    public static Checkup of(Scorer scorer, BooleanSupplier cancelled) {
        Runnable checkpoint = () -> {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
        };

        Anatomy anatomy = new Anatomy(scorer);
        List<Cast> casts = Cast.all(scorer);
        SplittableRandom random = new SplittableRandom(SEED);
        Poll poll = new Poll(anatomy, casts, random.split(), checkpoint);
        HillClimb search = new HillClimb(anatomy, random.split(), checkpoint);
        ShutOut shutOut = new ShutOut(scorer, casts, poll, search);
        NeverWon neverWon = new NeverWon(anatomy, casts, poll, search, shutOut);
        List<Finding> findings = Stream.of(
                        shutOut.findings(),
                        NothingWins.in(scorer, casts, poll),
                        neverWon.findings(),
                        Contradictions.in(scorer),
                        Inert.in(anatomy),
                        Unused.in(scorer.catalog()))
                .flatMap(List::stream)
                .toList();
        return new Checkup(scorer.design(), findings, poll.shares(), neverWon.unsettled());
    }

    /**
     * Returns all of a design's problems, errors first. If this checkup is of an earlier version of it, the findings stand
     * in for the next ones wherever their places are still the same.
     */
    public List<Finding> with(Scorer scorer) {
        Design now = scorer.design();
        return Stream.concat(
                        scorer.check().problems().stream()
                                .sorted(Comparator.comparing(Problem::severity))
                                .map(problem -> new Finding(problem, null)),
                        findings.stream()
                                .filter(finding -> now == design
                                        || isSame(finding.problem().place(), now)))
                .toList();
    }

    private boolean isSame(Place place, Design now) {
        return now.at(place) != null && now.describe(place).equals(design.describe(place));
    }
}
