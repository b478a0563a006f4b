package dev.ponder.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Brain;
import dev.ponder.samples.drones.Drones;
import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.World;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Checks that the profiles and traits of each world behave differently, by the names and goals on their tags. */
class RolesTest {
    private static final int SECONDS = 180;

    /** For each name on a tag, the seconds that it showed each goal. */
    private final Map<String, Map<String, Integer>> shown = new HashMap<>();

    @Test
    void theHoundHuntsTheRookieIsBusyWithDollsAndTheSentryGuards() {
        watch(Sample.DRONES);
        assertThat(seconds("Hound 3", "Hunt")).isGreaterThan(2 * seconds("Drone 1", "Hunt"));
        assertThat(seconds("Rookie 2", "Pursuit")).isGreaterThan(3 * seconds("Hound 3", "Pursuit") / 2);
        assertThat(seconds("Sentry 4", "StandGuard")).isGreaterThan(SECONDS);
        assertThat(shown.get("Sentry 4")).doesNotContainKeys("Patrol", "Track", "Investigate");
    }

    @Test
    void theBusybodyInterferesAndTheFidgetWalksAbout() {
        watch(Sample.LIBRARY);
        assertThat(seconds("Cleo the Busybody", "Investigate") + seconds("Cleo the Busybody", "Chase"))
                .isGreaterThan(2 * (seconds("Ben the Bookworm", "Investigate") + seconds("Ben the Bookworm", "Chase")));
        assertThat(seconds("Fidgety Dev", "Wander")).isGreaterThan(30 + 3 * seconds("Ada", "Wander"));
    }

    @Test
    void theAddictWatchesTheDozerSleepsAndTraitsBringTheirOwnGoals() {
        watch(Sample.SHEEPLE);
        assertThat(seconds("Bram the Addict", "Boredom")).isGreaterThan(3 * seconds("Dolly", "Boredom"));
        assertThat(seconds("Flossie the Dozer", "Tiredness")).isGreaterThan(3 * seconds("Dolly", "Tiredness"));
        assertThat(shown.get("Greedy Hogget")).containsKey("Snack").doesNotContainKey("Chat");
        assertThat(shown.get("Chatty Merino")).containsKey("Chat").doesNotContainKey("Snack");
        assertThat(shown.get("Dolly")).doesNotContainKeys("Snack", "Chat");
    }

    @Test
    void aProfileOrTraitThatADesignerAddsJoinsTheCrowdUnlessItIsNamedForPatchman() {
        String design = new String(Sample.DRONES.design(), UTF_8).replace("\"profiles\": [", """
                        "traits": [{"name": "Dizzy", "multipliers": {"Twirl": 3}}],
                        "profiles": [{"name": "Scout", "base": "Drone"}, {"name": "Bold patchman", "base": "Patchman"},
                        """);
        assertThat(new Drones(Brain.parse(design), 1, 8).snapshot(null).characters())
                .extracting(CharacterSnapshot::name)
                .containsExactly(
                        "Drone 1",
                        "Scout 2",
                        "Rookie 3",
                        "Hound 4",
                        "Sentry 5",
                        "Dizzy Drone 6",
                        "Drone 7",
                        "Patchman");
    }

    private void watch(Sample sample) {
        for (long seed = 1; seed <= 3; seed++) {
            World<?> world = sample.create(new SampleOptions(true, 0, seed, SECONDS, null, null, true));
            for (int second = 0; second < SECONDS; second++) {
                for (int step = 0; step < PhysicsSpace.STEPS_PER_SECOND; step++) {
                    world.step();
                }
                for (CharacterSnapshot character : world.snapshot(null).characters()) {
                    shown.computeIfAbsent(character.name(), name -> new HashMap<>())
                            .merge(character.goal().name(), 1, Integer::sum);
                }
            }
        }
    }

    private int seconds(String name, String goal) {
        return shown.get(name).getOrDefault(goal, 0);
    }
}
