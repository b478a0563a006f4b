package dev.ponder.editor.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;

/** Scorers of designs written inside tests. */
public final class Scorers {
    private Scorers() {}

    /** Compiles a design that must have no errors, from its keys as {@link Examples#design} takes them. */
    public static Scorer of(String keys) {
        Scorer scorer = new Scorer(Examples.design(keys));
        assertThat(scorer.check().errors()).isEmpty();
        return scorer;
    }
}
