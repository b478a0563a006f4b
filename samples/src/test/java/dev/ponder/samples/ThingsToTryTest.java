package dev.ponder.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.World;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Makes each edit that a world suggests, and sees what that promises within seconds. */
class ThingsToTryTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int SECONDS = 4;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        LIBRARY | 0 | Leave     | Time to go     | {'curve': {'type': 'table', 'values': {'false': 0.97, 'true': 1}}}
        LIBRARY | 1 | Wander    |                | {'weight': 5}
        LIBRARY | 2 | Browse    |                | {'weight': 50}
        SHEEPLE | 0 | Starving  | Desperate      | {'curve': {'type': 'step', 'threshold': 2}}
        SHEEPLE | 1 | Tiredness |                | {'minScore': 0, 'priority': 4}
        SHEEPLE | 2 | Boredom   |                | {'priority': 4}
        DRONES  | 0 | Energy    | Battery low    | {'curve': {'type': 'logistic', 'midpoint': 98, 'steepness': -0.2}}
        DRONES  | 1 | Twirl     |                | {'priority': 1}
        DRONES  | 2 | Random    | Stuck          | {'muted': true}
        """)
    void moreOfTheCrowdTakesUpTheGoal(Sample sample, int tip, String goal, String member, String edit)
            throws IOException {
        JsonNode design = JSON.readTree(sample.design());
        ObjectNode task = named(design.get("tasks"), goal);
        (member == null ? task : named(task.get("score"), member))
                .setAll((ObjectNode) JSON.readTree(edit.replace('\'', '"')));

        for (int sentAt : new int[] {8, 25, 50}) {
            World<?> edited = EditorConnection.worldOf(sample);
            World<?> untouched = EditorConnection.worldOf(sample);
            secondsOn(goal, edited, sentAt);
            secondsOn(goal, untouched, sentAt);
            edited.brain().swapJson(design.toString());

            assertThat(edited.guide().thingsToTry().get(tip)).contains(member == null ? goal : goal + " > " + member);
            assertThat(secondsOn(goal, edited, SECONDS))
                    .as("sent at %d s", sentAt)
                    .isGreaterThan(1.5 * SECONDS)
                    .isGreaterThan(secondsOn(goal, untouched, SECONDS) + 0.9 * SECONDS);
        }
    }

    /** Plays on, and returns for how long all characters together had that goal. */
    private static double secondsOn(String goal, World<?> world, int seconds) {
        double total = 0;
        for (int i = 0; i < seconds * PhysicsSpace.STEPS_PER_SECOND; i++) {
            world.step();
            total += PhysicsSpace.STEP
                    * world.brain().agents().stream()
                            .filter(agent -> goal.equals(agent.currentGoal()))
                            .count();
        }
        return total;
    }

    private static ObjectNode named(JsonNode within, String name) {
        return (ObjectNode) within.findParents("name").stream()
                .filter(node -> node.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
