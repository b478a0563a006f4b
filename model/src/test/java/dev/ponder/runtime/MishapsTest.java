package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever happens to a plan, and in whatever order, its actions keep to their life cycle. */
class MishapsTest {
    private static final String KEYS = Play.keys("a b c", """
            {'name': 'Main', 'kind': 'recursive', 'attempts': 0, 'timeout': 9, 'steps': ['Way', 'Loop'], 'targets': ['it'], 'retry': 0, 'weight': 0.5, 'score': {}},
            {'name': 'Way', 'kind': 'abstract', 'preempt': true, 'options': ['X', 'Loop', 'Z']},
            {'name': 'Loop', 'kind': 'recursive', 'attempts': 2, 'steps': ['Y', 'Z'], 'pre': [{'input': 'b'}], 'post': [{'input': 'b'}], 'helper': false},
            {'name': 'Help', 'kind': 'abstract', 'options': ['X', 'Z'], 'post': [{'input': 'b'}]},
            {'name': 'X', 'while': [{'input': 'a'}]}, {'name': 'Y', 'interruptible': false, 'timeout': 1}, {'name': 'Z'},
            {'name': 'Rival', 'score': {'of': [{'input': 'c'}]}}""");

    @Property(tries = 60, seed = "1")
    void everyStartHasOneStopAndAFrameAtMostOneStep(@ForAll long seed) {
        Random random = new Random(seed);
        Play play = new Play(TestCharacter.brain(KEYS, "X", "Y", "Z", "Rival"));
        Runnable mishap = () -> {
            switch (random.nextInt(40)) {
                case 0 -> play.agent.targets().forEach(Target::remove);
                case 1 -> play.set("c", random.nextInt(4) == 0);
                case 2, 3, 4, 5, 6, 7 -> play.set("a", random.nextBoolean());
                case 8, 9, 10, 11 -> play.set("b", random.nextInt(4) > 0);
                default -> {}
            }
        };
        Consumer<Run<TestCharacter>> call = run -> {
            mishap.run();
            if (random.nextInt(30) == 0) {
                throw new IllegalStateException("oops");
            }
        };
        play.actor.onStart = call;
        play.actor.onStop = call;
        play.actor.onStep = run -> {
            call.accept(run);
            return Outcome.values()[Math.max(0, random.nextInt(6) - 3)];
        };
        play.brain.listen(event -> mishap.run());
        for (int frame = 0; frame < 300; frame++) {
            int before = play.calls.size();
            if (play.agent.targets().isEmpty()) {
                play.agent.addTarget("t" + frame, "it", "it");
            }
            if (random.nextInt(25) == 0) {
                String keys = List.of(
                                KEYS,
                                KEYS.replace("'timeout': 1", "'timeout': 2"),
                                KEYS.replace("Main", "Other"),
                                KEYS.replace("'tasks': [", "'tasks': [{'name': 'Spare'}, "))
                        .get(random.nextInt(4));
                play.brain.swapJson("{\"format\": 1, " + keys.replace('\'', '"') + "}");
            }
            mishap.run();
            if (random.nextBoolean()) {
                play.agent.think();
            }
            play.agent.step(0.25);
            assertThat(play.calls.subList(before, play.calls.size()))
                    .filteredOn(made -> made.startsWith("step"))
                    .hasSizeLessThan(2);
        }
        play.agent.despawn();

        assertThat(String.join(",", play.calls) + ",").matches("(?:start (\\w+),(?:step \\1,)*+stop \\1 \\w+,)++");
        assertThat(play.told(Event.Kind.FALLBACK)).isNotEmpty();
    }
}
