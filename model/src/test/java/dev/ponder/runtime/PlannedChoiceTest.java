package dev.ponder.runtime;

import static dev.ponder.runtime.Event.Kind.NOTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlannedChoiceTest {
    @Test
    void theGoalIsTheFirstRowWithAPlanAndThosePassedOverAreNotedOnce() {
        Play play = new Play("food warm", """
                {'name': 'Eat', 'priority': 1, 'pre': [{'input': 'food'}], 'score': {}},
                {'name': 'BeWarm', 'kind': 'compound', 'pre': [{'input': 'warm'}], 'score': {}},
                {'name': 'Idle', 'weight': 0.1, 'score': {}}, {'name': 'Walk', 'weight': 0.2, 'score': {}}""", "Eat Idle Walk");
        play.set("warm", true);
        play.frames(3);
        play.set("food", true);
        play.frames(1);

        assertThat(play.events)
                .containsExactly(
                        "NOTE Eat is passed over: it has no plan, as Eat needs food",
                        "NOTE BeWarm is passed over: it needs no step",
                        "SWITCH Walk (0.2) starts, as the best goal that has a plan",
                        "SWITCH Eat (1) has a higher priority than Walk (0.2)");
    }

    @Test
    void aGoalIsPlannedAgainWhenANumberMovesThoughNoConditionTurnsTrue() {
        Play play = new Play(TestCharacter.brain("""
                'inputs': [{'name': 'coins', 'type': 'number'}, {'name': 'sold', 'type': 'boolean'}],
                'tasks': [{'name': 'Buy', 'pre': [{'input': 'coins', 'op': '>=', 'value': 5}], 'score': {}},
                  {'name': 'Sell', 'pre': [{'input': 'sold', 'value': false}], 'effects': [{'input': 'coins', 'add': 3}, {'input': 'sold', 'set': true}]}]""", "Buy", "Sell"));
        play.frames(2);
        assertThat(play.calls).isEmpty();
        play.agent.set(play.brain.number("coins"), 2);
        play.frames(1);

        assertThat(play.started()).containsExactly("Sell");
    }

    @Test
    void aGoalThatReachedTheLimitWaitsOutItsRetry() {
        Play play = new Play(TestCharacter.brain("""
                'inputs': [{'name': 'coins', 'type': 'number'}],
                'tasks': [{'name': 'Buy', 'pre': [{'input': 'coins', 'op': '>=', 'value': 1000}], 'retry': 1, 'score': {}},
                  {'name': 'Beg', 'effects': [{'input': 'coins', 'add': 1}]}]""", "Buy", "Beg"));
        play.frames(1);
        play.agent.set(play.brain.number("coins"), 999);
        play.frames(3);
        assertThat(play.calls).isEmpty();
        play.frames(1);

        assertThat(play.told(NOTE)).containsExactly("Buy is passed over: the planner gave up at its limit");
        assertThat(play.started()).containsExactly("Beg");
    }

    @Test
    void eachTargetIsPlannedForItself() {
        Play play = new Play(
                "target.ripe",
                "{'name': 'Eat', 'targets': ['apple'], 'pre': [{'input': 'target.ripe'}], 'score': {}}",
                "Eat");
        play.agent.addTarget("green", "apple", "Cox");
        play.agent.addTarget("red", "apple", "Gala").set(play.brain.flag("target.ripe"), true);
        play.frames(1);

        assertThat(play.agent.currentTarget().id()).isEqualTo("red");
    }

    @Test
    void varietyDrawsByScoreAmongThoseWithAPlanAndMeasuresFromTheBestOfThem() {
        Brain<TestCharacter> brain = TestCharacter.brain(
                        Play.keys("can", """
                {'name': 'Top', 'weight': 9, 'pre': [{'input': 'can'}], 'score': {}}, {'name': 'A', 'weight': 3, 'score': {}},
                {'name': 'Blocked', 'weight': 2.5, 'pre': [{'input': 'can'}], 'score': {}}, {'name': 'B', 'weight': 2, 'score': {}},
                {'name': 'Low', 'score': {}}""") + ", 'profiles': [{'name': 'Fickle', 'variety': 0.5}]",
                        "Top",
                        "A",
                        "Blocked",
                        "B",
                        "Low")
                .seed(1);
        Map<String, Integer> drawn = new HashMap<>();
        for (int i = 0; i < 1000; i++) {
            TestCharacter actor = new TestCharacter();
            Agent<TestCharacter> agent = brain.spawn("n" + i, actor, "Fickle");
            agent.think();
            agent.think();
            assertThat(actor.calls).as("it keeps what it drew").hasSize(1);
            drawn.merge(agent.currentGoal(), 1, Integer::sum);
        }

        assertThat(drawn).containsOnlyKeys("A", "B");
        assertThat(drawn.get("A")).isBetween(550, 650);
    }
}
