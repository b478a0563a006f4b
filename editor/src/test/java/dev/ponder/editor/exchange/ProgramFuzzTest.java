package dev.ponder.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.ponder.Dice;
import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.compile.Compilation;
import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.disk.ProgramWriter;
import dev.ponder.editor.exchange.ProgramLayout.Field;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.ProgramException;
import dev.ponder.program.ProgramReader;
import dev.ponder.runtime.Event;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code -Dfuzz.seconds=180} makes the run that long, and {@code -Dfuzz.first=N} starts it at another case. */
class ProgramFuzzTest {
    private static final int QUICK_CASES = 1000;
    private static final Duration HANG = Duration.ofSeconds(60);

    private static List<Design> designs() {
        Stream<Design> samples = Stream.of("library", "sheeple", "drones")
                .map(name -> DesignFile.read(Path.of("../samples/designs", name + ".ponder.json")));
        return Stream.concat(samples, IntStream.range(0, 60).mapToObj(RandomDesigns::secondFormat))
                .toList();
    }

    /** Returns whether the case's program loaded. Any exception but the loader's refusal is a fault. */
    private static boolean runs(List<Field> programs, long seed) {
        Dice dice = new Dice(seed);
        Field sound = dice.pick(dice.oneIn(3) ? programs.subList(0, 3) : programs);
        byte[] mutated = new ProgramMutator(dice).mutate(sound);
        try {
            ProgramReader.read(mutated);
        } catch (ProgramException refusal) {
            assertThat(refusal).hasMessageStartingWith("the program is corrupt: ");
            return false;
        }
        List<byte[]> both = Arrays.asList(mutated, ProgramLayout.bytes(sound));
        Collections.rotate(both, dice.oneIn(4) ? 1 : 0);
        for (Event<String> event : new RandomGame(both.get(0), dice).play(both.get(1))) {
            assertThat(event.exception()).as(event.toString()).isNull();
        }
        return true;
    }

    /** No small change makes such a program: each task holds the next twice, so the goal's tree has 2 ^ 31 leaves. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'compound', 'steps'",
                "'recursive', 'attempts': 0, 'steps'",
                "'abstract', 'preempt': true, 'options'"
            })
    void aProgramAtTheLimitOfDepthRuns(String kind) {
        String tasks = IntStream.range(1, CompiledDesign.MAX_DEPTH)
                .mapToObj(i -> "{'name': 'T%d', 'score': {}, 'weight': %1$d, 'kind': %s: ['T%d', 'T%3$d']}"
                        .formatted(i, kind, i - 1))
                .collect(Collectors.joining(", "));
        Design design = Examples.design("""
                'inputs': [{'name': 'ready', 'type': 'boolean'}],
                'tasks': [{'name': 'T0', 'pre': [{'input': 'ready'}]}, %s]""".formatted(tasks));
        byte[] program = ProgramWriter.write(Compilation.of(design).program(true));

        assertThat(assertTimeoutPreemptively(HANG, () -> new RandomGame(program, new Dice(1)).play(program)))
                .isNotEmpty()
                .allMatch(event -> event.exception() == null);
    }

    @Test
    void aMutatedProgramIsRefusedOrRuns() {
        List<Field> programs = designs().stream()
                .map(design -> ProgramLayout.parse(
                        ProgramWriter.write(Compilation.of(design).program(true))))
                .toList();
        Instant end = Instant.now().plusSeconds(Long.getLong("fuzz.seconds", 0));
        long first = Long.getLong("fuzz.first", 0);
        int cases = 0;
        int loaded = 0;
        while (cases < QUICK_CASES || Instant.now().isBefore(end)) {
            long seed = first + cases++;
            try {
                loaded += assertTimeoutPreemptively(HANG, () -> runs(programs, seed)) ? 1 : 0;
            } catch (RuntimeException | Error fault) {
                throw new AssertionError("case " + seed, fault);
            }
        }
        System.out.printf("%d mutated programs: %d refused, %d loaded and run%n", cases, cases - loaded, loaded);
        assertThat(loaded).isBetween(cases / 5, cases * 4 / 5);
    }
}
