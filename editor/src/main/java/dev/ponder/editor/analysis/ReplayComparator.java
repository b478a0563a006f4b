package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds which goal won in a recorded frame, and which wins there under another design. Not thread-safe. */
public final class ReplayComparator {
    private static final int MAX_COMPILED = 64;

    private final Scorer scorer;
    private final Candidate decision = new Candidate();
    private final IdentityHashMap<Design, Scorer> recorded = new IdentityHashMap<>();

    public ReplayComparator(Scorer scorer) {
        this.scorer = scorer;
    }

    /** Returns the winner under the design that the game ran, or the game's own choice if that design is not known. */
    public @Nullable GoalTarget was(Situation situation, @Nullable Design running) {
        return running == null ? situation.current() : winner(compiled(running), situation);
    }

    /** Returns the winner under the design that is tried. */
    public @Nullable GoalTarget now(Situation situation) {
        return winner(scorer, situation);
    }

    public static boolean agree(@Nullable GoalTarget one, @Nullable GoalTarget other) {
        if (one == null || other == null) {
            return one == null && other == null;
        }
        return Objects.equals(one.target(), other.target())
                && (one.task().equals(other.task()) || Names.same(one.task(), other.task()));
    }

    private Scorer compiled(Design running) {
        // A game that is sent every edit runs thousands of designs, one after another.
        if (recorded.size() > MAX_COMPILED) {
            recorded.clear();
        }
        return recorded.computeIfAbsent(running, Scorer::new);
    }

    private @Nullable GoalTarget winner(Scorer design, Situation situation) {
        GoalScoring.decide(ScoringContexts.of(design, situation), decision);
        return design.goalTarget(decision);
    }
}
