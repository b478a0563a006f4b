package dev.ponder.samples.drones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Vec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One behaviour at a time, staged with the player's controls. */
class ScenesTest {
    private static final Vec UP = new Vec(0, -1);

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void aDecoyIsShotFromADistanceUntilDestroyedAndThenForgotten(long seed) {
        DronesRun game = new DronesRun(seed, 1);
        Decoy decoy = game.throwDecoy(game.drone(1).position().plus(-5, 0));
        game.until("it opens fire", 5, () -> decoy.shareLeft() < 1);
        game.until("the decoy is destroyed", 20, () -> {
            assertThat(decoy.isDead() || game.pursues(1, decoy)).isTrue();
            return decoy.isDead();
        });
        assertThat(game.drone(1).position().distance(decoy.position())).isBetween(2.0, 4.0);
        assertThat(game.handleInput(0.2).mind(1).targets()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void aDecoyIsLeftForPatchmanOnlyOnceHeMoves(long seed) {
        DronesRun game = new DronesRun(seed, 2).takeTheKeys();
        Decoy decoy = lureToPatchman(game);
        game.handleInput(2);
        assertThat(game.pursues(1, decoy)).isTrue();
        assertThat(game.patchman().health).isEqualTo(100);

        game.steer(UP.times(-1), 0.6);
        assertThat(game.pursues(1, game.patchman())).isTrue();
        assertThat(game.patchman().health).isLessThan(100);
        assertThat(decoy.isDead()).isFalse();
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void aTornPatchmanIsForgottenUntilHeHasMended(long seed) {
        DronesRun game = new DronesRun(seed, 2).takeTheKeys();
        lureToPatchman(game);
        game.until("he is torn", 40, game.patchman()::isDead);
        assertThat(game.handleInput(1).mind(1).targets()).isEmpty();
        game.until("he is whole", 15, () -> !game.patchman().isDead());
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void anAlertBringsASecondDroneThatHeardNothingItself(long seed) {
        String deaf = DronesRun.designWith("\"from\": 9, \"to\": 5", "\"from\": 0.2, \"to\": 0.1");
        DronesRun game = new DronesRun(deaf, seed, 3).takeTheKeys();
        Decoy decoy = game.throwDecoy(game.drone(1).position().plus(1.5, 0));
        game.until("the second answers", 2, () -> game.isAt(2, "Investigate"));
        assertThat(game.pursues(1, decoy)).isTrue();
        game.until("it joins in", 8, () -> game.pursues(2, decoy));
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void flatDronesRechargeOneAtATime(long seed) {
        DronesRun game = new DronesRun(seed, 4).takeTheKeys();
        List<Drone> flat = List.of(game.drone(1), game.drone(2), game.drone(3));
        flat.forEach(drone -> drone.energy = 0);
        Set<Drone> charged = new HashSet<>();
        AtomicInteger longestQueue = new AtomicInteger();
        game.until("all are charged", 60, () -> {
            flat.stream().filter(drone -> drone.energy > 99).forEach(charged::add);
            longestQueue.accumulateAndGet(flat.get(0).pen.stations.get(0).queue.size(), Math::max);
            assertThat(flat.stream().filter(drone -> drone.energy > 0 && !charged.contains(drone)))
                    .hasSizeLessThan(2);
            return charged.size() == flat.size();
        });
        assertThat(longestQueue).hasValueGreaterThan(1);
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void aShockedDroneIsStuckAndLurchesAndThenRecovers(long seed) {
        DronesRun game = new DronesRun(seed, 2).takeTheKeys();
        lureToPatchman(game);
        Drone drone = game.drone(1);
        game.world.controls().steer(game.patchman().position().to(drone.position()));
        game.until("he is close", 3, () -> game.patchman().position().distance(drone.position()) < 2);
        game.world.controls().steer(Vec.ZERO);
        game.press('e');
        game.step();
        assertThat(drone.damage).isGreaterThan(99);
        game.until("it lurches", 4, () -> game.isAt(1, "Random"));
        game.until("the damage has worn off", 12, () -> {
            double before = drone.damage;
            game.step();
            assertThat(before - drone.damage).isBetween(0.0, 0.2);
            return drone.damage == 0;
        });
        game.throwDecoy(drone.position().plus(2, 0));
        game.until("it shoots again", 4, () -> drone.sinceShot < 0.1);
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void aShortCircuitedDroneIgnoresADecoyBehindItUnlessTheDesignSaysOtherwise(long seed) {
        String shielded = DronesRun.designWith("\"threshold\": 15", "\"threshold\": 101");
        assertThat(turnsToADecoy(DronesRun.DESIGN, seed, 0, 3)).isTrue();
        assertThat(turnsToADecoy(DronesRun.DESIGN, seed, 35, 3)).isFalse();
        assertThat(turnsToADecoy(shielded, seed, 35, 3)).isTrue();
    }

    @ParameterizedTest
    @MethodSource(DronesRun.SEEDS)
    void aFarDecoyIsIgnoredUnlessTheDesignSaysOtherwise(long seed) {
        String curious = DronesRun.designWith("\"from\": 9, \"to\": 5", "\"from\": 14, \"to\": 11");
        assertThat(turnsToADecoy(DronesRun.DESIGN, seed, 0, 9)).isFalse();
        assertThat(turnsToADecoy(curious, seed, 0, 9)).isTrue();
    }

    @Test
    void wakingSheepleSlowsTheStationsButNeverStopsThem() {
        DronesRun game = new DronesRun(1, 2).takeTheKeys();
        Pen pen = game.drone(1).pen;
        double full = pen.chargePerSecond();
        game.press('f');
        assertThat(game.handleInput(0.1).drone(1).pen.chargePerSecond())
                .as("too far from the fence")
                .isEqualTo(full);
        game.steer(UP, 1);
        game.steer(new Vec(1, 0), 2.8);
        for (int rattle = 0; rattle < Pen.SHEEPLE + 1; rattle++) {
            game.press('f');
        }
        game.step();
        assertThat(pen.chargePerSecond()).isEqualTo(full / Pen.SHEEPLE);
        game.until("they doze off", 30, () -> pen.chargePerSecond() == full);
    }

    @Test
    void decoysLandWithinReachAndDoNotPileUp() {
        DronesRun game = new DronesRun(1, 1);
        Floor floor = game.world.space().floor();
        for (int round = 0; round < 4; round++) {
            assertThat(floor.room().contains(game.throwDecoy(new Vec(-50, 99)).position()))
                    .isTrue();
            Box crate = floor.tall().get(round);
            assertThat(crate.contains(game.throwDecoy(crate.centre()).position()))
                    .isFalse();
        }
        assertThat(game.world.targetables()).hasSize(5);
    }

    private static boolean turnsToADecoy(String design, long seed, double damage, double metresBehind) {
        DronesRun game = new DronesRun(design, seed, 1);
        game.until("it nears its post", 15, () -> game.drone(1).position().x() > 13);
        game.drone(1).damage = damage;
        Decoy decoy = game.throwDecoy(game.drone(1).position().plus(-metresBehind, 0.5));
        return game.handleInput(0.5).pursues(1, decoy);
    }

    /** Leaves the only drone shooting at a decoy, with Patchman standing in plain sight behind it. */
    private static Decoy lureToPatchman(DronesRun game) {
        game.steer(UP, 1);
        game.until("the drone comes round", 40, () -> game.drone(1).position().distance(new Vec(7.5, 11)) < 1.5);
        Decoy decoy = game.throwDecoy(new Vec(3, 8));
        game.until(
                "it sees both",
                6,
                () -> !game.drone(1).walker().isWalking()
                        && game.pursues(1, decoy)
                        && game.drone(1)
                                .sees(
                                        game.world.space().floor(),
                                        game.patchman().position()));
        return decoy;
    }

    @Test
    void aDecoyCanBeDroppedEvenInTatters() {
        DronesRun game = new DronesRun(1, 5);
        while (!game.patchman().isDead()) {
            game.patchman().takeShot();
        }
        game.press('q');
        game.step();
        assertThat(game.world.targetables()).hasAtLeastOneElementOfType(Decoy.class);
    }
}
