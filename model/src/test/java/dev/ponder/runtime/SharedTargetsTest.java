package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.score.Blackboard;
import dev.ponder.situation.TargetState;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shared targets, and the sensors that are asked about them. */
class SharedTargetsTest {
    private static final String DESIGN = """
        {"format": 2, "inputs": [{"name": "target.size", "type": "number"}, {"name": "target.path", "type": "number"},
          {"name": "target.safe", "type": "predicate"}],
         "tasks": [%s, {"name": "Idle", "weight": 0.001, "score": {}}],
         "profiles": [{"name": "Steady"}, {"name": "Fickle", "variety": 0.2}]}
        """;
    private static final String SCORE = """
        "score": {"of": [{"input": "target.path", "curve": {"type": "linear", "from": 1, "to": 0}}, {"input": "target.safe"}, {"input": "target.size"}]}""";
    private static final String GOAL = "{\"name\": \"Chop\", \"targets\": \"tree\", \"claim\": true, " + SCORE + "}";
    private static final String PICK =
            "{\"name\": \"Job\", \"kind\": \"compound\", \"steps\": [\"Chop\"], \"score\": {}}, {\"name\": \"Chop\", \"pick\": {\"targets\": \"tree\", "
                    + SCORE + "}}";

    private final List<Integer> measured = new ArrayList<>();
    private IntToDoubleFunction path = tree -> 0.002;
    private int looks;

    private Brain<TestCharacter> forest(String tasks, int trees, double keepSeconds) {
        Brain<TestCharacter> brain =
                TestCharacter.brain("'tasks': []", "Chop", "Idle").seed(1);

        brain.predicate("target.safe", Integer.class, (self, tree) -> ++looks > 0);
        brain.sensor("target.path", Integer.class, keepSeconds, (self, tree) -> {
            measured.add(tree);
            return path.applyAsDouble(tree);
        });
        brain.swapJson(DESIGN.formatted(tasks));
        for (int tree = 1; tree <= trees; tree++) {
            brain.addTarget("t" + tree, "tree", tree).set(brain.number("target.size"), (double) tree / trees);
        }
        return brain;
    }

    private static Agent<TestCharacter> thinking(Brain<TestCharacter> brain, String id, String profile) {
        Agent<TestCharacter> agent = brain.spawn(id, new TestCharacter(), profile);
        agent.think();
        return agent;
    }

    @Test
    void allSeeThemAndClaimsKeepThemApart() {
        Brain<TestCharacter> brain = forest(GOAL, 3, 0);

        assertThat(Stream.of("a", "b", "c", "d")
                        .map(id -> thinking(brain, id, "Steady").currentTarget()))
                .containsExactly(brain.target("t3"), brain.target("t2"), brain.target("t1"), null);
    }

    @Test
    void oneThatIsRemovedEndsTheGoalThatIsAimedAtIt() {
        Brain<TestCharacter> brain = forest(GOAL, 3, 0);
        Agent<TestCharacter> ann = thinking(brain, "ann", "Steady");

        brain.target("t3").remove();
        ann.step(1);
        ann.think();

        assertThat(ann.self().calls).containsExactly("start Chop", "stop Chop RUNNING", "start Chop");
        assertThat(ann.currentTarget().id()).isEqualTo("t2");
    }

    @Test
    void anAgentConsidersThoseThatAreOfferedAndTheOneThatItIsUsing() {
        Brain<TestCharacter> brain = forest(GOAL, 5, 0);
        List<String> near = new ArrayList<>(List.of("t2", "t3"));
        brain.nearby((self, offer) -> near.forEach(id -> offer.accept(brain.target(id))));
        Agent<TestCharacter> ann = thinking(brain, "ann", "Steady");

        near.remove("t3");
        ann.think();
        assertThat(ann.currentTarget().id()).isEqualTo("t3");

        assertThat(ann.force("Chop", brain.target("t5"))).isTrue();
        assertThat(Inspector.situation(ann).targets()).map(TargetState::id).containsExactly("t2", "t5");
    }

