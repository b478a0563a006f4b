package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the winner changes from one version of a design to another, over a fixed sample of situations.
 *
 * @param shifts the commonest first
 */
public record WinnerShifts(int sample, List<Shift> shifts) {
    public static final WinnerShifts NONE = new WinnerShifts(0, List.of());

    private static final int SAMPLE = 2000;
    private static final long SEED = 1;

    /**
     * One change of winner. A goal is null where none wins.
     *
     * @param example the first situation that showed it
     */
    public record Shift(@Nullable String was, @Nullable String now, int count, Situation example) {
        public String label() {
            return requireNonNullElse(was, "no goal") + " → " + requireNonNullElse(now, "no goal");
        }
    }

    /** Each version draws half of the situations, over all of its profiles. */
    public static WinnerShifts between(Scorer before, Scorer after, Runnable checkpoint) {
        Map<List<Optional<String>>, Shift> found = new LinkedHashMap<>();
        SplittableRandom random = new SplittableRandom(SEED);
        for (Scorer drawn : List.of(before, after)) {
            SituationSampler sampler = new SituationSampler(new ScoreBounds(drawn), random.split());
            int profiles = drawn.design().profiles().size();
            for (int i = 0; i < SAMPLE / 2; i++) {
                checkpoint.run();
                Situation situation = sampler.next(
                                profiles == 0 ? Scorer.NO_PROFILE : i % profiles, ScoringContext.NO_TASK)
                        .situation(drawn);
                Optional<String> was = winner(before, situation);
                Optional<String> now = winner(after, situation);
                if (!was.map(Names::key).equals(now.map(Names::key))) {
                    found.merge(
                            List.of(was, now),
                            new Shift(was.orElse(null), now.orElse(null), 1, situation),
                            (old, next) -> new Shift(old.was(), old.now(), old.count() + 1, old.example()));
                }
            }
        }
        return new WinnerShifts(
                SAMPLE,
                found.values().stream()
                        .sorted(Comparator.comparingInt(shift -> -shift.count()))
                        .toList());
    }

    /** Returns "12 %" for so many of the sample. */
    public String percent(int count) {
        return new WinShares(sample, List.of(), 0).percent(count);
    }

    /** Returns in how many of the situations the winner changes. */
    public int changed() {
        return shifts.stream().mapToInt(Shift::count).sum();
    }

    /** Returns a sentence on how often the winner changes. */
    public String total() {
        return "The winner changes in " + (shifts.isEmpty() ? "none" : percent(changed())) + " of "
                + WinShares.count(sample) + " sampled situations";
    }

    /** Returns the {@link #total}, and the commonest shifts. */
    public String summary(int most) {
        String listed = shifts.stream()
                .limit(most)
                .map(shift -> shift.label() + " in " + percent(shift.count()))
                .collect(Collectors.joining(", "));
        return total()
                + (shifts.isEmpty() ? "" : ": " + listed)
                + (shifts.size() > most ? ", and " + (shifts.size() - most) + " more." : ".");
    }

    private static Optional<String> winner(Scorer scorer, Situation situation) {
        Candidate best = new Candidate();
        return GoalScoring.decide(ScoringContexts.of(scorer, situation), best)
                ? Optional.of(scorer.name(best.goal()))
                : Optional.empty();
    }
}
