package dev.ponder.samples.drones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Event;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Vec;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole runs, with Patchman left to himself. */
class DronesTest {

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void patchmanGivesTheDronesCauseForAllEightGoals(long seed) {
        DronesRun game = new DronesRun(seed, 5).handleInput(30);
        assertThat(game.goals()).contains("Patrol", "Pursuit", "Investigate", "Decoy");
        assertThat(game.handleInput(120).goals())
                .contains("Track", "Hunt", "Energy", "Twirl", "Random")
                .contains("Raid", "Flee", "Lurk", "Shock")
                .doesNotContain("Player");
        assertThat(game.events).allMatch(event -> event.exception() == null);
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void aLostTargetIsTrackedAndOnlyThenHunted(long seed) {
        DronesRun game = new DronesRun(DronesRun.ALL_ALIKE, seed, 5).handleInput(120);
        Map<Agent<Actor>, String> story = new HashMap<>();
        for (Event<Actor> event : game.events) {
            if (event.kind() != Event.Kind.NOTE) {
                story.merge(event.agent(), event.kind() + " " + event.task() + ", ", String::concat);
            }
        }
        assertThat(story.values())
                .anyMatch(told -> told.contains("SWITCH Pursuit, SWITCH Track, SUCCESS Track, SWITCH Hunt"))
                .noneMatch(told -> told.contains("SWITCH Pursuit, SWITCH Hunt"));
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void noDroneIsEverIdleForLong(long seed) {
        DronesRun game = new DronesRun(seed, 5);
        while (game.world.time() < 60) {
            assertThat(game.handleInput(0.2).world.snapshot(null).characters())
                    .noneMatch(character -> character.goal().name().equals("Idle"));
        }
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void aTrackLeadsOnTheWayHeWasGoing(long seed) {
        DronesRun game = new DronesRun(DronesRun.ALL_ALIKE, seed, 5);
        Drone drone = game.drone(1);
        Patchman patchman = game.patchman();
        Vec lastSeen = Vec.ZERO;
        Vec heading = Vec.ZERO;
        double lead = 0;
        while (lead < 3 && game.world.time() < 180) {
            if (drone.sees(game.world.space().floor(), patchman.position())) {
                lastSeen = patchman.position();
                heading = patchman.velocity().unit();
            }
            game.step();
            List<Vec> path = drone.walker().path();
            if (game.isAt(1, "Track") && !path.isEmpty()) {
                lead = lastSeen.to(path.get(path.size() - 1)).dot(heading);
            }
        }
        assertThat(lead).as("metres ahead of where he was last seen").isGreaterThanOrEqualTo(3);
    }

    @Test
    void theSameSeedGivesTheSameRun() {
        assertThat(places(new DronesRun(1, 5)))
                .isEqualTo(places(new DronesRun(1, 5)))
                .isNotEqualTo(places(new DronesRun(2, 5)));
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void dronesThatLovePatrollingMoreLeaveTheTrailAlone(long seed) {
        String keen = DronesRun.designWith(
                "\"weight\": 500, \"retry\": 0, \"score\"", "\"weight\": 950, \"retry\": 0, \"score\"");
        assertThat(new DronesRun(seed, 5).handleInput(60).goals()).contains("Track", "Investigate", "Twirl");
        assertThat(new DronesRun(keen, seed, 5).handleInput(60).goals())
                .contains("Pursuit")
                .doesNotContain("Track", "Hunt", "Investigate", "Twirl");
    }

    @Test
    void aCrowdGetsMoreYardsAndKeepsMoving() {
        DronesRun game = new DronesRun(1, 60).handleInput(25);
        assertThat(game.world.brain().agents()).hasSize(60);
        assertThat(game.world.space().floor().low()).hasSize(4);
        assertThat(game.world.brain().agents().stream()
                        .filter(agent -> agent.self().walker().velocity().length() > 0.5))
                .hasSizeGreaterThan(30);
    }

    @Test
    void everyFrameCanBeDrawn() {
        DronesRun game = new DronesRun(1, 5);
        BufferedImage image = new BufferedImage(240, 150, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.scale(10, 10);
        game.world.scenery().draw(g);
        int bareGrass = image.getRGB(109, 67);
        while (game.world.time() < 60) {
            var snapshot = game.handleInput(0.25).world.snapshot(null);
            snapshot.props().draw(g);
            snapshot.effects().draw(g);
            snapshot.characters().forEach(character -> character.body().draw((Graphics2D) g.create()));
        }
        assertThat(image.getRGB(109, 67)).as("a Sheeple lies there").isNotEqualTo(bareGrass);
    }

    private static List<Vec> places(DronesRun game) {
        return game.handleInput(60).world.snapshot(null).characters().stream()
                .map(CharacterSnapshot::position)
                .toList();
    }
}
