package dev.ponder.samples.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.samples.world.Walker.Progress;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks pathfinding, steering and physics together. */
class WalkingTest {
    private static final Box ROOM = Box.at(0, 0, 12, 10);
    private static final Floor EMPTY = new Floor(ROOM, List.of(), List.of());
    private static final Vec EAST = new Vec(1, 0);
    private static final Vec WEST = new Vec(-1, 0);

    @Test
    void aPathTakesTheShorterWayRoundAnObstacle() {
        Pathfinder paths = new PhysicsSpace(new Floor(ROOM, List.of(Box.at(5, 2, 1, 6)), List.of())).paths();
        assertThat(paths.find(new Vec(2, 4), new Vec(9, 4)))
                .containsExactly(new Vec(4.5, 1.5), new Vec(6.5, 1.5), new Vec(9, 4));
        assertThat(paths.find(new Vec(2, 1), new Vec(9, 1))).containsExactly(new Vec(9, 1));
    }

    @Test
    void aGapNarrowerThanABodyIsNoWay() {
        PhysicsSpace space =
                new PhysicsSpace(new Floor(ROOM, List.of(Box.at(5, 0, 1, 5)), List.of(Box.at(5, 5.5, 1, 4.5))));
        assertThat(space.addWalker(new Vec(2, 5.25), EAST).walkTo(new Vec(9, 5.25), 1, 0.2))
                .isEqualTo(Progress.BLOCKED);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void aWalkerCrossesAClutteredRoomAlongPathsThatTouchNothing(long seed) {
        Random random = new Random(seed);
        List<Box> clutter = Stream.generate(() -> Box.at(
                        random.nextDouble(1.5, 8),
                        random.nextDouble(1.5, 6),
                        random.nextDouble(0.3, 2.5),
                        random.nextDouble(0.3, 2.5)))
                .limit(5)
                .toList();
        PhysicsSpace space = new PhysicsSpace(new Floor(ROOM, clutter, List.of()));
        Walker walker = space.addWalker(new Vec(0.5, 0.5), EAST);
        for (int trip = 0; trip < 10; trip++) {
            Vec end = space.paths().randomPoint(random);
            Vec from = walker.position();
            for (Vec to : space.paths().find(from, end)) {
                for (Box box : clutter) {
                    assertThat(box.grown(0.2).shape().intersectsLine(from.x(), from.y(), to.x(), to.y()))
                            .isFalse();
                }
                from = to;
            }
            for (int step = 0; step < 1500 && walker.walkTo(end, 1.5, 0.2) == Progress.WALKING; step++) {
                space.step();
            }
            assertThat(walker.position().distance(end)).isLessThanOrEqualTo(0.2);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1.3", "0.05, 1.3", "-0.05, 1.3", "0.11, 1.3", "-0.11, 1.3", "0.3, 1.3", "-0.4, 1.3", "0, 2.5"})
    void twoWhoMeetHeadOnPassWithoutTouchingOrTurningBack(double offset, double speed) {
        PhysicsSpace space = new PhysicsSpace(EMPTY);
        Walker a = space.addWalker(new Vec(2, 5), EAST);
        Walker b = space.addWalker(new Vec(10, 5 + offset), WEST);
        for (int step = 0; step < 9 / speed * PhysicsSpace.STEPS_PER_SECOND + 30; step++) {
            a.walkTo(new Vec(10, 5), speed, 0.2);
            b.walkTo(new Vec(2, 5 + offset), speed, 0.2);
            space.step();
            assertThat(a.position().distance(b.position())).isGreaterThan(2 * Walker.RADIUS);
            assertThat(a.facing().x()).isPositive();
            assertThat(b.facing().x()).isNegative();
        }
        assertThat(a.position().x()).isGreaterThan(9.7);
        assertThat(b.position().x()).isLessThan(2.3);
    }

    @ParameterizedTest
    @CsvSource({"0, 1.3", "0.05, 1.3", "-0.05, 1.3", "0.11, 1.3", "-0.11, 1.3", "0.3, 1.3", "-0.4, 1.3", "0, 2.5"})
    void withoutTheFacingTestTheSameTwoCircleEachOther(double offset, double speed) {
        PhysicsSpace space = new PhysicsSpace(EMPTY);
        space.setFacingTest(false);
        Walker a = space.addWalker(new Vec(2, 5), EAST);
        Walker b = space.addWalker(new Vec(10, 5 + offset), WEST);
        double turned = 0;
        for (int step = 0; step < 30 * PhysicsSpace.STEPS_PER_SECOND; step++) {
            assertThat(a.walkTo(new Vec(10, 5), speed, 0.2)).isNotEqualTo(Progress.ARRIVED);
            assertThat(b.walkTo(new Vec(2, 5 + offset), speed, 0.2)).isNotEqualTo(Progress.ARRIVED);
            Vec before = a.position().to(b.position());
            space.step();
            Vec after = a.position().to(b.position());
            turned += new Vec(before.dot(after), before.right().dot(after)).angle();
        }
        assertThat(Math.abs(turned) / (2 * Math.PI)).as("laps").isGreaterThan(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 45, 60, 75})
    void twoWhoseWaysCrossAsMirrorImagesDoNotCarryEachOtherOff(int degrees) {
        PhysicsSpace space = new PhysicsSpace(EMPTY);
        Vec middle = ROOM.centre();
        Vec one = Vec.toward(Math.toRadians(degrees));
        Vec other = Vec.toward(Math.toRadians(180 - degrees));
        Walker a = space.addWalker(middle.plus(one.times(-4)), one);
        Walker b = space.addWalker(middle.plus(other.times(-4)), other);
        for (int step = 0; step < 8 * PhysicsSpace.STEPS_PER_SECOND; step++) {
            a.walkTo(middle.plus(one.times(4)), 1.3, 0.2);
            b.walkTo(middle.plus(other.times(4)), 1.3, 0.2);
            space.step();
        }
        assertThat(a.position().distance(middle.plus(one.times(4)))).isLessThan(0.3);
        assertThat(b.position().distance(middle.plus(other.times(4)))).isLessThan(0.3);
    }

    @Test
    void aWalkerGoesRoundWhatIsPlacedInItsWayAndThroughWhereItStoodOnceItIsRemoved() {
        PhysicsSpace space = new PhysicsSpace(EMPTY);
        Walker walker = space.addWalker(new Vec(2, 5), EAST);
        walker.walkTo(new Vec(10, 5), 1.3, 0.2);
        space.setFloor(new Floor(ROOM, List.of(Box.at(5, 2, 1, 6)), List.of()));
        walker.walkTo(new Vec(10, 5), 1.3, 0.2);
        assertThat(walker.path()).hasSize(3);
        space.setFloor(EMPTY);
        for (int step = 0; step < 400; step++) {
            walker.walkTo(new Vec(10, 5), 1.3, 0.2);
            space.step();
        }
        assertThat(walker.position().distance(new Vec(10, 5))).isLessThan(0.2);
    }

    @Test
    void aPushSlidesAWalkerButNeverThroughAnObstacle() {
        PhysicsSpace space = new PhysicsSpace(EMPTY);
        Walker walker = space.addWalker(new Vec(2, 5), EAST);
        space.setFloor(new Floor(ROOM, List.of(Box.at(5, 2, 0.4, 6)), List.of()));
        for (int step = 0; step < 120; step++) {
            walker.push(EAST.times(1000));
            space.step();
        }
        assertThat(walker.position().x()).isBetween(4.6, 4.8);
    }

    @Test
    void oneWhoFollowsAnotherIsNotPushedAside() {
        PhysicsSpace space = new PhysicsSpace(EMPTY);
        Walker leader = space.addWalker(new Vec(2, 5), EAST);
        Walker follower = space.addWalker(new Vec(1, 5), EAST);
        for (int step = 0; step < 300; step++) {
            leader.walkTo(new Vec(11, 5), 1, 0.2);
            follower.walkTo(new Vec(11, 5), 1, 0.2);
            space.step();
        }
        assertThat(follower.position().distance(new Vec(6, 5))).isLessThan(0.1);
        assertThat(follower.position().y()).isEqualTo(5);
    }

    @Test
    void oneWhoStandsInTheWayIsWalkedRound() {
        PhysicsSpace space = new PhysicsSpace(EMPTY);
        Walker walker = space.addWalker(new Vec(2, 5), EAST);
        Walker bystander = space.addWalker(new Vec(6, 5), EAST);
        for (int step = 0; step < 600; step++) {
            walker.walkTo(new Vec(10, 5), 1.3, 0.2);
            space.step();
        }
        assertThat(walker.position().x()).isGreaterThan(9.7);
        assertThat(bystander.position()).isEqualTo(new Vec(6, 5));
    }

    @Test
    void oneWhoGetsNoNearerGivesUp() {
        PhysicsSpace space = new PhysicsSpace(new Floor(ROOM, List.of(Box.at(4, 4, 2, 2)), List.of()));
        Walker walker = space.addWalker(new Vec(2, 5), EAST);
        Progress progress = Progress.WALKING;
        for (int step = 0; step < 600 && progress == Progress.WALKING; step++) {
            progress = walker.walkTo(new Vec(4.5, 5), 1.3, 0.2);
            space.step();
        }
        assertThat(progress).isEqualTo(Progress.BLOCKED);
    }
}
