package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The designs of the manual's recipes. */
class RecipesTest {
    private static final Path FOLDER = Path.of("../docs/recipes");

    static List<Path> recipes() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void itsScenariosPassAndItHasNoWarnings(Path recipe) throws IOException {
        assertThat(CommandRun.of("test", recipe).out()).containsPattern("[1-9] passed, 0 failed");
        assertThat(CommandRun.of("check", "--strict", recipe).out()).contains("no problems");
        assertThat(Files.readString(Path.of("../docs/recipes.md"))).contains("recipes/" + recipe.getFileName());
    }

    @Test
    void theWoodIsDeliveredThoughFellingRemovesTheTree() {
        List<String> done = new ArrayList<>();
        Brain<String> brain = Brain.load(FOLDER.resolve("gather.ponder.json"));
        Handle<double[]> position = brain.vector("position", 2);
        Handle<double[]> targetPosition = brain.vector("target.position", 2);
        Handle<Double> wood = brain.number("wood");
        brain.action("Idle", run -> Outcome.RUNNING)
                .action("Walk", run -> {
                    run.agent().set(position, run.target(Double.class), 0);
                    return Outcome.SUCCESS;
                })
                .action("Chop", run -> {
                    run.target().remove();
                    run.agent().set(wood, 2);
                    return Outcome.SUCCESS;
                })
                .action("Supply", run -> {
                    done.add(run.target().id());
                    return Outcome.SUCCESS;
                });
        Agent<String> worker = brain.spawn("worker", "");
        worker.addTarget("hut", "site", 20.0).set(targetPosition, 20, 0);
        worker.addTarget("oak", "tree", 10.0).set(targetPosition, 10, 0);

        worker.think();
        IntStream.range(0, 8).forEach(frame -> worker.step(1));

        assertThat(done).containsExactly("hut");
    }

    @Test
    void fourSleepersFillTheBedAndTheBunksAndOneStaysUp() {
        Brain<String> brain = Brain.load(FOLDER.resolve("bed.ponder.json"));
        brain.action("Sleep", run -> Outcome.RUNNING).action("Yawn", run -> Outcome.RUNNING);
        for (int i = 0; i < 4; i++) {
            Agent<String> sleeper = brain.spawn("sleeper-" + i, "");
            sleeper.addTarget("four-poster", "bed", "");
            sleeper.addTarget("bunks", "bunk", "");
        }

        brain.agents().forEach(Agent::think);

        assertThat(brain.agents())
                .extracting(agent -> agent.currentTarget() == null
                        ? "up"
                        : agent.currentTarget().id())
                .containsExactly("four-poster", "bunks", "bunks", "up");
    }

    @Test
    void aShotIsFiredInEachFrameOfTheStrafe() {
        List<String> calls = new ArrayList<>();
        Brain<String> brain = Brain.load(FOLDER.resolve("shoot.ponder.json"));
        for (String action : List.of("Strafe", "Shoot", "Reload", "Idle")) {
            brain.action(action, run -> {
                calls.add(action);
                return run.isDuring() ? Outcome.SUCCESS : Outcome.RUNNING;
            });
        }
        Agent<String> soldier = brain.spawn("soldier", "");
        soldier.addTarget("raider", "enemy", "");

        soldier.think();
        soldier.step(1);
        soldier.step(1);

        assertThat(calls).containsExactly("Shoot", "Strafe", "Shoot", "Strafe");
    }
}
