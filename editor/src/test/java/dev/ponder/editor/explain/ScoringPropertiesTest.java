package dev.ponder.editor.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Properties of scoring that hold for seeded random designs. */
class ScoringPropertiesTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    static void assertDecidesAsItRanks(Scorer scorer, ScoringContext context) {
        RankingRow winner = scorer.rank(context).winner();
        for (RankingRow row : scorer.rank(context).rows()) {
            assertThat(
                            row.group() == null
                                    ? 0
                                    : row.goal().finalScore(row.group().score(), row.current()))
                    .as("%s, from its explanation", row)
                    .isEqualTo(row.score());
        }
        Candidate decision = new Candidate();

        assertThat(GoalScoring.decide(context, decision)).isEqualTo(winner != null);
        if (winner != null) {
            assertThat(decision.goal().task()).isEqualTo(winner.task());
            assertThat(decision.target() == null ? null : decision.target().id())
                    .isEqualTo(winner.target());
            assertThat(decision.score()).isEqualTo(winner.score());
        }
    }

    @Test
    void aTieGoesToTheFirstInTheFileThoughAHeavierGoalIsScoredBeforeIt() {
        Scorer scorer = Scorers.of("""
        'inputs': [{'name': 'x', 'type': 'number', 'default': 0.5}],
        'tasks': [{'name': 'Light', 'score': {'of': [{'input': 'x'}]}},
          {'name': 'Heavy', 'weight': 2.0000000001, 'score': {'of': [{'input': 'x'}, {'input': 'x'}]}}]
        """);
        Candidate decision = new Candidate();

        GoalScoring.decide(ScoringContexts.of(scorer, Examples.situation("{}")), decision);
        assertThat(decision.goal().task()).isZero();
        GoalScoring.decide(ScoringContexts.of(scorer, Examples.situation("{'current': 'Heavy'}")), decision);
        assertThat(decision.goal().task()).isOne();
    }

    private static Stream<ScoringContext> contexts(Scorer scorer, long seed) {
        return IntStream.range(0, 10)
                .mapToObj(i -> ScoringContexts.of(scorer, RandomDesigns.situation(scorer.design(), seed + i)));
    }

    private static void assertInRange(ScoreBreakdown scored) {
        assertThat(scored.score()).isBetween(0.0, 1.0);
        if (scored instanceof ScoreBreakdown.Branch branch) {
            branch.members().forEach(ScoringPropertiesTest::assertInRange);
        }
    }

    @Property(tries = 200, seed = "5")
    void scoresStayInRangeForAnyInput(@ForAll long seed) {
        Scorer scorer = new Scorer(RandomDesigns.design(seed));
        contexts(scorer, seed)
                .flatMap(context -> scorer.rank(context).rows().stream())
                .forEach(row -> {
                    assertThat(row.score())
                            .isBetween(
                                    0.0,
                                    row.goal().weight()
                                            * row.multiplier()
                                            * (1 + row.goal().momentum()));
                    Stream.ofNullable(row.group()).forEach(ScoringPropertiesTest::assertInRange);
                });
    }

    @Property(tries = 300, seed = "6")
    void theFastPathEqualsTheExplanation(@ForAll long seed) {
        Scorer scorer = new Scorer(RandomDesigns.design(seed));
        contexts(scorer, seed).forEach(context -> assertDecidesAsItRanks(scorer, context));
    }

    @Property(tries = 300, seed = "7")
    void aDesignWithErrorsStillCompilesRanksAndSaves(@ForAll long seed) {
        Design invalid = InvalidDesigns.corrupt(RandomDesigns.design(seed), seed);
        Scorer scorer = new Scorer(invalid);

        assertThat(scorer.check().errors()).isNotEmpty().allMatch(error -> invalid.at(error.place()) != null);
        contexts(scorer, seed).forEach(context -> {
            assertDecidesAsItRanks(scorer, context);
            assertThat(scorer.rank(context).rows())
                    .allMatch(row -> (row.status() == RowStatus.BROKEN)
                            == scorer.check().brokenGoals().contains(row.task()));
        });
        assertThat(DesignJson.read(new JsonText("saved", DesignJson.text(invalid)).value()))
                .isEqualTo(invalid);
    }

    @Test
    void decidingAllocatesNothing() {
        double[] power = {0.3};
        assumeTrue(
                bytesAllocatedBy(() -> power[0] = Math.pow(0.7, power[0])) == 0, "this JVM's own Math.pow allocates");
        Candidate decision = new Candidate();
        for (long seed = 0; seed < 60; seed++) {
            Scorer scorer = new Scorer(RandomDesigns.design(seed));
            ScoringContext context = ScoringContexts.of(scorer, RandomDesigns.situation(scorer.design(), seed));
            assertThat(bytesAllocatedBy(() -> GoalScoring.decide(context, decision)))
                    .as("seed %s", seed)
                    .isZero();
        }
    }

    /** Takes the least of a few runs, since the JVM allocates on this thread when it loads or links a class. */
    private static long bytesAllocatedBy(Runnable work) {
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 5; run++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            work.run();
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
