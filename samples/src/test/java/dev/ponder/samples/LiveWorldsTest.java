package dev.ponder.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.design.Task;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Event;
import dev.ponder.runtime.LiveServer;
import dev.ponder.samples.window.PlaybackSettings;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Attaches to each sample world over a real socket, as the editor does. */
@Timeout(120)
class LiveWorldsTest {
    @ParameterizedTest
    @CsvSource({"LIBRARY, Browse", "SHEEPLE, Hunger", "DRONES, Patrol"})
    void aSentDesignChangesWhatTheCharactersDoAndAWrongOneDoesNot(Sample sample, String goal) throws IOException {
        World<?> undisturbed = EditorConnection.worldOf(sample);
        play(undisturbed, 5);
        String design = new String(sample.design(), UTF_8);
        String named = "{\"name\": \"" + goal + "\",";

        assertThat(undisturbed.summary()).contains(goal);
        assertThat(summaryAfterSending(sample, design.replace(named, named + " \"muted\": true,"), "ok"))
                .doesNotContain(goal)
                .doesNotContain("none");
        String flying = "\"tasks\": [\n {\"name\": \"Fly\", \"score\": {}},";
        assertThat(summaryAfterSending(sample, design.replace("\"tasks\": [\n", flying), "Fly"))
                .isEqualTo(undisturbed.summary());
    }

    @ParameterizedTest
    @EnumSource
    void anyGoalMayBeForcedOnAnyoneWithoutBreakingAnAction(Sample sample) throws IOException {
        World<?> world = EditorConnection.worldOf(sample);
        List<Event<?>> events = new ArrayList<>();
        world.brain().listen(events::add);
        play(world, 4);
        try (LiveServer live = LiveServer.start(world.brain(), 0);
                EditorConnection editor = new EditorConnection(live, live::update)) {
            for (Task goal :
                    editor.hello.design().tasks().stream().filter(Task::isGoal).toList()) {
                for (Agent<?> agent : world.brain().agents()) {
                    editor.send(new Message.Force(agent.id(), goal.name(), null));
                    if (!editor.answer().equals("ok")) {
                        continue;
                    }
                    if (goal.name().equals(agent.currentGoal())) {
                        assertThat(world.snapshot(null).characters())
                                .filteredOn(character -> character.id().equals(agent.id()))
                                .singleElement()
                                .matches(character -> character.forced()
                                        && character.goal().name().equals(goal.name()));
                    }
                }
                play(world, 1);
            }
        }
        assertThat(events)
                .anyMatch(event -> event.text().contains("is forced by the editor, in place of"))
                .filteredOn(event -> event.exception() != null)
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theLoopPausesStepsPassesOnAClickAndResumesWhenTheEditorDies(Sample sample) throws Exception {
        World<?> world = EditorConnection.worldOf(sample);
        String id = world.brain().agents().get(0).id();
        PlaybackSettings playback = new PlaybackSettings();
        try (LiveServer live = LiveServer.start(world.brain(), 0)) {
            Thread game =
                    new Thread(() -> new GameLoop(world, live, playback, null).run(Double.POSITIVE_INFINITY, false));
            game.start();
            try (EditorConnection bystander = new EditorConnection(live, () -> {})) {
                double pausedAt;
                try (EditorConnection editor = new EditorConnection(live, () -> {})) {
                    editor.send(new Message.Pause());
                    assertThat(editor.answer()).isEqualTo("ok");
                    editor.send(new Message.Watch(id, 0));
                    pausedAt = editor.next(Frame.class).time();
                    playback.click(id);
                    assertThat(editor.next(Message.Select.class).agent()).isEqualTo(id);
                    assertThat(editor.next(Frame.class).time()).isEqualTo(pausedAt);
                    editor.send(new Message.Step());
                    assertThat(editor.answer()).isEqualTo("ok");
                    for (int i = 0; i < 3; i++) {
                        assertThat(editor.next(Frame.class).time())
                                .isCloseTo(pausedAt + PhysicsSpace.STEP, within(1e-9));
                    }
                    editor.write("{\"type\": \"res");
                }
                bystander.send(new Message.Watch(id, 0));
                while (bystander.next(Frame.class).time() < pausedAt + 3 * PhysicsSpace.STEP) {
                    assertThat(game.isAlive()).isTrue();
                }
            } finally {
                game.interrupt();
                game.join();
            }
        }
    }

    private static String summaryAfterSending(Sample sample, String design, String answer) throws IOException {
        World<?> world = EditorConnection.worldOf(sample);
        try (LiveServer live = LiveServer.start(world.brain(), 0);
                EditorConnection editor = new EditorConnection(live, live::update)) {
            editor.write("{\"type\": \"design\", \"design\": " + design + "}\n");
            assertThat(editor.answer()).contains(answer);
            play(world, 5);
        }
        return world.summary();
    }

    private static void play(World<?> world, int seconds) {
        for (int i = 0; i < seconds * PhysicsSpace.STEPS_PER_SECOND; i++) {
            world.step();
        }
    }
}
