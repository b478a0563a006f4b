package dev.ponder.file;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.compile.Compilation;
import dev.ponder.curve.CurveDefinition;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parameter.Role;
import dev.ponder.program.CurveType;
import dev.ponder.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SchemaTest {
    private static final JsonNode DOCUMENT =
            JsonText.read(Path.of("../docs/ponder.schema.json")).value().json();
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(DOCUMENT);

    private static JsonNode saved(long seed) {
        return new JsonText("saved", DesignJson.text(RandomDesigns.secondFormat(seed)))
                .value()
                .json();
    }

    /** Returns each key that the schema declares, with what it says of that key. */
    private static List<Map.Entry<String, JsonNode>> keys() {
        return Stream.concat(Stream.of(DOCUMENT), DOCUMENT.get("$defs").valueStream())
                .flatMap(object -> object.path("properties").propertyStream())
                .toList();
    }

    @Property(tries = 100, seed = "10")
    void acceptsWhatPonderSaves(@ForAll long seed) {
        assertThat(SCHEMA.validate(saved(seed))).isEmpty();
    }

    @Test
    void acceptsTheSampleDesigns() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../samples/designs"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".json")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    SCHEMA.validate(JsonText.read(file).value().json()))
                            .isEmpty());
        }
    }

    @Test
    void theManualOpensWithASoundDesign() throws IOException {
        JsonValue example = new JsonText(
                        "design-file.md",
                        Files.readString(Path.of("../docs/design-file.md")).split("```(json)?", -1)[1])
                .value();
        Compilation compilation = Compilation.of(DesignJson.read(example));

        assertThat(SCHEMA.validate(example.json())).isEmpty();
        assertThat(compilation.check().problems()).isEmpty();
    }

    @Test
    void describesEveryKey() {
        assertThat(keys()).isNotEmpty().allSatisfy(key -> {
            JsonNode described = key.getValue().has("description")
                    ? key.getValue()
                    : DOCUMENT.at(key.getValue().path("$ref").asText("#/none").substring(1));
            assertThat(described.path("description").asText()).isNotBlank();
        });
    }

    @ParameterizedTest
    @EnumSource(CurveType.class)
    void declaresEachCurvesParametersAsItsDefinitionDoes(CurveType type) {
        JsonNode curve = DOCUMENT.get("$defs").path(type.word());
        List<String> required =
                curve.path("required").valueStream().map(JsonNode::asText).toList();

        assertThat(curve.at("/properties/type/const").asText()).isEqualTo(type.word());
        for (Parameter parameter : CurveDefinition.of(type).parameters()) {
            JsonNode key = curve.get("properties").path(parameter.key());
            assertThat(key.path("type").asText()).isEqualTo("number");
            assertThat(required.contains(parameter.key())).isNotEqualTo(parameter.optional());
            assertThat(key.has("default") && key.get("default").asDouble() == parameter.example())
                    .isEqualTo(parameter.optional());
            assertThat(key.has("exclusiveMinimum"))
                    .isEqualTo(Set.of(Role.WIDTH, Role.LENGTH, Role.EXPONENT).contains(parameter.role()));
            assertThat(key.has("not")).isEqualTo(parameter.role() == Role.SLOPE);
        }
    }

    @Test
    void offersOnlyKeysThatPonderSaves() {
        String saved =
                IntStream.range(0, 40).mapToObj(seed -> saved(seed).toString()).collect(joining())
                        + DesignJson.text(Examples.design(
                                "'scenarios': [{'name': 'Felled', 'targets': [{'id': 'oak', 'gone': true}]}]"));
        assertThat(keys()).extracting(Map.Entry::getKey).allMatch(key -> saved.contains(Names.quoted(key) + ":"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'format': 1                 | 'format': 3
            'format': 1,                | ``
            'inputs'                    | 'imputs'
            'name': 'cold'              | 'name': ' '
            'number'                    | 'float'
            'number'                    | 'boolean'
            'number', 'max': 40         | 'choice'
            'max': 40                   | 'max': '40'
            'priority': 2               | 'priority': 2.5
            'priority': 2               | 'weight': -1
            'priority': 2               | 'targets': 7
            'priority': 2               | 'steps': ['Light fire']
            'priority': 2               | 'kind': 'abstract'
            'priority': 2               | 'pre': [{'input': 'cold', 'op': '='}]
            'add': -5                   | 'add': -5, 'set': 0
            'input': 'cold', 'curve'    | 'curve'
            'curve'                     | 'measure': 'distance', 'curve'
            'curve'                     | 'to': [1, 2], 'curve'
            'gaussian'                  | 'bell'
            'gaussian'                  | 'linear'
            'sigma': 8                  | 'sigma': 0
            'sigma': 8                  | 'sigam': 8
            'sigma': 8                  | 'sigma': 8, 'high': 100
            'gaussian', 'mean': 30, 'sigma': 8 | 'points', 'points': [[0, 2]]
            'of': []                    | 'combine': 'average', 'of': []
            'of': []                    | 'use': 'Chilly'
            'cold': 20                  | 'cold': [1, 5, 2, 5]
            'winner'                    | 'winer'
            'max': 40                   | 'formula': ' '
            'priority': 2               | 'color': 'red'
            """)
    void refusesATypicalMistake(String from, String to) {
        assertThat(SCHEMA.validate(Examples.json(ReadingTest.CAMP).json())).isEmpty();
        assertThat(SCHEMA.validate(Examples.json(ReadingTest.changed(from, to)).json()))
                .isNotEmpty();
    }
}
