package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Dice;
import dev.ponder.program.ProgramReader;
import dev.ponder.runtime.DesignException;
import dev.ponder.runtime.Inspector;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.SaveException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@code -Dfuzz.seconds=180} fuzzes the loader of saves for that long, and {@code -Dsaves.designs=3000} tries more designs. */
class SavedTraceTest {
    private static final int DESIGNS = Integer.getInteger("saves.designs", 240);

    /** These spend seconds on the plan of a forced goal. That search never pauses, so no save can fall within it. */
    private static final Set<Integer> SLOW_SEEDS = Set.of(33, 36, 117, 219);

    private static final int QUICK_CASES = 4000;
    private static final int CASES_PER_SAVE = 100;

    @Test
    void aGameThatIsSavedAndLoadedAtRandomFramesMakesTheSameCalls() throws IOException {
        int pausedSaves = 0;
        for (int seed : IntStream.iterate(0, it -> it + 1)
                .filter(it -> !SLOW_SEEDS.contains(it))
                .limit(DESIGNS)
                .toArray()) {
            RandomTrace trace = new RandomTrace(seed, 30);
            TracePlayer plain = new TracePlayer(trace.designs).play(trace.script);
            TracePlayer reloaded = new TracePlayer(trace.designs);
            for (String line : trace.reloading(2)) {
                pausedSaves +=
                        line.contains("reload") && Inspector.hasPausedSearch(reloaded.script.game.brain()) ? 1 : 0;
                reloaded.play(List.of(line));
            }

            assertThat(reloaded.printed).as("seed " + seed).isEqualTo(plain.printed);
            assertThat(reloaded.save()).as("the last save of seed " + seed).isEqualTo(plain.save());
        }
        assertThat(pausedSaves).as("saves in the middle of a search").isGreaterThan(DESIGNS / 4);
    }

    @Test
    void aMutatedSaveIsRefusedWithNothingChangedOrRuns() throws IOException {
        Instant end = Instant.now().plusSeconds(Long.getLong("fuzz.seconds", 0));
        int cases = 0;
        int loaded = 0;
        for (int seed = Integer.getInteger("fuzz.first", 0);
                cases < QUICK_CASES || Instant.now().isBefore(end);
                seed++) {
            RandomTrace trace = new RandomTrace(seed, 4 + seed % 9);
            TracePlayer player = new TracePlayer(trace.designs).play(trace.script);
            byte[] sound = player.save();
            Dice dice = new Dice(seed);
            for (int i = 0; i < CASES_PER_SAVE; i++, cases++) {
                try {
                    loaded += loadsAndRuns(player, mutated(sound, dice), dice) ? 1 : 0;
                } catch (RuntimeException | Error fault) {
                    throw new AssertionError("seed " + seed + ", case " + i, fault);
                }
            }
        }
        System.out.printf("%d mutated saves: %d refused, %d loaded and run%n", cases, cases - loaded, loaded);
        assertThat(loaded).isBetween(cases / 10, cases * 9 / 10);
    }

    private static boolean loadsAndRuns(TracePlayer player, byte[] save, Dice dice) throws IOException {
        TracedGame game = player.script.game;
        byte[] before = player.save();
        try {
            game.brain().restore(new ByteArrayInputStream(save), game);
        } catch (SaveException | DesignException refusal) {
            assertThat(player.save()).isEqualTo(before);
            return false;
        }
        for (int frame = 0; frame < 5; frame++) {
            Map<String, Outcome> ends = new HashMap<>();
            game.brain().agents().forEach(agent -> ends.put(agent.id(), dice.pick(List.of(Outcome.values()))));
            game.frame(0.5, ends);
        }
        return true;
    }

    /** Changes a few bytes, mostly in small steps as indices are small, and mends the checksum. */
    private static byte[] mutated(byte[] sound, Dice dice) {
        byte[] bytes = sound.clone();
        for (int left = dice.between(1, 2); left > 0; left--) {
            int at = dice.between(dice.oneIn(8) ? ProgramReader.HEADER_BYTES : bytes.length / 3, bytes.length - 1);
            if (dice.oneIn(8) && at + 4 <= bytes.length) {
                ByteBuffer.wrap(bytes).putInt(at, dice.pick(List.of(0, -1)));
            } else {
                bytes[at] += (byte) (dice.oneIn(6) ? dice.between(1, 255) : dice.pick(List.of(1, -1, 2)));
            }
        }
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(12, ProgramReader.checksum(bytes));
        return bytes;
    }
}
