package dev.ponder.runtime;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.situation.GoalTarget;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ChoosingTest {
    private final Brain<TestCharacter> brain = TestCharacter.brain("""
            'inputs': [{'name': 'boredom', 'type': 'number'}, {'name': 'fire', 'type': 'number'}, {'name': 'target.size', 'type': 'number'}],
            'tasks': [
              {'name': 'Eat', 'targets': ['apple'], 'momentum': 0.5, 'cooldown': 1, 'retry': 3, 'score': {'of': [{'input': 'target.size'}]}},
              {'name': 'Play', 'retry': 2, 'score': {'of': [{'input': 'boredom'}]}},
              {'name': 'Flee', 'priority': 1, 'score': {'of': [{'input': 'fire'}]}}],
            'profiles': [{'name': 'Fickle', 'variety': 0.6}]
            """, "Eat", "Play", "Flee");
    private final Handle<Double> boredom = brain.number("boredom");
    private final Handle<Double> fire = brain.number("fire");
    private final Handle<Double> size = brain.number("target.size");
    private final List<String> events = TestCharacter.eventsOf(brain);
    private final TestCharacter actor = new TestCharacter();
    private Agent<TestCharacter> agent = brain.spawn("a", actor);

    private Target apple(String id, double howBig) {
        Target apple = agent.addTarget(id, "apple", "the " + id + " apple");
        apple.set(size, howBig);
        return apple;
    }

    private String choice() {
        agent.think();
        return agent.currentGoal()
                + (agent.currentTarget() == null
                        ? ""
                        : " " + agent.currentTarget().id());
    }

    private void endWith(Outcome outcome) {
        actor.onStep = run -> outcome;
        agent.step(0.1);
        actor.onStep = run -> Outcome.RUNNING;
    }

    @Test
    void aRivalWinsOnlyPastTheMomentumWhichIsForOneTarget() {
        apple("red", 0.5);
        assertThat(choice()).isEqualTo("Eat red");
        Target green = apple("green", 0.75);
        agent.set(boredom, 0.75);
        assertThat(choice()).isEqualTo("Eat red");
        green.set(size, 0.76);

        assertThat(choice()).isEqualTo("Eat green");
        assertThat(actor.calls).containsExactly("start Eat", "stop Eat RUNNING", "start Eat");
        assertThat(events).endsWith("SWITCH Eat → green (0.76) outscores Eat → red (0.75)");
    }

    @Test
    void eachSortOfSwitchSaysWhy() {
        agent.set(boredom, 0.8);
        agent.think();
        agent.set(fire, 0.1);
        agent.think();
        agent.set(fire, 0);
        agent.think();
        agent.set(boredom, 0);
        agent.think();
        agent.think();

        assertThat(events)
                .containsExactly(
                        "SWITCH Play (0.8) starts, as the best goal",
                        "SWITCH Flee (0.1) has a higher priority than Play (0.8)",
                        "SWITCH Play (0.8) replaces Flee, which is no longer above its minScore",
                        "SWITCH Play is dropped: no goal scores above its minScore");
        assertThat(actor.calls).endsWith("stop Play RUNNING");
    }

    @Test
    void successPutsTheGoalOutForEveryTargetUntilTheCooldownIsOver() {
        apple("red", 0.5);
        apple("green", 0.4);
        agent.think();
        endWith(Outcome.SUCCESS);
        for (int i = 0; i < 10; i++) {
            assertThat(choice()).isEqualTo("null");
            agent.step(0.1);
        }
        assertThat(choice()).isEqualTo("Eat red");
    }

    @Test
    void failurePutsItOutForThatTargetOnlyEvenIfThatIsForgottenAndSeenAgain() {
        Target red = apple("red", 0.9);
        apple("green", 0.4);
        agent.think();
        endWith(Outcome.FAILURE);
        assertThat(choice()).isEqualTo("Eat green");
        red.remove();
        apple("red", 0.9);
        red.remove();
        agent.step(2.9);
        assertThat(choice()).isEqualTo("Eat green");
        agent.step(0.1);
        assertThat(choice()).isEqualTo("Eat red");
    }

    @Test
    void aGoalWithNoTargetWaitsOutItsRetry() {
        agent.set(boredom, 1);
        agent.think();
        endWith(Outcome.FAILURE);
        agent.step(1.9);
        assertThat(choice()).isEqualTo("null");
        agent.step(0.1);
        assertThat(choice()).isEqualTo("Play");
    }

    @Test
    void aVanishedTargetEndsTheGoalWithNoCooldownOrRetry() {
        apple("red", 0.5);
        agent.think();
        agent.targets().forEach(Target::remove);

        assertThat(agent.currentGoal()).isNull();
        assertThat(actor.calls).containsExactly("start Eat", "stop Eat RUNNING");
        assertThat(events).endsWith("SWITCH Eat → red is dropped: its target is gone");
        apple("red", 0.5);
        assertThat(choice()).isEqualTo("Eat red");
    }

    @Test
    void anActionMayConsumeItsTargetAndSucceed() {
        apple("red", 0.5);
        actor.onStep = run -> {
            run.target().remove();
            actor.calls.add("ate " + run.target(String.class));
            return Outcome.SUCCESS;
        };
        agent.think();
        agent.step(0.1);

        assertThat(actor.calls).endsWith("ate the red apple", "stop Eat SUCCESS");
        assertThat(agent.targets()).isEmpty();
    }

    @Test
    void targetsHaveDistinctIdsAndALimit() {
        for (int i = 0; i < 10_000; i++) {
            apple("n" + i, 0);
        }

        assertThatThrownBy(() -> apple("n7", 0)).hasMessageContaining("already has a target with the id \"n7\"");
        assertThatThrownBy(() -> apple("extra", 0)).hasMessageContaining("the limit is 10,000");
    }

    @Test
    void varietyDrawsByScoreFromThoseCloseToTheBest() {
        brain.seed(1);
        Map<String, Integer> drawn = new TreeMap<>();
        for (int i = 0; i < 4000; i++) {
            agent = brain.spawn("fickle", new TestCharacter(), "Fickle");
            apple("red", 0.4);
            apple("tiny", 0.39);
            apple("green", 1);
            agent.set(boredom, 0.6);
            drawn.merge(choice(), 1, Integer::sum);
            agent.despawn();
        }

        assertThat(drawn).containsOnlyKeys("Eat green", "Eat red", "Play");
        assertThat(drawn.get("Eat green")).isCloseTo(2000, within(120));
        assertThat(drawn.get("Play")).isCloseTo(1200, within(120));
        assertThat(drawn.get("Eat red")).isCloseTo(800, within(120));
    }

    @Test
    void varietyKeepsAGoalWhileItStaysCloseButNeverAgainstAHigherPriority() {
        agent = brain.spawn("fickle", actor, "Fickle");
        agent.set(boredom, 0.4);
        agent.think();
        apple("red", 1);
        for (int i = 0; i < 50; i++) {
            assertThat(choice()).isEqualTo("Play");
        }
        agent.set(boredom, 0.39);
        assertThat(choice()).isEqualTo("Eat red");
        agent.set(fire, 0.01);
        assertThat(choice()).isEqualTo("Flee");
    }

    @Test
    void throughAnyRunOfMishapsThinkPicksTheRankingsWinnerAndEveryStartHasOneStop() {
        Random random = new Random(7);
        Consumer<Run<TestCharacter>> meddle = run -> {
            if (run.target() != null && random.nextInt(8) == 0) {
                run.target().remove();
            }
        };
        actor.onStart = meddle;
        actor.onStep = run -> {
            meddle.accept(run);
            return Outcome.values()[Math.max(0, random.nextInt(6) - 3)];
        };
        actor.onStop = run -> agent.set(boredom, random.nextDouble());
        for (int i = 0; i < 5000; i++) {
            agent.set(fire, random.nextInt(10) == 0 ? 1 : 0);
            String id = "n" + random.nextInt(4);
            if (agent.target(id) == null) {
                apple(id, random.nextDouble());
            } else if (random.nextInt(4) == 0) {
                agent.target(id).remove();
            }
            GoalTarget winner = Inspector.ranking(brain, Inspector.situation(agent)).keySet().stream()
                    .findFirst()
                    .orElse(null);
            String chosen = choice();
            boolean stands = winner != null && (winner.target() == null || agent.target(winner.target()) != null);
            assertThat(chosen).isEqualTo(stands ? winner.label().replace(" →", "") : "null");
            agent.step(random.nextDouble());
        }
        agent.despawn();

        String life = actor.calls.stream()
                .map(call -> call.startsWith("start") ? "(" : call.startsWith("step") ? "." : ")")
                .collect(joining());
        assertThat(life).hasSizeGreaterThan(5000).matches("(?:\\(\\.*+\\))++");
    }
}
