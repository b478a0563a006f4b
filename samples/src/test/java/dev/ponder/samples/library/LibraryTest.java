package dev.ponder.samples.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Event;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.ViewCone;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks how the patrons and the shelver behave in whole runs of the library. */
class LibraryTest {
    private static final String DESIGN = LibraryRun.DESIGN;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 3);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void workBeginsAndPatronsNoticeInTheFirstHalfMinute(long seed) {
        assertThat(handleInput(DESIGN, seed, 7, 30).tasks(Event.Kind.SWITCH))
                .contains("Browse", "Read", "Investigate", "ChooseJob")
                .containsAnyOf("Shelve", "Collect");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void goalsAreCarriedThroughAndNoActionThrows(long seed) {
        LibraryRun game = handleInput(DESIGN, seed, 7, 240);
        assertThat(game.tasks(Event.Kind.SUCCESS))
                .contains("Browse", "Read", "Investigate", "PutAway", "Leave", "Shelve", "Collect");
        assertThat(game.tasks(Event.Kind.SWITCH)).contains("Chase", "Flee", "Hide");
        assertThat(game.events)
                .as("every post is kept")
                .noneMatch(event -> event.text().contains("it ended, but"));
        assertThat(game.events).allMatch(event -> event.exception() == null);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyoneAlwaysFindsAGoalAndStaysOutOfTheFurniture(long seed) {
        Library library = new Library(Brain.parse(DESIGN), seed, 7);
        while (library.time() < 60) {
            for (int step = 0; step < 10; step++) {
                library.step();
            }
            for (CharacterSnapshot character : library.snapshot(null).characters()) {
                assertThat(character.goal().name()).isNotEqualTo("Idle");
                assertThat(FloorPlan.HALL.contains(character.position())).isTrue();
                assertThat(library.plan.floor.tall())
                        .noneMatch(shelf -> shelf.grown(0.15).contains(character.position()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theSameSeedGivesTheSameRunAndAnotherSeedAnother(long seed) {
        assertThat(handleInput(DESIGN, seed, 7, 40).events.toString())
                .isEqualTo(handleInput(DESIGN, seed, 7, 40).events.toString())
                .isNotEqualTo(handleInput(DESIGN, seed + 100, 7, 40).events.toString());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLowWeightEndsChasingAndAHighOneStopsTheShelverWorking(long seed) {
        assertThat(handleInput(DESIGN.replace("\"weight\": 1.5", "\"weight\": 0.01"), seed, 7, 40)
                        .tasks(Event.Kind.SWITCH))
                .contains("Investigate")
                .doesNotContain("Chase", "Flee");
        assertThat(handleInput(DESIGN.replace("\"weight\": 0.4", "\"weight\": 40"), seed, 7, 40)
                        .tasks(Event.Kind.SWITCH))
                .containsOnly("Wander");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aChaseFallsBackFromSightToPositionToHeadingAndReturnsToSightWithoutItsPlanFailing(long seed) {
        LibraryRun game = new LibraryRun(DESIGN, seed, 7);
        // Any switch, success or failure ends a plan, and so breaks the run of fallbacks.
        Map<Agent<Person>, String> stories = new HashMap<>();
        game.library.brain().listen(event -> {
            if (event.kind() != Event.Kind.NOTE) {
                stories.merge(
                        event.agent(),
                        event.text(),
                        (before, now) -> event.kind() == Event.Kind.FALLBACK ? before + "\n" + now : "");
            }
        });
        game.until(2000, () -> stories.values().stream().anyMatch(story -> story.contains("""
                ChaseSight failed: target.visible is no longer true; trying ChasePosition
                ChasePosition failed: he is not there; trying ChaseHeading
                the conditions of ChaseSight have become true; going back to it from ChaseHeading""")));
        assertThat(game.tasks(Event.Kind.FALLBACK)).contains("ChaseSight", "ChasePosition", "ChaseHeading");
    }

    @Test
    void sightHasHysteresisAtTheEdgeOfTheCone() {
        Library library = new Library(Brain.parse(DESIGN), 1, 1);
        Agent<Person> ada = library.brain().agents().get(0);
        LibrarySensors sensors = library.sensors;
        Vec edge = ada.self().position().plus(ada.self().viewCone().range(), 0);
        for (int frame = 0; frame < 60; frame++) {
            sensors.lookFor(ada, shelverAt(library, edge.plus(frame == 0 ? -0.05 : 0.05, 0)));
            assertThat(ada.self().seesShelverNow()).isTrue();
        }
        Stimulus stimulus = ada.target("shelver").object(Stimulus.class);
        Person gone = shelverAt(library, edge.plus(3, 0));
        sensors.lookFor(ada, gone);
        assertThat(stimulus.inSight).as("a frame later").isNotNull();
        IntStream.range(0, 30).forEach(frame -> sensors.lookFor(ada, gone));
        assertThat(stimulus.inSight).as("half a second later").isNull();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void patronsLeaveBooksLyingAndPutThemBackWrongly(long seed) {
        // With no shelver there are no jobs, so any mess is Ada's.
        LibraryRun game = new LibraryRun(DESIGN, seed, 1);
        BookCollection collection = game.library.collection;
        assertThat(collection.sections).allMatch(ShelfSection::isInOrder);
        assertThat(collection.strays).isEmpty();
        game.until(
                900,
                () -> !collection.strays.isEmpty()
                        && !collection.sections.stream().allMatch(ShelfSection::isInOrder));
    }

    @Test
    void aShelfHidesTheShelver() {
        Library library = new Library(Brain.parse(DESIGN), 1, 1);
        Agent<Person> ada = library.brain().agents().get(0);
        LibrarySensors sensors = library.sensors;
        Vec inTheAisle = ada.self().position().plus(3, 0);
        Vec behindAShelf = inTheAisle.plus(0, -2.5);
        ViewCone viewCone = ada.self().viewCone();
        Floor bare = new Floor(FloorPlan.HALL, List.of(), List.of());
        assertThat(viewCone.sees(
                        bare, ada.self().position(), ada.self().walker().facing(), behindAShelf))
                .isTrue();

        sensors.lookFor(ada, shelverAt(library, behindAShelf));
        assertThat(ada.target("shelver")).isNull();
        assertThat(ada.self().suspicion).isZero();

        sensors.lookFor(ada, shelverAt(library, inTheAisle));
        assertThat(ada.targets()).extracting(Target::kind).containsOnlyOnce("shelver");
        assertThat(ada.self().suspicion).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 200})
    void aCrowdOfAnySizeGetsOnWithIt(int agents) {
        LibraryRun game = handleInput(DESIGN, 1, agents, 10);
        assertThat(game.events.stream().map(Event::agent).distinct()).hasSize(agents);
        assertThat(game.tasks(Event.Kind.SUCCESS)).contains("Browse");
        assertThat(game.events).allMatch(event -> event.exception() == null);
    }

    private static Person shelverAt(Library library, Vec place) {
        return new Person(library.space().addWalker(place, new Vec(1, 0)), true, PersonSprite.Outfit.SHELVER);
    }

    private static LibraryRun handleInput(String design, long seed, int agents, double seconds) {
        return new LibraryRun(design, seed, agents).handleInput(seconds);
    }

    @Test
    void patronsReadAtTheDeskThatTheyPickedAndNoMoreThanFourShareOne() {
        LibraryRun run = new LibraryRun(LibraryRun.PEACEFUL, 1, 40);
        long fullest = 0;
        Set<String> picked = new HashSet<>();
        while (run.library.time() < 40) {
            run.library.step();
            Map<String, Long> readers = new HashMap<>();
            for (Agent<Person> patron : run.library.crowd.patrons()) {
                Target target = patron.stepTarget();
                if (target != null) {
                    picked.add(patron.currentStep() + " " + target.kind());
                }
                if (target != null && target.kind().equals("desk")) {
                    fullest = Math.max(fullest, readers.merge(target.id(), 1L, Long::sum));
                    assertThat(!patron.self().reading
                                    || patron.self()
                                                    .position()
                                                    .distance(target.object(Box.class)
                                                            .centre())
                                            < 2.5)
                            .isTrue();
                }
            }
        }
        assertThat(fullest).isEqualTo(4);
        assertThat(picked).contains("GoToShelf shelf", "ReadAtDesk desk");
        assertThat(run.events).noneMatch(event -> event.text().contains("every seat is taken"));
    }
}
