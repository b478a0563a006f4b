package dev.ponder.samples.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Event;
import dev.ponder.runtime.Target;
import dev.ponder.samples.Sample;
import dev.ponder.samples.world.Figure;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Sight;
import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
    private static final String DESIGN = new String(Sample.LIBRARY.design(), UTF_8);

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 5);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void patronsBrowseReadInvestigateAndChaseInTheFirstHalfMinute(long seed) {
        assertThat(tasks(play(DESIGN, seed, 7, 30), Event.Kind.SWITCH))
                .contains("Browse", "Read", "Investigate", "Chase", "Wander");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void goalsAreCarriedThroughAndNoActionThrows(long seed) {
        List<Event<Person>> events = play(DESIGN, seed, 7, 240);
        assertThat(tasks(events, Event.Kind.SUCCESS)).contains("Browse", "Read", "Investigate", "Chase", "Shelve");
        assertThat(tasks(events, Event.Kind.SWITCH)).contains("Flee", "Rest");
        assertThat(events)
                .as("every post is kept")
                .noneMatch(event -> event.text().contains("it ended, but"));
        assertThat(events).allMatch(event -> event.exception() == null);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyoneAlwaysFindsAGoalAndStaysOutOfTheFurniture(long seed) {
        Library library = new Library(Brain.parse(DESIGN), seed, 7);
        while (library.time() < 90) {
            for (int step = 0; step < 10; step++) {
                library.step();
            }
            for (Figure figure : library.snapshot().figures()) {
                assertThat(figure.goal()).isNotEqualTo("Idle");
                assertThat(FloorPlan.ROOM.contains(figure.position())).isTrue();
                assertThat(FloorPlan.SHELVES)
                        .noneMatch(shelf -> shelf.grown(0.15).contains(figure.position()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theSameSeedGivesTheSameRunAndAnotherSeedAnother(long seed) {
        assertThat(play(DESIGN, seed, 7, 60).toString())
                .isEqualTo(play(DESIGN, seed, 7, 60).toString())
                .isNotEqualTo(play(DESIGN, seed + 100, 7, 60).toString());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLowWeightEndsChasingAndAHighOneStopsTheShelverWorking(long seed) {
        assertThat(tasks(play(DESIGN.replace("\"weight\": 1.5", "\"weight\": 0.01"), seed, 7, 60), Event.Kind.SWITCH))
                .contains("Investigate")
                .doesNotContain("Chase", "Flee");
        assertThat(tasks(play(DESIGN.replace("\"weight\": 0.4", "\"weight\": 40"), seed, 7, 60), Event.Kind.SWITCH))
                .containsOnly("Wander");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aChaseFallsBackFromSightToPositionToHeadingAndReturnsToSightWithoutItsPlanFailing(long seed) {
        // Any switch, success or failure ends a plan, and so breaks the run of fallbacks.
        Map<Agent<Person>, String> stories = play(DESIGN, seed, 7, 600).stream()
                .filter(event -> event.kind() != Event.Kind.NOTE)
                .collect(groupingBy(
                        Event::agent,
                        mapping(
                                event -> event.kind() == Event.Kind.FALLBACK
                                        ? event.text()
                                        : event.kind().name(),
                                joining("\n"))));

        assertThat(stories.values()).anyMatch(story -> story.contains("""
                ChaseSight failed: target.visible is no longer true; trying ChasePosition
                ChasePosition failed: he is not there; trying ChaseHeading
                the conditions of ChaseSight have become true; going back to it from ChaseHeading"""));
    }

    @Test
    void theShelverPicksABookUpBeforeHeTakesItToAShelf() {
        Library library = new Library(Brain.parse(DESIGN), 1, 2);
        Agent<Person> shelver = library.brain().agent("shelver");
        List<String> steps = new ArrayList<>();
        while (library.time() < 120) {
            library.step();
            if (steps.isEmpty() || !Objects.equals(steps.get(steps.size() - 1), shelver.currentStep())) {
                steps.add(shelver.currentStep());
            }
        }
        assertThat(steps).containsSequence("PickUp", "GoToShelf", "PutBack");
    }

    @Test
    void aShelfHidesTheShelver() {
        Library library = new Library(Brain.parse(DESIGN), 1, 1);
        Agent<Person> ada = library.brain().agents().get(0);
        Senses senses = new Senses(library, library.brain());
        Vec inTheAisle = ada.self().position().plus(3, 0);
        Vec behindAShelf = inTheAisle.plus(0, -2.5);
        Sight sight = ada.self().sight();
        Floor bare = new Floor(FloorPlan.ROOM, List.of(), List.of());
        assertThat(sight.sees(bare, ada.self().position(), ada.self().walker().facing(), behindAShelf))
                .isTrue();

        senses.lookFor(ada, shelverAt(library, behindAShelf));
        assertThat(ada.targets()).isEmpty();
        assertThat(ada.self().suspicion).isZero();

        senses.lookFor(ada, shelverAt(library, inTheAisle));
        assertThat(ada.targets()).extracting(Target::kind).containsExactly("shelver");
        assertThat(ada.self().suspicion).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 200})
    void aCrowdOfAnySizeGetsOnWithIt(int agents) {
        List<Event<Person>> events = play(DESIGN, 1, agents, 12);
        assertThat(events.stream().map(Event::agent).distinct()).hasSize(agents);
        assertThat(tasks(events, Event.Kind.SUCCESS)).contains("Browse");
        assertThat(events).allMatch(event -> event.exception() == null);
    }

    private static Person shelverAt(Library library, Vec place) {
        return new Person(library.space().addWalker(place, new Vec(1, 0)), true, Portrait.Outfit.SHELVER);
    }

    private static List<Event<Person>> play(String design, long seed, int agents, double seconds) {
        Library library = new Library(Brain.parse(design), seed, agents);
        List<Event<Person>> events = new ArrayList<>();
        library.brain().listen(events::add);
        while (library.time() < seconds) {
            library.step();
        }
        return events;
    }

    private static List<String> tasks(List<Event<Person>> events, Event.Kind kind) {
        return events.stream()
                .filter(event -> event.kind() == kind)
                .map(Event::task)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
