package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.ForcedGoal;
import dev.ponder.link.AgentSnapshots;
import dev.ponder.link.Frame;
import dev.ponder.situation.Situation;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Claims among the agents of one brain. */
class ClaimsTest {
    private static final List<String> BEDS = List.of("b0", "b1", "b2");
    private static final List<String> TOOLS = List.of("t0", "t1");

    /** Takes the capacity of a bed, whether Sleep claims, and Mend's steps. */
    private static final String DESIGN = """
            {"format": 2, "inputs": [{"name": "tired", "type": "number"}, {"name": "sharp", "type": "boolean"}, {"name": "wood", "type": "number"}],
             "kinds": [{"name": "bed", "capacity": %s}],
             "tasks": [
               {"name": "Sleep", "targets": "bed", "claim": %s, "during": "Hum", "retry": 0.5, "score": {"of": [{"input": "tired"}]}},
               {"name": "Work", "weight": 0.5, "retry": 0, "replan": true, "kind": "abstract", "preempt": true, "options": ["Mend", "Rest"], "score": {}},
               {"name": "Mend", "kind": "recursive", "steps": [%s]},
               {"name": "Use", "pick": {"targets": "tool", "claim": true}, "pre": "sharp", "timeout": 1},
               {"name": "Build", "pre": "wood >= 3"},
               {"name": "Chop", "pick": {"targets": "tool", "claim": true}, "effects": "wood += 1"},
               {"name": "Rest", "pick": {"targets": "bed", "claim": true}, "interruptible": false}, {"name": "Hum"}]}""";

    private final Brain<Object> brain = Brain.parse(design(1, true, false));
    private final Set<Agent<Object>> acting = new HashSet<>();
    private Random random = new Random(0);
    private boolean mayEnter = true;
    private int capacity = 1;
    private boolean sleepClaims = true;

    private static String design(int capacity, boolean sleepClaims, boolean builds) {
        return DESIGN.formatted(capacity, sleepClaims, builds ? "\"Use\", \"Build\"" : "\"Use\", \"Use\"");
    }

    static LongStream seeds() {
        return LongStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theyNeverExceedACapacityAndAreNeverLeaked(long seed) {
        random = new Random(seed);
        Stream.of("Sleep", "Use", "Build", "Chop", "Rest", "Hum").forEach(name -> brain.action(name, new Unreliable()));
        Scheduler scheduler = seed % 2 == 0 ? Scheduler.byCount(brain, 3, seed) : Scheduler.byWork(brain, 300, seed);
        int held = 0;
        for (int frame = 0; frame < 400; frame++) {
            disturb();
            assertSound();
            if (random.nextInt(25) == 0) {
                capacity = 1 + random.nextInt(3);
                sleepClaims = random.nextInt(4) > 0;
                brain.swap(
                        "next",
                        new ByteArrayInputStream(design(capacity, sleepClaims, random.nextBoolean())
                                .getBytes(StandardCharsets.UTF_8)));
                assertSound();
            }
            scheduler.update(0.25);
            assertSound();
            held += ids().mapToInt(id -> holders(id).size()).sum();
        }
        mayEnter = false;
        brain.agents().forEach(Agent::despawn);

        assertThat(ids().flatMap(id -> holders(id).stream())).isEmpty();
        assertThat(acting).isEmpty();
        assertThat(held).as("places held, over all frames").isGreaterThan(100);
    }

    @Test
    void aForcedGoalIsRefusedATargetThatIsTaken() {
        Stream.of("Sleep", "Use", "Build", "Chop", "Rest", "Hum")
                .forEach(name -> brain.action(name, run -> Outcome.RUNNING));
        for (String id : List.of("first", "second")) {
            Agent<Object> agent = brain.spawn(id, id);
            agent.set(brain.number("tired"), 1);
            agent.addTarget("b0", "bed", "");
            agent.think();
        }
        AgentCore second = brain.agents().get(1).core;

        assertThatThrownBy(() -> second.force(new ForcedGoal("Sleep", "b0", ForcedGoal.EDITOR)))
                .hasMessageContaining("others have claimed it");
        assertThat(AgentSnapshots.frame(second, AgentSnapshots.now(second), List.of())
                        .claims())
                .containsExactly(new Frame.Claim("b0", List.of("first")));
    }

    /** It ends at random, and now and then changes the world from within a call. */
    private final class Unreliable implements Action<Object> {
        @Override
        public void start(Run<Object> run) {
            if (!run.isDuring()) {
                acting.add(run.agent());
            }
            meddle();
        }

        @Override
        public Outcome step(Run<Object> run) {
            meddle();
            int roll = random.nextInt(run.isDuring() ? 30 : 8);
            return roll == 0 ? Outcome.FAILURE : roll < 3 ? Outcome.SUCCESS : Outcome.RUNNING;
        }

        @Override
        public void stop(Run<Object> run, Outcome outcome) {
            if (!run.isDuring()) {
                acting.remove(run.agent());
            }
            meddle();
        }

        private void meddle() {
            if (random.nextInt(15) == 0) {
                disturb();
            }
        }
    }

    private void disturb() {
        String id = "a" + random.nextInt(6);
        Agent<Object> agent = brain.agents().stream()
                .filter(known -> known.id().equals(id))
                .findFirst()
                .orElse(null);
        String target = ids().toList().get(random.nextInt(BEDS.size() + TOOLS.size()));
        int roll = random.nextInt(12);
        if (agent == null && mayEnter) {
            Agent<Object> spawned = brain.spawn(id, id);
            ids().forEach(each -> spawned.addTarget(each, BEDS.contains(each) ? "bed" : "tool", each));
        } else if (agent != null && roll == 0) {
            agent.despawn();
        } else if (agent != null && roll < 5 && agent.target(target) == null) {
            agent.addTarget(target, BEDS.contains(target) ? "bed" : "tool", target);
        } else if (agent != null && roll < 3) {
            agent.target(target).remove();
        } else if (agent != null) {
            agent.set(brain.number("tired"), random.nextDouble());
            agent.set(brain.flag("sharp"), random.nextInt(4) > 0);
            agent.set(brain.number("wood"), random.nextInt(4));
        }
    }

    /** An agent must hold what its goal or its running action claims, and may hold only that and what a later step does. */
    private void assertSound() {
        ids().forEach(id -> {
            assertThat(holders(id)).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(BEDS.contains(id) ? capacity : 1);
            assertThat(holders(id)).as(id).containsAll(claiming(id, false)).isSubsetOf(claiming(id, true));
        });
    }

    private List<String> claiming(String id, boolean laterToo) {
        return brain.agents().stream()
                .filter(agent -> {
                    if ("Sleep".equals(agent.currentGoal())) {
                        return sleepClaims && agent.currentTarget().id().equals(id);
                    }
                    Frame frame = AgentSnapshots.frame(agent.core, Situation.DEFAULTS, List.of());
                    int running = acting.contains(agent) ? 1 : 0;
                    return frame.plan().stream()
                            .skip(frame.step() == null ? 0 : frame.step() + 1 - running)
                            .limit(laterToo ? Long.MAX_VALUE : running)
                            .anyMatch(step -> id.equals(step.target()));
                })
                .map(Agent::id)
                .toList();
    }

    private List<String> holders(String id) {
        return brain.core.claims.holders(id).stream().map(holder -> holder.id).toList();
    }

    private static Stream<String> ids() {
        return Stream.concat(BEDS.stream(), TOOLS.stream());
    }
}
