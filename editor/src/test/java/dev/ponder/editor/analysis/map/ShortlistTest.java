package dev.ponder.editor.analysis.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.RandomDesigns;
import dev.ponder.design.Input;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.Goals;
import dev.ponder.score.ScoringContext;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ShortlistTest {
    @Property(tries = 300, seed = "9")
    void keepsTheWinnerWhileOnlyItsInputChanges(@ForAll long seed) {
        Scorer scorer = new Scorer(RandomDesigns.design(seed));
        Random random = new Random(seed);
        List<Input> inputs = scorer.design().inputs();
        for (int i = 0; i < 10; i++) {
            ScoringContext context = ScoringContexts.of(scorer, RandomDesigns.situation(scorer.design(), seed + i));
            Input input = inputs.get(random.nextInt(inputs.size()));
            Shortlist shortlist = Shortlist.of(context, Set.of(scorer.input(input)));
            for (Blackboard board : input.belongsToTarget() ? context.targets() : List.of(context.own())) {
                board.set(
                        scorer.input(input).slot(),
                        input.type().hasRange() ? random.nextDouble(input.min(), input.max()) : 0);
            }
            Candidate whole = new Candidate();
            Candidate brief = new Candidate();
            Goals.decide(context, whole);
            shortlist.challenge(context, brief);

            assertThat(scorer.pursuit(brief)).isEqualTo(scorer.pursuit(whole));
            assertThat(brief.target()).isSameAs(whole.target());
        }
    }
}