    @Test
    void anAgentKeepsOnlyTheViewsThatItUses() {
        Agent<TestCharacter> ann = thinking(forest(PICK, 2000, 0), "ann", "Steady");

        assertThat(ann.core.board().targets()).map(Blackboard::id).containsExactly("t2000");
    }

    @Test
    void itsOwnTargetHidesASharedOneWithThatId() {
        Brain<TestCharacter> brain = forest(GOAL, 3, 0);
        Agent<TestCharacter> ann = brain.spawn("ann", new TestCharacter(), "Steady");
        ann.addTarget("t3", "tree", 3).set(brain.number("target.size"), 0);

        ann.think();

        assertThat(ann.currentTarget().id()).isEqualTo("t2");
    }

    @ParameterizedTest
    @CsvSource({"false, Steady", "false, Fickle", "true, Steady"})
    void twoHundredTargetsThatComeWorstFirstTakeAFewCalls(boolean picks, String profile) {
        Agent<TestCharacter> ann = thinking(forest(picks ? PICK : GOAL, 200, 0), "ann", profile);

        assertThat(ann.stepTarget().object(Integer.class)).isGreaterThanOrEqualTo(160);
        assertThat(measured).hasSizeBetween(1, 5).startsWith(200);
        assertThat(looks).isBetween(1, 5);
    }

    @Property(tries = 50, seed = "7")
    void theSensorStillDecides(@ForAll long seed, @ForAll boolean picks) {
        double[] paths = new Random(seed).doubles(41).toArray();
        path = tree -> paths[tree];

        Agent<TestCharacter> ann = thinking(forest(picks ? PICK : GOAL, 40, 0), "ann", "Steady");

        assertThat(ann.stepTarget().object())
                .isEqualTo(IntStream.rangeClosed(1, 40)
                        .boxed()
                        .max(Comparator.comparingDouble(tree -> tree * (1 - paths[tree])))
                        .orElseThrow());
    }

    @Test
    void aDrawHasTheOddsOfTheRealScores() {
        Brain<TestCharacter> brain = forest(GOAL, 10, 0);
        path = tree -> tree == 9 ? 0.1 : tree == 8 ? 0.5 : 0;
        int nines = 0;
        for (int i = 0; i < 6000; i++) {
            Agent<TestCharacter> ann = thinking(brain, "ann", "Fickle");
            assertThat(ann.currentTarget().id()).isIn("t9", "t10");
            nines += ann.currentTarget().id().equals("t9") ? 1 : 0;
            ann.despawn();
        }

        assertThat(nines / 6000.0).isCloseTo(0.81 / 1.81, within(0.015));
    }

    @Test
    void anAnswerIsKeptForItsTimeAndInASave() throws IOException {
        Brain<TestCharacter> brain = forest(GOAL, 3, 2);
        thinking(brain, "ann", "Steady").step(1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        brain.save(out);
        brain.restore(new ByteArrayInputStream(out.toByteArray()), new Resolver<>() {
            @Override
            public TestCharacter character(String agentId) {
                return new TestCharacter();
            }

            @Override
            public Object target(String agentId, String id, String kind) {
                return Integer.valueOf(id.substring(1));
            }
        });
        Agent<TestCharacter> ann = brain.agent("ann");

        ann.think();
        assertThat(measured).containsExactly(3);
        ann.step(1);
        ann.think();
        assertThat(measured).containsExactly(3, 3);
    }

    @Test
    void aSensorMustBeANumberThatTheGameGives() {
        Brain<TestCharacter> brain = forest(GOAL, 0, 0);

        assertThatThrownBy(() -> brain.sensor("target.safe", Integer.class, 0, (self, tree) -> 1))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining("is a predicate, but the game registers it as a sensor");
    }
}
