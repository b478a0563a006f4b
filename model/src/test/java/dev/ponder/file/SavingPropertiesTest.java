package dev.ponder.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SavingPropertiesTest {
    private static Design read(String text) {
        return DesignJson.read(new JsonText("saved", text).value());
    }

    @Property(tries = 300, seed = "8")
    void saveThenOpenIsTheSameDesignAndTheSameBytes(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        String saved = DesignJson.text(design);

        assertThat(read(saved)).isEqualTo(design);
        assertThat(DesignJson.text(read(saved))).isEqualTo(saved);
    }

    @Property(tries = 200, seed = "7")
    void soIsADesignOfTheSecondFormatWhichAloneIsSavedAsThat(@ForAll long seed) {
        Design design = RandomDesigns.secondFormat(seed);
        String saved = DesignJson.text(design);

        assertThat(read(saved)).isEqualTo(design);
        assertThat(saved).contains("\"format\": 2");
        assertThat(DesignJson.text(RandomDesigns.design(seed))).contains("\"format\": 1");
    }

    @Property(tries = 300, seed = "9")
    void oneChangedNumberIsAOneLineDiff(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        ObjectNode json = DesignJson.write(design);
        List<Map.Entry<String, JsonNode>> numbers =
                numbers(json).filter(entry -> !entry.getKey().equals("format")).toList();
        Random random = new Random(seed);
        Map.Entry<String, JsonNode> number = numbers.get(random.nextInt(numbers.size()));
        // 0 and 1 are the usual defaults, at which the key leaves the file.
        number.setValue(new DoubleNode(number.getValue().doubleValue() == 1 ? 0 : 1));

        List<String> before = DesignJson.text(design).lines().toList();
        List<String> after =
                DesignJson.text(read(JsonLayout.line(json))).lines().toList();
        assertThat(after).hasSameSizeAs(before);
        assertThat(IntStream.range(0, before.size()).filter(i -> !before.get(i).equals(after.get(i))))
                .hasSize(1);
    }

    private static Stream<Map.Entry<String, JsonNode>> numbers(JsonNode json) {
        return Stream.concat(
                json.properties().stream().filter(entry -> entry.getValue().isNumber()),
                json.valueStream().flatMap(SavingPropertiesTest::numbers));
    }
}
