package dev.ponder.editor.view.formula;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each formula has a | at the caret. */
class CompleterTest {
    private static final Catalog SHOP = new Catalog(Examples.design("""
            'inputs': [{'name': 'gold', 'type': 'number'}, {'name': 'goldRate', 'type': 'number'},
              {'name': 'is hiding', 'type': 'boolean'},
              {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']},
              {'name': 'target.side', 'type': 'choice', 'options': ['ours', 'wild']},
              {'name': 'target.price', 'type': 'number'}, {'name': 'target.old price', 'type': 'number'}],
            'kinds': [{'name': 'ware'}]
            """));

    private static Completions at(String marked) {
        return new Completer(SHOP, marked.replace("|", ""), marked.indexOf('|'))
                .find(input -> true, List.of("foe", "Ware", ""));
    }

    private static List<String> texts(String marked) {
        return at(marked).choices().stream().map(Completion::text).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            1 + go|                       ; 1 + gold
            GOLDR| * 2                    ; goldRate * 2
            go|lf * 2                     ; gold * 2
            gold / pri|                   ; gold / target.price
            gold / target.|               ; gold / target.side
            goalT|                        ; goalTarget.side
            not is|                       ; not `is hiding`
            not is hi|                    ; not `is hiding`
            not `is|                      ; not `is hiding`
            `is h|` and true              ; `is hiding` and true
            sum('*', goalTarget.o|)       ; sum('*', `goalTarget.old price`)
            cla|                          ; clamp(
            cla|mb(1, 2, 3)               ; clamp(1, 2, 3)
            mood == |                     ; mood == 'calm'
            mood != w|                    ; mood != 'wary'
            mood == 'w|ory' or true       ; mood == 'wary' or true
            mood == '| or mood == 'wary'  ; mood == 'calm' or mood == 'wary'
            'w|' == target.side           ; 'wild' == target.side
            goalTarget.side == 'w|        ; goalTarget.side == 'wild'
            target.side == if(true, 'ours', 'w| ; target.side == if(true, 'ours', 'wild'
            most(f|, 1)                   ; most('foe', 1)
            gold > 1 o| true              ; gold > 1 or  true
            """)
    void writesTheBestChoiceInPlaceOfTheWordAtTheCaret(String marked, String expected) {
        Completions found = at(marked);
        assertThat(found.unasked()).isTrue();
        assertThat(found.applied(marked.replace("|", ""), found.choices().get(0)))
                .isEqualTo(expected);
    }

    @Test
    void offersOnlyWhatCanStandThere() {
        assertThat(texts("mood == |")).containsExactly("'calm'", "'wary'");
        assertThat(texts("count(|")).containsExactly("'ware'", "'foe'", "'*'");
        assertThat(texts("gold |")).containsExactly("and ", "or ");
        assertThat(texts("|")).contains("gold", "count(", "not ").doesNotContain("goalTarget.price", "and ", "'calm'");
        assertThat(texts("sum('ware', 2 * (|"))
                .contains("goalTarget.price", "min(")
                .doesNotContain("count(");
        assertThat(texts("sum('ware', 1) + |")).contains("count(");
        assertThat(new Completer(SHOP, "go", 2)
                        .find(input -> !input.name().equals("gold"), List.of())
                        .choices())
                .extracting(Completion::text)
                .containsExactly("goldRate");
    }

    @Test
    void staysShutUnlessThereIsSomethingToAdd() {
        assertThat(Stream.of("|", "gold + |", "12|", "mood == 'calm'|", "target.price|", "gold == |"))
                .noneMatch(marked -> at(marked).unasked());
        assertThat(texts("gold|")).startsWith("gold", "goldRate");
    }

    @Test
    void takesAnyTextWithTheCaretAnywhere() {
        List<String> pieces = List.of(
                "gold", "is", " ", "'", "`", "(", ")", "[", ",", "==", "if(", "count(", "mood", "1", "not", "😀", "\n",
                ".");
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            String text = random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining());
            int caret = random.nextInt(text.length() + 1);
            Completions found = new Completer(SHOP, text, caret).find(input -> true, List.of());
            assertThat(caret).as(text).isBetween(found.start(), found.end());
            assertThat(found.end()).as(text).isLessThanOrEqualTo(text.length());
        }
    }
}
