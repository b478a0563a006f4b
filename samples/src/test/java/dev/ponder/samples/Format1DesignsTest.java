package dev.ponder.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.runtime.DesignException;
import dev.ponder.runtime.Event;
import dev.ponder.samples.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the worlds on their format-1 designs, and on designs that differ in which inputs have formulas. */
class Format1DesignsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"DRONES, Shock Decoy Flee", "LIBRARY, Flee Read PutAway", "SHEEPLE, Hunger Boredom Tiredness"})
    void aWorldRunsItsOldDesign(Sample sample, String goals) throws IOException {
        World<?> world = start(sample, format1(sample));
        List<Event<?>> events = new ArrayList<>();
        world.brain().listen(events::add);
        play(world, 120);
        assertThat(events).allMatch(event -> event.exception() == null);
        assertThat(events.stream()
                        .filter(event -> event.kind() == Event.Kind.SWITCH)
                        .map(Event::task))
                .contains(goals.split(" "));
    }

    /** The formulas say what the game used to work out, so an old design that is given them must play the same. */
    @Test
    void theOldInputsHaveTheValuesOfTodaysFormulas() throws IOException {
        Sample sample = Sample.DRONES;
        String old = format1(sample).replaceAll("(?s),\\s*\"scenarios\".*", "}");
        String inputs = "\"inputs\": [";
        String rest = "\"considerations\": [";
        String today = today(sample);
        String withFormulas = old.substring(0, old.indexOf(inputs))
                + today.substring(today.indexOf(inputs), today.indexOf(rest))
                + old.substring(old.indexOf(rest));
        assertThat(play(start(sample, old), 120)).isEqualTo(play(start(sample, withFormulas), 120));
    }

    @ParameterizedTest
    @CsvSource({"DRONES, target.position, target.distance", "LIBRARY, mood, tidiness", "SHEEPLE, Greedy, knowsRepeater"
    })
    void aRunningWorldTakesDesignsOfItsOwnFormatAndSaysWhyNotOfTheOther(Sample sample, String lacked, String derived)
            throws IOException {
        World<?> current = start(sample, today(sample));
        String old = format1(sample);
        assertThatThrownBy(() -> current.brain().swapJson(old)).hasMessageContainingAll("does not fit", lacked);

        World<?> older = start(sample, old);
        older.brain().swapJson(old);
        assertThatThrownBy(() -> older.brain().swapJson(today(sample)))
                .hasMessageContainingAll(derived, "is worked out by its formula");
    }

    @Test
    void anOldDesignMayTakeUpFormulasOneAtATime() throws IOException {
        String neverAFridge = format1(Sample.SHEEPLE)
                .replaceFirst(
                        "\\{\"name\": \"knowsFridge\".*",
                        "{\"name\": \"knowsFridge\", \"type\": \"boolean\", \"formula\": \"false\"}");
        World<?> world = start(Sample.SHEEPLE, neverAFridge);
        List<String> steps = new ArrayList<>();
        while (world.time() < 40) {
            world.step();
            steps.add(world.brain().agents().get(0).currentStep());
        }
        assertThat(steps).contains("Buy").doesNotContain("OpenFridge");
    }

    @Test
    void aFactThatIsGivenAFormulaOrRenamedIsRefusedByName() {
        String design = today(Sample.DRONES);
        assertThatThrownBy(() ->
                        start(Sample.DRONES, design.replace("\"default\": 80,", "\"formula\": \"100 - damage\",")))
                .isInstanceOf(DesignException.class)
                .hasMessageContainingAll("energy", "is worked out by its formula");
        assertThatThrownBy(() -> start(Sample.DRONES, design.replace("velocity", "motion")))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining("target.velocity");
    }

    private static String format1(Sample sample) throws IOException {
        return Files.readString(Path.of("src/test/resources/format1", sample.designFileName()));
    }

    private static String today(Sample sample) {
        return new String(sample.design(), UTF_8);
    }

    private World<?> start(Sample sample, String design) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.json"), design);
        return sample.create(new SampleOptions(true, 0, 1, 1, null, file, true));
    }

    private static String play(World<?> world, double seconds) {
        while (world.time() < seconds) {
            world.step();
        }
        return world.summary();
    }
}
