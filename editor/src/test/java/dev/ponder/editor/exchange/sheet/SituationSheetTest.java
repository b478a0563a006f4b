package dev.ponder.editor.exchange.sheet;

import static dev.ponder.editor.exchange.sheet.Sheets.read;
import static dev.ponder.editor.exchange.sheet.Sheets.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.InputType;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a tilde stands for a line break. */
class SituationSheetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
        stamina~22,5~~80                          | stamina=22.5 / stamina=80
        stamina,noise,lit~1~,,WAHR                | stamina=1 / lit=true
        stamina,noise~22,5,~3,,                   | stamina=22 noise=5 / stamina=3
        stamina,noise~"22,5",50%                  | stamina=22.5 noise=0.5
        health;lit~50 %;ЛОЖЬ                      | health=50 lit=false
        stamina;noise~1.234,5;0,125~1.500;1 000   | stamina=1234.5 noise=0.125 / stamina=1500 noise=1000
        stamina,noise~"1,234.5",1.125~"1,500",    | stamina=1234.5 noise=1.125 / stamina=1500
        stamina;noise~1,125;                      | stamina=1.125
        stamina;noise~1.125;0.5                   | stamina=1.125 noise=0.5
        position.x,position.y~1,~,2~unknown,2     | position=(1, 8) / position=(7, 2) / position=unknown
        position,lit~"(1, 2)"~"[1,2]"~1 2         | position=(1, 2) / position=(1, 2) / position=(1, 2)
        position;lit~"(1,5; 2)"                   | position=(1.5, 2)
            lit~On~off                                | lit=true / lit=false
        Mood~stamina~5                            | stamina=5
        ```csv~Position X,mood~1,mu\u0308de~``` | position=(1, 8) mood=müde
        Stamina, mood, noise~name;lit~a;1         | lit=true
        Name,Playtest 3~"Big" test~stamina~5      | stamina=5
        name,stamina~Mood,~Noise,5                | ' / stamina=5'
        stamina,mood~null,unknown~-inf,           | stamina=unknown mood=unknown / stamina=-Infinity
        """)
    void aSheetIsReadAsItWasMeant(String text, String expected) {
        SituationSheet sheet = read(text.replace('~', '\n'));
        assertThat(values(sheet)).isEqualTo(expected);
        assertThat(sheet.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Title~~noise,stamina~1,lots      | row 4, column B (stamina) | "lots" is not a number
        stamina,noise~22,5,1             | row 2, column C           | decimal comma
        stamina,noise,,~22,5,1,          | row 2, column C           | decimal comma
        stamina,noise~1,~22,5,           | row 3, column A (stamina) | decimal comma
        stamina,noise~"1,500",1          | row 2, column A (stamina) | 1.5 or 1500
        stamina;noise~1.500;0,5          | row 2, column A (stamina) | 1.5 or 1500
        stamina~50%                      | row 2, column A (stamina) | 0.5 or 50
        lit~maybe                        | row 2, column A (lit)     | true or false
        position;lit~(1,5, 2,5, 3);1     | row 2, column A (position)| decimal comma
        stamina,Stamina~1,2              | row 1, column B           | given twice
        position.x,position~1,           | row 1, column A           | given twice
        profile,lit~Lasy,1               | row 2, column A (profile) | did you mean "Lazy"?
        stamina~1~noise,lit~1,1          | row 3                     | "noise,lit" is not a number
        name,lit~"a,1~"b",0              | row 2                     | quote
        stamina,lit~,                    | row 1                     | no rows
        stamima~1                        | s.csv: there is no header | did you mean "stamina"?
        ,,~                              | s.csv                     | it is empty
        """)
    void whatIsWrongOrAmbiguousIsNamed(String text, String place, String cause) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(UnreadableException.class)
                .hasMessageStartingWith("s.csv")
                .hasMessageContainingAll(place, cause);
    }

    @Test
    void whatIsSkippedIsWarnedOfOnce() {
        assertThat(read(",stamima,mood,winner,target.position.x\n0,1,weary,Rust,1\n1,1,weary,Rust,1")
                        .warnings())
                .map(warning -> warning.place() + ": " + warning.message())
                .satisfiesExactly(
                        text -> assertThat(text).contains("column A", "no heading"),
                        text -> assertThat(text).contains("row 1, column B", "did you mean \"stamina\"?"),
                        text -> assertThat(text).contains("row 2, column C", "did you mean \"wary\"?"),
                        text -> assertThat(text).contains("row 2", "target.position.y is not given"),
                        text -> assertThat(text).contains("row 2, column D", "did you mean \"Rest\"?"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,3", "Taken on Monday"})
    void aFooterDoesNotPassUnnoticed(String footer) {
        assertThat(read("name,stamina\na,1\nb,2\n" + footer).warnings())
                .map(SituationSheet.Warning::place)
                .containsExactly("s.csv, row 4");
    }

    @Test
    void anOldWindowsEncodingIsRefusedOnlyWhereItMatters() {
        Charset windows = Charset.forName("windows-1252");
        assertThat(values(Sheets.read(Sheets.GUARD, "Prüfung\nmood\ncalm", windows)))
                .isEqualTo("mood=calm");
        assertThatThrownBy(() -> Sheets.read(Sheets.GUARD, "mood\nmüde", windows))
                .hasMessageContainingAll("row 2, column A", "UTF-8");
    }

    @Test
    void aRowHasATargetIfItSaysAnythingOfOne() {
        assertThat(Sheets.scenarios(read("lit,target.position,target.id\n1,,\n1,3 4,a")))
                .map(row -> row.written().targets())
                .containsExactly(
                        List.of(),
                        List.of(new TargetState("a", "thief", new State(Map.of("position", Value.Vector.of(3, 4))))));
    }

    @Test
    void anInputKeepsItsNameWhateverThatIs() {
        Design design = Design.EMPTY.withInputs(Stream.of("name", "winner", "a.x", "b;c, d")
                .map(name -> new Input(name, InputType.NUMBER))
                .toList());
        SituationSheet sheet =
                Sheets.read(design, "Name,winner,a.x,\"b;c, d\",Scenario name\n1,2,3,4,Dusk", StandardCharsets.UTF_8);
        assertThat(values(sheet)).isEqualTo("name=1 winner=2 a.x=3 b;c, d=4");
        assertThat(Sheets.scenarios(sheet)).map(Scenario::name).containsExactly("Dusk");
    }

    @Test
    void limitsAreNamed() {
        assertThatThrownBy(() -> read("lit\n" + "x".repeat(40_000))).hasMessageContaining("characters in one cell");
        assertThatThrownBy(() -> read("lit\n" + "1\n".repeat(100_001)))
                .hasMessageContaining("too many rows: the limit is 100,000");
        assertThatThrownBy(() -> read("lit,noise\n1" + ",".repeat(20_000))).hasMessageContaining("too many columns");
        assertThatThrownBy(() -> read("lit" + ",".repeat(16_384) + "\n1"))
                .hasMessage("s.csv, row 1: there are too many columns: the limit is 16,384");
        assertThatThrownBy(() -> read("lit\n1" + "\r\n".repeat(1_048_576)))
                .hasMessageEndingWith("the limit is 1,048,576");
        assertThatThrownBy(() -> read("lit,noise\n" + ("1" + ",".repeat(999) + "\n").repeat(5001)))
                .hasMessage("s.csv, row 5002: there are too many cells: the limit is 5,000,000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            m    | 5 m~2.5m    | speed=5 / speed=2.5
            0    | 50~5 0      | speed=50 / speed=5
            000  | 5000~12 000 | speed=5000 / speed=12000
            e3   | 2e3         | speed=2000
            f    | inf~3f      | speed=Infinity / speed=3
            1/s  | 5 1/s       | speed=5
            m    | 1,125m~2,5m | speed=1.125 / speed=2.5
            """)
    void aUnitIsDroppedOnlyWhereItIsNoPartOfTheNumber(String unit, String cells, String expected) {
        Design design = Design.EMPTY.withInputs(List.of(new Input("speed", InputType.NUMBER).withUnit(unit)));

        assertThat(values(Sheets.read(design, "speed\n" + cells.replace('~', '\n'), StandardCharsets.UTF_8)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', textBlock = """
            name,lit~<<<<<<< HEAD~a,1~=======~a,0~>>>>>>> main / 2
            <<<<<<< HEAD~name,lit~=======~lit,name~a,1        / 1
            name,lit~a,1~=======,~a,0                         / 3
            name,lit~a,1~||||||| base~a,0                     / 3
            note,lit~"one~>>>>>>> main~two",1                 / 3
            """)
    void conflictMarkersAreRefused(String text, int line) {
        assertThatThrownBy(() -> read(text.replace("~", "\r\n")))
                .hasMessageContainingAll("s.csv, line " + line, "merge conflict");
    }

    @Test
    void windowsLineEndsWithinACellReadAsLineFeeds() {
        assertThat(Sheets.scenarios(read("name,lit\r\n\"a\r\nb\",1\r\n")))
                .map(Scenario::name)
                .containsExactly("a\nb");
    }

    @Test
    void whatIsQuotedOrBlankDoesNotCountTowardsALimit() {
        String note = "\"" + ",\n\"\"".repeat(10_922) + "x\"";
        SheetText atTheLimit =
                new SheetText("s.csv", "Title\nlit,note\r\n1, " + note + "\r\n,\n\"\", \n0,5\" nail\n\n");
        Catalog guard = new Catalog(Sheets.GUARD);
        assertThat(Sheets.scenarios(new SituationSheet(atTheLimit, guard, 2)))
                .map(row -> row.note().length())
                .containsExactly(32_767, 7);
        assertThatThrownBy(() -> new SituationSheet(atTheLimit, guard, 1))
                .hasMessage("s.csv, row 6: there are too many rows: the limit is 1");
        assertThatThrownBy(() -> read(atTheLimit.text().replace("x", "xx")))
                .hasMessageEndingWith("the limit is 32,767");
    }
}
