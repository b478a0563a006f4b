package dev.ponder.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.QuickSave;
import dev.ponder.samples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QuickSaveTest {
    @ParameterizedTest
    @EnumSource
    void aLoadedWorldPlaysOnAsItDidAfterTheSave(Sample sample) {
        World<?> world = EditorConnection.worldOf(sample);
        List<String> events = new ArrayList<>();
        Stream.concat(Stream.of(world.brain()), world.otherBrains().values().stream())
                .forEach(brain ->
                        brain.listen(event -> events.add(event.toString())).onError(error -> fail(error.text())));
        for (int round = 0; round < 4; round++) {
            play(world, 6.3);
            QuickSave save = new QuickSave(world);
            events.clear();
            play(world, 15);
            List<String> first = List.copyOf(events);
            String summary = world.summary();

            save.load();
            events.clear();
            play(world, 15);

            assertThat(events).isNotEmpty().isEqualTo(first);
            assertThat(world.summary()).isEqualTo(summary);
        }
    }

    @Test
    void theCrowsEatWormsAndNeverShareOne() {
        World<?> world = EditorConnection.worldOf(Sample.SHEEPLE);
        Brain<?> crows = world.otherBrains().get("Crows");

        for (int i = 0; i < 120; i++) {
            play(world, 0.5);
            assertThat(crows.agents().stream().map(Agent::currentTarget).filter(Objects::nonNull))
                    .doesNotHaveDuplicates();
        }

        assertThat(crows.targets()).map(Target::id).hasSize(6).contains("worm-12");
    }

    private static void play(World<?> world, double seconds) {
        for (int i = 0; i < seconds * PhysicsSpace.STEPS_PER_SECOND; i++) {
            world.step();
        }
    }
}
