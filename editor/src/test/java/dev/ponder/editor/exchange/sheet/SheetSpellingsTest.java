package dev.ponder.editor.exchange.sheet;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SheetSpellingsTest {
    private static final List<String> HEADINGS = List.of("name", "stamina", "lit", "mood", "position.x", "winner");
    private static final List<String> TITLES =
            List.of("Playtest 3", "Stamina", "Stamina, mood; and more", "Name;Dusk", "\"Two\nlines\"", "", " ; , ");
    private static final List<String> NAMES = List.of("Dusk", "a, b; c", "Say \"hi\"", "Two\nlines", "守卫", "Mood");

    @Property(tries = 400, seed = "7")
    void everySpellingOfASheetReadsAsTheSameScenarios(@ForAll long seed) {
        Random random = new Random(seed);
        String separator = pick(random, List.of(",", ";", "\t"));
        boolean decimalComma = !separator.equals(",") && random.nextBoolean();
        List<String> headings = new ArrayList<>(HEADINGS);
        Collections.shuffle(headings, random);
        String margin = separator.repeat(random.nextInt(2));
        String tail = separator.repeat(random.nextInt(3));
        Function<Stream<String>, String> row =
                cells -> cells.map(cell -> spelled(random, cell)).collect(joining(separator, margin, tail));
        List<String> lines = new ArrayList<>();
        if (random.nextInt(5) == 0) {
            lines.add("sep=" + separator);
        }
        for (int titles = random.nextInt(3); titles > 0; titles--) {
            lines.add(pick(random, TITLES) + tail);
        }
        List<Scenario> expected = new ArrayList<>();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            if (expected.isEmpty() || random.nextInt(5) == 0) {
                lines.add(row.apply(headings.stream().map(heading -> anyCase(random, heading))));
            }
            if (random.nextInt(3) == 0) {
                lines.add(pick(random, List.of("", "  ", separator.repeat(4))));
            }
            String name = pick(random, NAMES);
            Map<String, String> cells = new HashMap<>(Map.of("name", name, "winner", anyCase(random, "Rest")));
            Map<String, Value> values = new HashMap<>();
            double number = random.nextInt(-400_000, 400_000) / 100.0;
            String numeral = Decimals.exact(number).replace('.', decimalComma ? ',' : '.');
            if (random.nextBoolean()) {
                cells.put("stamina", numeral);
                values.put("stamina", new Value.Scalar(number));
            }
            if (random.nextBoolean()) {
                cells.put("position.x", numeral);
                values.put("position", Value.Vector.of(number, 8));
            }
            if (random.nextBoolean()) {
                cells.put("lit", anyCase(random, pick(random, List.of("true", "1", "vrai"))));
                values.put("lit", new Value.Flag(true));
            }
            if (random.nextBoolean()) {
                cells.put("mood", anyCase(random, "müde"));
                values.put("mood", new Value.Word("müde"));
            }
            lines.add(row.apply(headings.stream().map(heading -> cells.getOrDefault(heading, ""))));
            expected.add(new Scenario(name, Situation.DEFAULTS.withState(new State(values)))
                    .withExpect(Expectation.NONE.withWinner("Rest")));
        }
        String text = String.join(pick(random, List.of("\n", "\r\n", "\r")), lines);
        SituationSheet sheet = random.nextBoolean()
                ? Sheets.read(text)
                : Sheets.read(
                        Sheets.GUARD,
                        "\ufeff" + text,
                        pick(
                                random,
                                List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)));
        assertThat(Sheets.scenarios(sheet)).as(text).isEqualTo(expected);
        assertThat(sheet.warnings()).as(text).isEmpty();
    }

    private static String spelled(Random random, String cell) {
        String padded = pick(random, List.of("", " ", "\u00a0")) + cell + pick(random, List.of("", " "));
        return NAMES.contains(cell) || random.nextInt(4) == 0 ? '"' + padded.replace("\"", "\"\"") + '"' : padded;
    }

    private static String anyCase(Random random, String text) {
        return random.nextBoolean() ? text : text.toUpperCase(Locale.ROOT);
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
