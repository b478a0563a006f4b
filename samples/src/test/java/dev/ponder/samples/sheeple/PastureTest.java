package dev.ponder.samples.sheeple;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Event;
import dev.ponder.runtime.Target;
import dev.ponder.samples.Sample;
import dev.ponder.samples.sheeple.PastureObject.Kind;
import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the Sheeple's plans, and what the player can do to the pasture. */
class PastureTest {
    private static final String DESIGN = new String(Sample.SHEEPLE.design(), UTF_8);

    private final List<Event<Sheeple>> events = new ArrayList<>();
    /** The steps that the first of the flock has begun. */
    private final List<String> steps = new ArrayList<>();

    private Pasture pasture;
    private Agent<Sheeple> agent;
    private Sheeple dolly;
    private String step;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 4);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void oneWithNoSymbolsWatchesBuysAndEatsInOnePlan(long seed) {
        open(DESIGN, seed, 7);
        removeAll(Kind.FRIDGE);
        assertThat(dolly.symbols).isZero();
        runUntil(() -> dolly.hunger < 40, 60);
        assertThat(steps)
                .filteredOn(name -> !name.equals("Wait"))
                .containsExactly("FindPath", "Travel", "Watch", "Watch", "Watch", "FindPath", "Travel", "Buy", "Eat");
        assertThat(tasks(Event.Kind.SWITCH)).containsExactly("Hunger");
        assertThat(dolly.symbols).isZero();
    }

    @Test
    void thePlannerFitsTheChainToWhatTheDesignPays() {
        open(DESIGN.replace("\"add\": 1}", "\"add\": 3}").replace("\"pay\": 1", "\"pay\": 3"), 1, 1);
        removeAll(Kind.FRIDGE);
        runUntil(() -> dolly.hunger < 40, 60);
        assertThat(steps).containsOnlyOnce("Watch", "Buy", "Eat");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anEmptyFridgeIsRememberedForAWhile(long seed) {
        open(DESIGN, seed, 1);
        removeAll(Kind.VENDING_MACHINE);
        runUntil(() -> dolly.object != null, 1);
        PastureObject nearest = dolly.object;
        assertThat(nearest.centre()).isEqualTo(new Vec(2.5, 2.5));
        runUntil(() -> dolly.speech().equals("Empty!"), 10);
        runUntil(() -> dolly.object != null, 2);
        assertThat(dolly.object.kind).isEqualTo(Kind.FRIDGE);
        assertThat(dolly.object).isNotSameAs(nearest);

        runUntil(() -> "Travel".equals(agent.currentStep()), 2);
        pasture.objects().removeAt(dolly.object.centre());
        runUntil(() -> dolly.speech().equals("No food!"), 1);
        runUntil(() -> dolly.object == nearest, 70);
        assertThat(pasture.time()).isGreaterThan(60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void withNoSourceOfFoodTheyBleatAndAtLastGrazeUntilThePlayerPlacesOne(long seed) {
        open(DESIGN, seed, 4);
        removeAll(Kind.FRIDGE);
        removeAll(Kind.VENDING_MACHINE);
        for (Sheeple sheeple : pasture.flock()) {
            runUntil(() -> sheeple.speech().equals("No food!"), 100);
        }
        runUntil(() -> pasture.time() > 200 && dolly.hunger < 70, 260);
        assertThat(steps).contains("Graze").doesNotContain("Eat");
        assertThat(worstHunger()).isLessThan(100);
        pasture.flock().forEach(sheeple -> sheeple.hunger = sheeple == dolly ? 60 : 0);
        pasture.controls().send(new PlayerEvent.Key('f', new Vec(0.5, 11.5)));
        runUntil(() -> steps.contains("Eat"), 30);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void withNoRepeaterTheBoredSaySo(long seed) {
        open(DESIGN, seed, 3);
        removeAll(Kind.REPEATER);
        dolly.hunger = 0;
        runUntil(() -> dolly.speech().equals("Nothing to watch!"), 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theyStandAndThinkBeforeEachAction(long seed) {
        open(DESIGN, seed, 7);
        runUntil(() -> dolly.pose == Sheeple.Pose.THINKING, 1);
        Vec start = dolly.position();
        runUntil(() -> dolly.walker().isWalking(), 2);
        assertThat(pasture.time()).isGreaterThan(0.7);
        assertThat(dolly.position().distance(start)).isLessThan(0.3);
        runUntil(() -> pasture.time() > 120, 121);
        assertThat(steps).contains("Travel", "OpenFridge", "Watch", "Eat");
        for (int i = 1; i < steps.size(); i++) {
            if (List.of("Travel", "OpenFridge", "Watch", "Buy", "Eat").contains(steps.get(i))) {
                assertThat(steps.get(i - 1)).isEqualTo("Wait");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theRepeaterDrainsAWatcherWhoStillGetsHungry(long seed) {
        open(DESIGN, seed, 3);
        dolly.hunger = 0;
        dolly.boredom = 100;
        runUntil(() -> dolly.pose == Sheeple.Pose.WATCHING, 20);
        double energy = dolly.energy;
        dolly.hunger = 47;
        runUntil(() -> "Hunger".equals(agent.currentGoal()), 3);
        assertThat(tasks(Event.Kind.SUCCESS)).isEmpty();
        assertThat(dolly.energy).isLessThan(energy - 3);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void oneThatIsBoxedInFailsItsPlanAndThinksAgainAndEatsOnceItIsLetOut(long seed) {
        open(DESIGN, seed, 2);
        runUntil(
                () -> dolly.object != null
                        && dolly.object.kind == Kind.REPEATER
                        && dolly.position().x() > 4.4,
                20);
        events.clear();
        Vec cell = dolly.position();
        pasture.controls().send(new PlayerEvent.Key('b', cell));
        runUntil(() -> tasks(Event.Kind.FAILURE).size() == 3, 15);
        assertThat(dolly.speech()).isEqualTo("I'm stuck!");
        assertThat(tasks(Event.Kind.SWITCH)).startsWith("Hunger");
        assertThat(events)
                .filteredOn(event -> event.agent() == agent)
                .extracting(Event::text)
                .anyMatch(text -> text.contains("the way is blocked"))
                .anyMatch(text -> text.contains("there is no way there"));
        pasture.controls().send(new PlayerEvent.Press(cell.plus(1, 0), true));
        runUntil(() -> steps.contains("Eat"), 70);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void oneThatIsDraggedAwayFromAShowFailsItAndGoesBack(long seed) {
        open(DESIGN, seed, 1);
        runUntil(() -> dolly.pose == Sheeple.Pose.WATCHING, 20);
        events.clear();
        Vec corner = new Vec(1, 6);
        pasture.controls().send(new PlayerEvent.Press(dolly.position(), false));
        pasture.controls().send(new PlayerEvent.Drag(corner));
        runUntil(() -> dolly.position().distance(corner) < 0.5, 3);
        assertThat(tasks(Event.Kind.FAILURE)).containsExactly("Hunger");
        pasture.controls().send(new PlayerEvent.Release(corner));
        runUntil(() -> steps.contains("Eat"), 60);
    }

    @Test
    void thePlayerLaysOneThingToASquareAndNoneOnASheepleOrBeyondTheFence() {
        open(DESIGN, 1, 1);
        int before = pasture.objects().all().size();
        List.of(
                        new PlayerEvent.Press(new Vec(6.2, 10.2), false),
                        new PlayerEvent.Drag(new Vec(6.8, 10.3)),
                        new PlayerEvent.Drag(new Vec(7.1, 10.3)),
                        new PlayerEvent.Key('v', new Vec(7.5, 10.5)),
                        new PlayerEvent.Key('r', dolly.position()),
                        new PlayerEvent.Key('f', new Vec(-0.2, 3)))
                .forEach(pasture.controls()::send);
        pasture.step();
        assertThat(pasture.objects().all().stream().skip(before))
                .extracting(object -> object.kind)
                .containsExactly(Kind.CRATE, Kind.CRATE);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, true", "3, true", "1, false", "2, false", "3, false"})
    void twoWhoMeetHeadOnPassOnlyWithTheFacingTest(long seed, boolean facingTest) {
        open(DESIGN, seed, 2);
        Stream.of(Kind.values()).forEach(this::removeAll);
        Sheeple other = pasture.flock().get(1);
        dolly.hunger = 0;
        other.hunger = 0;
        other.energy = 100;
        other.boredom = 0;
        drag(dolly, new Vec(6, 6.5));
        drag(other, new Vec(13, 6.5));
        pasture.objects().place(Kind.FRIDGE, List.of(new Vec(17, 6)));
        pasture.objects().place(Kind.REPEATER, List.of(new Vec(1, 6)));
        other.boredom = 100;
        dolly.hunger = 50;
        if (!facingTest) {
            pasture.controls().send(new PlayerEvent.Key('t', Vec.ZERO));
        }
        double laps = 0;
        for (double end = pasture.time() + 18; pasture.time() < end; ) {
            Vec before = dolly.position().to(other.position());
            pasture.step();
            Vec after = dolly.position().to(other.position());
            laps += new Vec(before.dot(after), before.right().dot(after)).angle() / (2 * Math.PI);
        }
        assertThat(dolly.hasFood || dolly.hunger < 40).isEqualTo(facingTest);
        assertThat(Math.abs(laps)).isBetween(facingTest ? 0.25 : 2, facingTest ? 0.75 : 20);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void nobodyStarvesOrEvenGrazesInThirtyMinutes(long seed) {
        open(DESIGN, seed, 7);
        runUntil(() -> pasture.time() >= 1800, 1801);
        assertThat(worstHunger()).isLessThan(92);
        assertThat(tasks(Event.Kind.SUCCESS)).contains("Hunger", "Tiredness", "Boredom", "Idleness");
        assertThat(events).allMatch(event -> event.exception() == null);
    }

    @Test
    void aCrowdGetsMoreFieldsAndIsFed() {
        open(DESIGN, 1, 60);
        runUntil(
                () -> events.stream()
                                .filter(event -> event.kind() == Event.Kind.SUCCESS && "Hunger".equals(event.task()))
                                .count()
                        >= 45,
                100);
        assertThat(pasture.brain().agents()).hasSize(60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theSameSeedGivesTheSameRun(long seed) {
        assertThat(placesAfterAMinute(seed))
                .isEqualTo(placesAfterAMinute(seed))
                .isNotEqualTo(placesAfterAMinute(seed + 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aWeightInTheDesignChangesWhatTheyDo(long seed) {
        for (String weight : List.of("0.4", "40")) {
            open(DESIGN.replace("\"weight\": 0.4", "\"weight\": " + weight), seed, 7);
            runUntil(() -> pasture.time() >= 90, 91);
            assertThat(events.stream().anyMatch(event -> "Boredom".equals(event.task())))
                    .isEqualTo(weight.equals("0.4"));
        }
    }

    private List<Vec> placesAfterAMinute(long seed) {
        open(DESIGN, seed, 7);
        runUntil(() -> pasture.time() >= 60, 61);
        return pasture.snapshot(null).characters().stream()
                .map(CharacterSnapshot::position)
                .toList();
    }

    private void open(String design, long seed, int agents) {
        pasture = new Pasture(Brain.parse(design), seed, agents);
        events.clear();
        pasture.brain().listen(events::add);
        agent = pasture.brain().agents().get(0);
        dolly = agent.self();
    }

    private void drag(Sheeple sheeple, Vec to) {
        pasture.controls().send(new PlayerEvent.Press(sheeple.position(), false));
        pasture.controls().send(new PlayerEvent.Drag(to));
        runUntil(() -> sheeple.position().distance(to) < 0.3, 5);
        pasture.controls().send(new PlayerEvent.Release(to));
    }

    private void removeAll(Kind kind) {
        List.copyOf(pasture.objects().all()).stream()
                .filter(object -> object.kind == kind)
                .forEach(object -> pasture.objects().removeAt(object.centre()));
    }

    private void runUntil(BooleanSupplier done, double seconds) {
        double deadline = pasture.time() + seconds;
        while (!done.getAsBoolean() && pasture.time() < deadline) {
            pasture.step();
            if (agent.currentStep() != null && !agent.currentStep().equals(step)) {
                steps.add(agent.currentStep());
            }
            step = agent.currentStep();
        }
        assertThat(done.getAsBoolean()).as("after the steps %s", steps).isTrue();
    }

    private int worstHunger() {
        return Integer.parseInt(pasture.outcome().replaceAll(".*worst hunger (\\d+).*", "$1"));
    }

    private List<String> tasks(Event.Kind kind) {
        return events.stream()
                .filter(event -> event.agent() == agent && event.kind() == kind)
                .map(Event::task)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noTwoGoForTheSameFridge(long seed) {
        open(DESIGN, seed, 10);
        removeAll(Kind.VENDING_MACHINE);
        pasture.flock().forEach(sheeple -> sheeple.hunger = 70);
        int mostAtOnce = 0;
        while (pasture.time() < 30) {
            pasture.step();
            List<String> fridges = pasture.brain().agents().stream()
                    .map(Agent::stepTarget)
                    .filter(target -> target != null && target.kind().equals("fridge"))
                    .map(Target::id)
                    .toList();
            assertThat(fridges).doesNotHaveDuplicates();
            mostAtOnce = Math.max(mostAtOnce, fridges.size());
        }
        assertThat(mostAtOnce).isEqualTo(2);
    }
}
