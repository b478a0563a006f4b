package dev.ponder.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageSplitterTest {
    private static List<String> split(String stream, int packet) {
        List<String> pieces = new ArrayList<>();
        MessageSplitter splitter =
                new MessageSplitter(piece -> pieces.add(new String(piece, StandardCharsets.UTF_8).strip()));
        byte[] bytes = stream.getBytes(StandardCharsets.UTF_8);
        for (int from = 0; from < bytes.length; from += packet) {
            splitter.feed(Arrays.copyOfRange(bytes, from, from + packet), Math.min(packet, bytes.length - from));
        }
        splitter.finish();
        return pieces;
    }

    private static void assertSplits(String stream, String... pieces) {
        for (int packet = 1; packet <= stream.length() + 3; packet++) {
            assertThat(split(stream, packet)).as("in packets of %d", packet).containsExactly(pieces);
        }
    }

    @Test
    void skipsByteOrderMarksBlankLinesAndTerminators() {
        assertSplits(
                "\uFEFF{\"a\":\"Zoë ¿\"}\r\n\r\n \t\n\uFEFF{\"b\":2}\n\0{}", "{\"a\":\"Zoë ¿\"}", "{\"b\":2}", "{}");
    }

    @Test
    void keepsAnObjectOverSeveralLinesWhole() {
        String unreal = "{\r\n\t\"state\":\r\n\t{\r\n\t\t\"x\": 1\r\n\t}\r\n}";
        assertSplits(unreal + unreal + "\n", unreal, unreal);
    }

    @Test
    void bracesAndQuotesWithinTextEndNothing() {
        String tricky = "{\"a\":\"} \\\" { \\\\\",\"b\":{}}";
        assertSplits(tricky + "\n{}\n", tricky, "{}");
    }

    @Test
    void aMessageCutOffAnywhereCannotSwallowTheNext() {
        String whole = "{\"agent\":\"a\\\"b\",\"targets\":[{\"state\":{\"x\":1}}]}";
        for (int cut = 1; cut < whole.length(); cut++) {
            assertSplits(whole.substring(0, cut) + "\n" + whole + "\n", whole.substring(0, cut), whole);
        }
    }

    @Test
    void handsOnStrayLinesAndWhatIsLeftAtTheEnd() {
        assertSplits("Loading {level}\n{}\n{\"a\":", "Loading {level}", "{}", "{\"a\":");
    }

    @Test
    void theInsideOfADamagedMessageIsNotTakenForANewOne() {
        assertSplits("\t\"targets\": [\n\t{\"id\": 1},\n{}", "\"targets\": [", "{\"id\": 1},", "{}");
    }

    @Test
    void takesAMessageOfTheLimitAndRefusesOneByteMore() {
        String largest = "{" + " ".repeat(JsonText.MAX_BYTES - 2) + "}";
        assertThat(split(largest + "\n", 1 << 16).get(0).length()).isEqualTo(JsonText.MAX_BYTES);
        assertThatThrownBy(() -> split("{ " + largest.substring(1), 1 << 16))
                .isInstanceOf(UnreadableException.class)
                .hasMessageContaining("32 MiB");
    }
}
