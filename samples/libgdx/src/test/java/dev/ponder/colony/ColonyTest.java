package dev.ponder.colony;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.files.FileHandle;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColonyTest {
    private static HeadlessApplication application;

    @BeforeAll
    static void startLibGdx() {
        application = new HeadlessApplication(new ApplicationAdapter() {});
    }

    @AfterAll
    static void stopLibGdx() {
        application.exit();
    }

    private static <T> T onTheGamesThread(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Gdx.app.postRunnable(task);
        return task.get(2, TimeUnit.MINUTES);
    }

    private static Colony created() {
        Colony colony = new Colony();
        colony.create();
        return colony;
    }

    /** Returns what each worker did in each frame. */
    private static List<String> play(Colony colony, int frames) {
        List<String> doings = new ArrayList<>();
        for (int i = 0; i < frames; i++) {
            colony.render();
            colony.brain.agents().forEach(agent -> doings.add(agent.currentStep() + " " + agent.stepTarget()));
        }
        return doings;
    }

    @Test
    void ponderComesFromItsJar() {
        assertThat(Brain.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath())
                .endsWith(".jar");
    }

    @Test
    void everyWorkerOfALoadedGameDoesWhatItWouldHaveDone(@TempDir Path folder) throws Exception {
        FileHandle file = new FileHandle(folder.resolve("colony.save").toFile());
        Colony first = onTheGamesThread(ColonyTest::created);
        Colony second = onTheGamesThread(ColonyTest::created);

        List<String> unbroken = onTheGamesThread(() -> saveAndPlayOn(first, file));
        List<String> loaded = onTheGamesThread(() -> {
            second.load(file);
            return play(second, 900);
        });

        assertThat(loaded).isEqualTo(unbroken).anyMatch(doing -> doing.startsWith("Chop tree-"));
        assertThat(second.logs).isEqualTo(first.logs).isGreaterThan(50);
    }

    @Test
    void aWorkerTakesOrdersAndRetires() throws Exception {
        Colony colony = onTheGamesThread(ColonyTest::created);
        Agent<Worker> worker = colony.brain.agent("worker-7");

        onTheGamesThread(() -> worker.force("Deliver") ? play(colony, 30) : List.of());
        assertThat(worker.currentStep()).isEqualTo("Chop");

        onTheGamesThread(() -> {
            worker.setProfile("Retired");
            return play(colony, 30);
        });
        assertThat(worker.currentGoal()).isEqualTo("Loaf");
    }

    private static List<String> saveAndPlayOn(Colony colony, FileHandle file) throws IOException {
        play(colony, 500);
        colony.save(file);
        return play(colony, 900);
    }
}
