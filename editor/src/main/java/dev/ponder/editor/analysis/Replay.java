package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.Moment;
import dev.ponder.editor.live.Past;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The moments of the past that a design decides differently.
 *
 * @param frames how many moments there are in all
 * @param differences oldest first
 * @param tally goal to goal, the most frequent first
 */
public record Replay(int frames, List<Difference> differences, List<Tally.Shift> tally) {
    /** A moment, what won then and what wins now. Null is no goal. */
    public record Difference(
            Moment moment, @Nullable Pursuit was, @Nullable Pursuit now) {}

    /** What won at a moment never changes, so it is worked out once and not after each edit. */
    private static final Map<Moment, Optional<Pursuit>> WINNERS_THEN = Collections.synchronizedMap(new WeakHashMap<>());

    /** Throws {@link CancellationException} soon after it is cancelled. */
    public static Replay of(Scorer scorer, Past past, BooleanSupplier cancelled) {

        List<Moment> moments = past.tracks().values().stream()
                .flatMap(track -> track.moments().stream())
                .sorted(Comparator.comparingDouble(Moment::time))
                .toList();
        Referee referee = new Referee(scorer);
        Design compared = null;
        boolean isTheSame = false;
        List<Difference> differences = new ArrayList<>();
        Tally tally = new Tally();
        for (Moment moment : moments) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            Design running = moment.design();
            if (running != compared) {
                compared = running;
                isTheSame = scorer.design().equals(running);
            }
            if (isTheSame) {
                continue;
            }
            Situation situation = moment.frame().situation();
            Pursuit was = WINNERS_THEN
                    .computeIfAbsent(moment, unjudged -> Optional.ofNullable(referee.was(situation, running)))
                    .orElse(null);
            Pursuit now = referee.now(situation);
            if (!Referee.agree(was, now)) {
                differences.add(new Difference(moment, was, now));
                tally.add(was, now);
            }
        }
        return new Replay(moments.size(), List.copyOf(differences), tally.shifts());
    }
}
