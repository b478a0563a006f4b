package dev.ponder.former.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScoringPropertiesTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    static void assertDecidesAsItRanks(Scorer scorer, Scene scene) {
        Row winner = scorer.rank(scene).winner();
        assertThat(scorer.rankUnexplained(scene).rows())
                .map(row -> List.of(row.pursuit(), row.score(), row.status()))
                .isEqualTo(scorer.rank(scene).rows().stream()
                        .map(row -> List.of(row.pursuit(), row.score(), row.status()))
                        .toList());
        Decision decision = new Decision();

        assertThat(scorer.decide(scene, decision)).isEqualTo(winner != null);
        if (winner != null) {
            assertThat(decision.task()).isEqualTo(winner.task());
            assertThat(decision.target() == null ? null : decision.target().id())
                    .isEqualTo(winner.target());
            assertThat(decision.score()).isEqualTo(winner.score());
        }
    }

    @Test
    void aTieGoesToTheFirstInTheFileThoughAHeavierGoalIsScoredBeforeIt() {
        Scorer scorer = Examples.scorer("""
        'inputs': [{'name': 'x', 'type': 'number', 'default': 0.5}],
        'tasks': [{'name': 'Light', 'score': {'of': [{'input': 'x'}]}},
          {'name': 'Heavy', 'weight': 2.0000000001, 'score': {'of': [{'input': 'x'}, {'input': 'x'}]}}]
        """);
        Decision decision = new Decision();

        scorer.decide(Scene.of(scorer, Examples.situation("{}")), decision);
        assertThat(decision.task()).isZero();
        scorer.decide(Scene.of(scorer, Examples.situation("{'current': 'Heavy'}")), decision);
        assertThat(decision.task()).isOne();
    }

    private static Stream<Scene> scenes(Scorer scorer, long seed) {
        return IntStream.range(0, 10)
                .mapToObj(i -> Scene.of(scorer, RandomDesigns.situation(scorer.design(), seed + i)));
    }

    private static void assertInRange(Scored scored) {
        assertThat(scored.score()).isBetween(0.0, 1.0);
        if (scored instanceof Scored.Branch branch) {
            branch.members().forEach(ScoringPropertiesTest::assertInRange);
        }
    }

    @Property(tries = 200, seed = "5")
    void scoresStayInRangeForAnyInput(@ForAll long seed) {
        Scorer scorer = new Scorer(RandomDesigns.design(seed));
        scenes(scorer, seed)
                .flatMap(scene -> scorer.rank(scene).rows().stream())
                .forEach(row -> {
                    assertThat(row.score())
                            .isBetween(
                                    0.0,
                                    row.appeal().weight()
                                            * row.multiplier()
                                            * (1 + row.appeal().momentum()));
                    Stream.ofNullable(row.group()).forEach(ScoringPropertiesTest::assertInRange);
                });
    }

    @Property(tries = 300, seed = "6")
    void theFastPathEqualsTheExplanation(@ForAll long seed) {
        Scorer scorer = new Scorer(RandomDesigns.design(seed));
        scenes(scorer, seed).forEach(scene -> assertDecidesAsItRanks(scorer, scene));
    }

    @Property(tries = 300, seed = "9")
    void aShortlistKeepsTheWinnerWhileOnlyItsInputChanges(@ForAll long seed) {
        Scorer scorer = new Scorer(RandomDesigns.design(seed));
        Random random = new Random(seed);
        scenes(scorer, seed).forEach(scene -> {
            Input input = scorer.design()
                    .inputs()
                    .get(random.nextInt(scorer.design().inputs().size()));
            Lineup shortlist = scorer.shortlist(scene, Set.of(input));
            for (Facts facts : input.belongsToTarget() ? scene.targets() : List.of(scene.own())) {
                facts.set(
                        scorer.layout().slot(input),
                        input.type().hasRange() ? random.nextDouble(input.min(), input.max()) : 0);
            }
            Decision whole = new Decision();
            Decision brief = new Decision();
            assertThat(shortlist.decide(scene, brief)).isEqualTo(scorer.decide(scene, whole));
            assertThat(brief.task()).isEqualTo(whole.task());
            assertThat(brief.target()).isSameAs(whole.target());
        });
    }

    @Property(tries = 300, seed = "7")
    void aDesignWithErrorsStillCompilesRanksAndSaves(@ForAll long seed) {
        Design spoiled = SpoiledDesigns.spoil(RandomDesigns.design(seed), seed);
        Scorer scorer = new Scorer(spoiled);

        assertThat(scorer.check().errors()).isNotEmpty().allMatch(error -> spoiled.at(error.place()) != null);
        scenes(scorer, seed).forEach(scene -> {
            assertDecidesAsItRanks(scorer, scene);
            assertThat(scorer.rank(scene).rows())
                    .allMatch(row -> (row.status() == Status.BROKEN)
                            == scorer.check().brokenGoals().contains(row.task()));
        });
        assertThat(DesignJson.read(new JsonText("saved", DesignJson.text(spoiled)).value()))
                .isEqualTo(spoiled);
    }

    @Test
    void decidingAllocatesNothing() {
        double[] power = {0.3};
        assumeTrue(
                bytesAllocatedBy(() -> power[0] = Math.pow(0.7, power[0])) == 0, "this JVM's own Math.pow allocates");
        Decision decision = new Decision();
        for (long seed = 0; seed < 60; seed++) {
            Scorer scorer = new Scorer(RandomDesigns.design(seed));
            Scene scene = Scene.of(scorer, RandomDesigns.situation(scorer.design(), seed));
            assertThat(bytesAllocatedBy(() -> scorer.decide(scene, decision)))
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
