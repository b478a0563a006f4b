package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.agent.ThinkScheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private final List<String> thinkers = new ArrayList<>();
    private final Brain<String> brain = Brain.parse("""
            {"format": 1, "inputs": [{"name": "awake", "type": "predicate"}],
             "tasks": [{"name": "Work", "score": {"of": [{"input": "awake"}]}}]}""");
    private Consumer<String> onThink = id -> {};

    @BeforeEach
    void register() {
        brain.action("Work", run -> Outcome.RUNNING);
        brain.predicate("awake", id -> {
            onThink.accept(id);
            return thinkers.add(id);
        });
    }

    private void spawn(String... ids) {
        for (String id : ids) {
            brain.spawn(id, id);
        }
    }

    private String frames(Scheduler scheduler, int count) {
        StringJoiner frames = new StringJoiner(" ");
        for (int i = 0; i < count; i++) {
            thinkers.clear();
            scheduler.update(0.5);
            frames.add(String.join("", thinkers));
        }
        return frames.toString();
    }

    @Test
    void agentsThinkInTurnAndAllStepInEveryFrame() {
        spawn("a", "b", "c");

        assertThat(frames(Scheduler.byCount(brain, 2, 0), 4)).isEqualTo("ab ca bc ab");
        assertThat(brain.agents()).map(Agent::time).containsExactly(2.0, 2.0, 2.0);
    }

    @Test
    void nobodyThinksTwiceInAFrame() {
        spawn("a", "b");

        assertThat(frames(Scheduler.byCount(brain, 5, 0), 2)).isEqualTo("ab ab");
        assertThat(Scheduler.byTime(brain, Duration.ofDays(1)).think()).isEqualTo(2);
    }

    @Test
    void aBudgetBuysAtLeastOneThinkAndMoreOnAFasterMachine() {
        spawn("a", "b", "c", "d");
        AtomicLong clock = new AtomicLong();
        Scheduler scheduler = new Scheduler(new ThinkScheduler(brain.core, 0, 100, clock::get));

        onThink = id -> clock.addAndGet(500);
        assertThat(frames(scheduler, 2)).isEqualTo("a b");
        onThink = id -> clock.addAndGet(40);
        assertThat(frames(scheduler, 2)).isEqualTo("cda bcd");
        assertThat(frames(Scheduler.byTime(brain, Duration.ZERO), 2)).isEqualTo("a b");
    }

    @Test
    void agentsComeAndGoInMidRound() {
        spawn("a", "b", "c");
        onThink = id -> {
            if (id.equals("a")) {
                brain.agent("a").despawn();
                brain.agent("b").despawn();
                spawn("d");
            }
        };

        assertThat(frames(Scheduler.byCount(brain, 9, 0), 2)).isEqualTo("ac dc");
    }

    @Test
    void despawningTheNewestFirstKeepsTheOthersTurns() {
        spawn("a", "b", "c", "d", "e");
        Scheduler scheduler = Scheduler.byCount(brain, 1, 0);
        frames(scheduler, 1);
        brain.agent("e").despawn();
        brain.agent("d").despawn();

        assertThat(frames(scheduler, 4)).isEqualTo("b c a b");
    }

    @Test
    void aStreamOfNewcomersStarvesNobody() {
        Random random = new Random(3);
        Scheduler scheduler = Scheduler.byCount(brain, 1, 0);
        Map<String, Integer> deadlines = new HashMap<>();
        for (int frame = 0; frame < 1000; frame++) {
            spawn("n" + frame);
            deadlines.put("n" + frame, frame + brain.agents().size());
            if (random.nextInt(10) > 0) {
                Agent<String> leaving =
                        brain.agents().get(random.nextInt(brain.agents().size()));
                leaving.despawn();
                deadlines.remove(leaving.id());
            }
            deadlines.replace(frames(scheduler, 1), frame + 1 + brain.agents().size());
            for (int deadline : deadlines.values()) {
                assertThat(deadline).isGreaterThan(frame);
            }
        }
        assertThat(deadlines).hasSizeGreaterThan(50);
    }

    @Test
    void aNewcomersClockShowsTheGamesTime() {
        Scheduler scheduler = Scheduler.byCount(brain, 1, 0);
        frames(scheduler, 4);
        spawn("a");
        frames(scheduler, 1);

        assertThat(brain.agent("a").time()).isEqualTo(2.5);
    }

    @Test
    void theSameSeedGivesTheSameRun() {
        assertThat(fickleRun(1)).hasSize(200).isEqualTo(fickleRun(1)).isNotEqualTo(fickleRun(2));
    }

    private static List<String> fickleRun(long seed) {
        Brain<TestCharacter> fickle = TestCharacter.brain("""
                'tasks': [{'name': 'Work', 'score': {}}, {'name': 'Play', 'score': {}}], 'profiles': [{'name': 'Fickle', 'variety': 1}]
                """, "Work", "Play");
        List<String> events = TestCharacter.eventsOf(fickle);
        for (int i = 0; i < 5; i++) {
            fickle.spawn("n" + i, new TestCharacter(), "Fickle").self().onStep = run -> Outcome.SUCCESS;
        }
        Scheduler scheduler = Scheduler.byCount(fickle, 2, seed);
        for (int i = 0; i < 50; i++) {
            scheduler.update(0.1);
        }
        return events;
    }
}
