package dev.ponder.editor.live;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.file.SituationJson;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Guessing inputs from the values that a game sends. */
class SeenInputsTest {
    private static SeenInputs seen(String situations) {
        SeenInputs inputs = SeenInputs.NONE;
        for (JsonValue node : new JsonText("frames", situations.replace('\'', '"')).values()) {
            inputs = inputs.with(SituationJson.read(node));
        }
        return inputs;
    }

    private static Design design(String inputs) {
        return Examples.design("'inputs': [" + inputs + "]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0.2;0.9                | 'type': 'number'
            3;'72.5';null;Infinity | 'type': 'number', 'max': 100
            -12;4                  | 'type': 'number', 'min': -20, 'max': 20
            null                   | 'type': 'number'
            'True';false           | 'type': 'boolean'
            'calm';'';'Wary';'CALM' | 'type': 'choice', 'options': ['calm', 'Wary']
            {'X': 1, 'Y': 4}       | 'type': 'vector', 'size': 2, 'max': 5
            '(1, -2, 0)'           | 'type': 'vector', 'min': -2, 'max': 2
            """)
    void guessesTypeRangeAndOptions(String values, String input) {
        SeenInputs inputs = seen(Stream.of(values.split(";"))
                .map(value -> "{'state': {'x': " + value + "}}")
                .collect(joining()));
        assertThat(inputs.missingFrom(new Catalog(Design.EMPTY)))
                .isEqualTo(design("{'name': 'x', " + input + "}").inputs());
    }

    @Test
    void offersOnlyWhatTheDesignLacksAndCouldHold() {
        SeenInputs inputs = seen(
                "{'state': {'Fear': 1, 'bag': {'a': 1}, 'turn': [0, 0, 0, 1]}, 'targets': [{'kind': 'cat', 'state': {'fear': 1}}]}");
        Design design = design(
                "{'name': 'fear', 'type': 'number'}, {'name': 'joy', 'type': 'number'}, {'name': 'target.kind', 'type': 'choice'}");
        assertThat(inputs.missingFrom(new Catalog(design))).map(Input::name).containsExactly("target.fear");
    }

    @Test
    void aFloodOfNamesAndWordsIsBounded() {
        SeenInputs inputs = seen(IntStream.range(0, 100)
                .mapToObj(frame -> IntStream.range(0, 60)
                        .mapToObj(i -> "'n" + frame + "-" + i + "': 1")
                        .collect(joining(", ", "{'state': {'word': 'w" + frame + "', ", "}}")))
                .collect(joining()));
        List<Input> guesses = inputs.missingFrom(new Catalog(Design.EMPTY));
        assertThat(guesses).hasSize(SeenInputs.MAX_INPUTS);
        assertThat(guesses.get(0).options()).hasSize(SeenInput.MAX_WORDS);
    }
}
