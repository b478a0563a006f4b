package dev.ponder.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.design.Design;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    static final String CAMP = """
            {
              "format": 1,
              "name": "Café 🐑",
              "inputs": [
                {"name": "cold", "type": "number", "max": 40}
              ],
              "tasks": [
                {"name": "Light fire", "priority": 2, "effects": [{"input": "cold", "add": -5}], "score": {"of": [
                  {"name": "Chilly", "input": "cold", "curve": {"type": "gaussian", "mean": 30, "sigma": 8}},
                  {"name": "Any", "of": []}
                ]}}
              ],
              "scenarios": [
                {"name": "Dusk", "state": {"cold": 20}, "targets": [{"id": "log"}], "current": {"task": "Light fire"}, "expect": {"winner": "Light fire"}}
              ]
            }
            """;

    private static Design read(String text) {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private static Design read(byte[] bytes) {
        return DesignJson.read(new JsonText("camp.json", bytes).value());
    }

    static String changed(String from, String to) {
        return CAMP.replace(from.replace('\'', '"'), to.replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsWhatWindowsToolsWrite(Charset charset) {
        assertThat(DesignJson.text(read(("\ufeff" + CAMP.replace("\n", "\r\n")).getBytes(charset))))
                .isEqualTo(CAMP);
        assertThatThrownBy(() -> read(("\ufeff" + changed("sigma", "sgima").replace("\n", "\r\n")).getBytes(charset)))
                .hasMessageStartingWith("camp.json, line 9: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'tasks': [          | 'tasks': [ // for the demo
            'max': 40           | /* was 30 */ 'max': 40,
            'of': []}           | 'of': [],},
            'sigma'             | 'SIGMA'
            'max': 40           | 'max': 40., 'min': .0
            'gaussian'          | 'Gaussian'
            'priority': 2       | 'priority': 2.0, 'weight': 1, 'note': null, 'kind': 'Simple'
            """)
    void readsWhatPeopleType(String from, String to) {
        assertThat(changed(from, to)).isNotEqualTo(CAMP);
        assertThat(DesignJson.text(read(changed(from, to)))).isEqualTo(CAMP);
    }

    @Test
    void knowsWhetherSavingWouldDropComments() {
        assertThat(new JsonText("camp.json", changed("'of': []", "'of': [/* later */]")).hasComments())
                .isTrue();
        assertThat(new JsonText("camp.json", CAMP + "// the end").hasComments()).isTrue();
        assertThat(new JsonText("camp.json", changed("'Any',", "'a // b', 'note': '/* c */',")).hasComments())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'format': 1       | 'format': 3, 'moods': []        | 2  | format 3 is newer
            'format': 1       | 'format': 0                     | 2  | 'format' must be 1 or more, not 0
            'format': 1,      | ``                              | 1  | the key 'format' is missing
            'inputs'          | 'imputs'                        | 4  | 'imputs' is not a key of a design; did you mean 'inputs'?
            'max': 40         | 'max': '40'                     | 5  | 'max' must be a number, not '40'; write it without quotes
            'max': 40         | 'max': 1e999                    | 5  | 'max' must be a finite number
            'max': 40         | 'options': ['a']                | 5  | 'options' is not a key of a number input
            'number'          | 'numbr'                         | 5  | did you mean 'number'?
            'max': 40         | 'max': 40, 'max': 50            | 5  | a duplicate key: 'max'
            'max': 40         | 'max': 40, 'MAX': 50            | 5  | a duplicate key: 'MAX'
            'max': 40         | 'max': 40,5                     | 5  | in place of a decimal comma, write a point
            'max': 40         | 'max': '40,5'                   | 5  | without quotes, and with a decimal point
            'max'             | “max”                           | 5  | a quote is curly
            'max': 40         | 'max”: 40, 'min': 0             | 5  | a quote is curly
            'Café 🐑'         | 'Café”                          | 3  | its closing quote is missing or curly
            'max'             | max                             | 5  | a key must be in double quotes
            'max': 40         | 'max':\u00a040                  | 5  | the invisible character U+00A0
            'priority': 2     | 'muted': True                   | 8  | True has no quotes
            'format': 1,      | 'format': 1                     | 3  | a comma is missing
            'format': 1,      | 'format': 1, # first            | 2  | a comment starts with //
            'format': 1,      | <<<<<<< HEAD                    | 2  | a merge conflict
            'Café 🐑'         | 'C:\\Games'                     | 3  | a backslash in text must be written twice
            'priority': 2     | 'priority': 2.5                 | 8  | 'priority' must be a whole number, not 2.5
            'priority': 2     | 'targets': 7                    | 8  | 'targets' must be a list
            'priority': 2     | 'targets': [3]                  | 8  | each entry of 'targets' must be text in quotes, not 3
            'priority': 2     | 'muted': 'yes'                  | 8  | 'muted' must be true or false
            'priority': 2     | 'steps': [{'task': 'A', 'arg': 1}] | 8 | did you mean 'args'?
            'priority': 2     | 'pre': [{'input': 'cold', 'op': '=<'}] | 8 | '=<' is not a known op
            'add': -5         | 'add': -5, 'set': 0             | 8  | either 'add' or 'set'
            'sigma'           | 'sigam'                         | 9  | 'sigam' is not a key of a gaussian curve; did you mean 'sigma'?
            , 'sigma': 8      | ``                              | 9  | the key 'sigma' is missing
            'type': 'gaussian' | 'tpye': 'gaussian'             | 9  | 'tpye' is not a key of a curve; did you mean 'type'?
            'of': []          | 'off': []                       | 10 | did you mean 'of'?
            'name': 'Any', 'of': [] | 'uses': 'Any'             | 10 | did you mean 'use'?
            'expect'          | 'expcet'                        | 14 | did you mean 'expect'?
            'winner'          | 'winer'                         | 14 | did you mean 'winner'?
            'id': 'log'       | 'id': 1.5                       | 14 | 'id' must be text or a whole number
            'id': 'log'       | 'id': 'log', 'knd': 'wood'      | 14 | did you mean 'kind'?
            {'task'           | {'tsk'                          | 14 | did you mean 'task'?
            {'cold': 20}      | {'cold': 20, 'Cold': 9}         | 14 | a duplicate key: 'Cold'
            """)
    void isRefusedWithFileLineAndCause(String from, String to, int line, String cause) {
        assertThatThrownBy(() -> read(changed(from, to)))
                .isInstanceOf(UnreadableException.class)
                .hasMessageStartingWith("camp.json, line " + line + ": ")
                .hasMessageContaining(cause.replace('\'', '"'));
    }

    @Test
    void aKeyIsFoundOnItsOwnLineAndNotThatOfItsValue() {
        assertThatThrownBy(() -> read(changed("'tasks': [", "'a/b~':\n\n[")))
                .hasMessageStartingWith("camp.json, line 7: ");
    }

    @Test
    void aValueIsFoundAmongSeveral() {
        JsonValue third = new JsonText("frames.jsonl", "{}\n{\"state\": {}}\n\n{\n\"state\": 4}")
                .values()
                .get(2);
        assertThatThrownBy(() -> SituationJson.read(third))
                .hasMessage("frames.jsonl, line 5: \"state\" must be an object in { }, not 4");
    }

    @Test
    void whatIsNoDesignAtAllSaysWhy(@TempDir Path folder) {
        assertThatThrownBy(() -> read(" \n")).hasMessage("camp.json: it is empty");
        assertThatThrownBy(() -> read(CAMP + CAMP)).hasMessageContaining("line 17: there is more after the end");
        assertThatThrownBy(() -> read(CAMP.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("line 3: it is not text in UTF-8");
        assertThatThrownBy(() -> read(changed("40", "+40")))
                .message()
                .contains("plus sign")
                .doesNotContain("Feature");
        assertThatThrownBy(() -> DesignJson.read(
                        JsonText.read(folder.resolve("lost.json")).value()))
                .hasMessageEndingWith("lost.json: there is no such file or folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAloneIsAnEmptyFile(Charset charset, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("new.json"), "\ufeff", charset);
        assertThatThrownBy(() -> DesignJson.read(JsonText.read(file).value())).hasMessage(file + ": it is empty");
    }

    @Test
    void theParsersOwnLimitsAreNamed() {
        assertThatThrownBy(() -> read(changed("40", "4".repeat(1001))))
                .hasMessageEndingWith("the limit is 1,000 digits");
        assertThatThrownBy(() -> read(changed("max", "x".repeat(50_001))))
                .hasMessageEndingWith("the limit is 50,000 characters");
    }

    @Test
    void aFileCutAnywhereIsRefusedWithALine() {
        byte[] whole = CAMP.strip().getBytes(StandardCharsets.UTF_8);
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut))
                    .isInstanceOf(UnreadableException.class)
                    .hasMessageStartingWith("camp.json, line ")
                    .hasMessageContaining("cut short");
        }
    }
}
