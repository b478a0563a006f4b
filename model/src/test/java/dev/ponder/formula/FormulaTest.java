package dev.ponder.formula;

import static org.assertj.core.api.Assertions.as;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.text.Decimals;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Examples of what formulas mean, and of their mistakes. */
class FormulaTest {
    private static final Design SHOP = Examples.design("""
            'inputs': [{'name': 'gold', 'type': 'number', 'default': 12}, {'name': 'lost', 'type': 'number', 'default': null},
              {'name': 'is shy', 'type': 'boolean', 'default': true}, {'name': 'min', 'type': 'number', 'default': 4},
              {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary'], 'default': 'wary'},
              {'name': 'wish', 'type': 'choice', 'options': ['Wary', 'rich']},
              {'name': 'at', 'type': 'vector', 'size': 2, 'default': [6, 8]}, {'name': 'target.price', 'type': 'number'},
              {'name': 'target.margin', 'type': 'number', 'formula': 'target.price - goalTarget.price'}]""");
    private static final Situation STALLS = Examples.situation("""
            {'targets': [{'kind': 'stall', 'state': {'price': 3}}, {'kind': 'stall', 'state': {'price': 8}},
              {'kind': 'stall', 'state': {'price': null}}, {'kind': 'inn', 'state': {'price': 20}}]}""");

    private static Design with(Design design, String name, InputType type, String formula) {
        List<Input> inputs = new ArrayList<>(design.inputs());
        inputs.add(new Input(name, type).withFormula(formula));
        return design.withInputs(inputs);
    }

    private static String value(Design design, String name) {
        assertThat(Examples.problems(design)).isEmpty();
        Evaluated engine = new Evaluated(design, STALLS);
        return engine.value(name, engine.own.targets().get(0)).text();
    }

    /** Each input after the first reads the one before. */
    private static Design chain(int length, String formula) {
        Design design = with(SHOP, "d0", InputType.NUMBER, "1");
        for (int i = 1; i <= length; i++) {
            design = with(design, "d" + i, InputType.NUMBER, formula.replace("#", "d" + (i - 1)));
        }
        return design;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            2 + 3 * 4 ^ 2 / 8                          ; 8
            100 / 10 / 5 * 3 % 4                       ; 2
            9 - 4 - 3 + 1                              ; 3
            -3 ^ 2 + 2 ^ -2 ^ 0                        ; -8.5
            -5 % 3 + 5 % -3                            ; 0
            -1e-20 % 24                                ; 0
            MIN(Min, 9) − 1                            ; 3
            round(2.5) - round(-0.5) + round(0.49999999999999994) ; 4
            clamp(5, 9, 7)                             ; 7
            `is shy` + `is shy`                        ; 2
            not gold < 3 and `is shy` || false         ; 1
            lost ^ 0                                   ; unknown
            1 ^ (1 / 0)                                ; 1
            1 / 0 - 1 / 0                              ; unknown
            lost > 0 and false                         ; 0
            lost > 0 or true                           ; 1
            lost > 0 or false                          ; unknown
            if(true, 5, lost) + known(lost)            ; 5
            gold == 12.000001                          ; 1
            gold < 12.000001                           ; 0
            mood == wish                               ; 1
            mood != 'CALM'                             ; 1
            wish == if(gold > 20, 'rich', mood)        ; 1
            length(at * 2 - [12, 0] + -at / 2)         ; 12.36931687685298
            x([1, lost])                               ; unknown
            known([1, lost]) or at != [6, 8]           ; 0
            angle(at, [0, 0])                          ; 0
            count('stall') + count('*', target.price > 5) ; 5
            sum('Stall', target.price)                 ; 11
            most('well', 1)                            ; -Infinity
            count('stall', target.price > goalTarget.price) ; 1
            most('*', target.margin) + target.margin   ; 17
            """)
    void means(String formula, String value) {
        assertThat(value(with(SHOP, "target.f", InputType.NUMBER, formula), "target.f"))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ~ ~                      | 1 | it is empty
            gold *                   | 6 | a value must follow '*'
            2 * (gold + 1            | 5 | this ( is never closed
            1 + `is shy              | 5 | this ` is never closed
            is shy                   | 4 | write a name that has spaces in backticks
            gold * 0,5               | 9 | write a number with a decimal point
            gold = 3                 | 6 | write == to compare
            mood == "calm"           | 9 | straight single quotes
            mood == calm             | 9 | write an option in single quotes, as 'calm'
            mood == 'clam'           | 9 | did you mean 'calm'?
            1 + glod                 | 5 | there is no input 'glod'; did you mean 'gold'?
            at.x                     | 1 | write a vector's component as x(at)
            clamb(gold, 0, 1)        | 1 | did you mean 'clamp'?
            clamp(gold, 1)           | 1 | it is written clamp(x, low, high), but has 2 arguments
            0 < gold < 9             | 1 | comparisons cannot be chained
            true and gold            | 10 | 'and' needs true or false, but 'gold' is a number
            mood + 1                 | 1 | + needs a number or a vector
            x(2 / at)                | 3 | / cannot join a number and a vector of size 2
            distance(at, [1, 2, 3])  | 14 | needs a vector of size 2
            z(at)                    | 3 | z needs a vector of size 3
            x([1])                   | 3 | a vector has 2 or 3 components
            if(true, 1, at)          | 10 | needs two of one type
            'a' == 'a'               | 1 | an option can only be compared with a choice
            count(stall)             | 7 | a kind of target in single quotes
            sum('*', count('*'))     | 10 | do not nest
            at                       | 1 | it gives a vector of size 2, but the input is a number
            1 + target.price         | 5 | name it 'target.f'
            sum('*', target.margin)  | 10 | name it 'target.f'
            1 + f                    | 5 | it reads itself, in a loop: 'f' > 'f'
            """)
    void aMistakeHasItsColumnAndCause(String formula, int column, String cause) {
        assertThat(Examples.problems(with(SHOP, "f", InputType.NUMBER, formula)))
                .singleElement(as(STRING))
                .startsWith(
                        "error: input 'f': column " + column + " of the formula '" + formula.replace('"', '\'') + "': ")
                .contains(cause);
    }

    @Test
    void nestingIsLimitedWithDerivedInputsCountedIn() {
        assertThat(value(with(SHOP, "f", InputType.NUMBER, "(".repeat(64) + "7" + ")".repeat(64)), "f"))
                .isEqualTo("7");
        assertThat(value(chain(32, "(# + 1)"), "d32")).isEqualTo("33");
        for (Design deep : List.of(
                with(SHOP, "f", InputType.NUMBER, "(".repeat(65) + "7" + ")".repeat(65)),
                with(SHOP, "f", InputType.NUMBER, "-".repeat(3000) + "7"),
                with(SHOP, "f", InputType.NUMBER, "2" + "^2".repeat(1000)),
                chain(33, "(# + 1)"),
                chain(300, "#"))) {
            assertThat(Examples.problems(deep)).isNotEmpty().allMatch(problem -> problem.contains("the limit is 64"));
        }
    }

    @Test
    void aLongFormulaIsNotADeepOne() {
        assertThat(value(with(SHOP, "f", InputType.NUMBER, "10" + "+2-1".repeat(999) + "+0"), "f"))
                .isEqualTo("1009");
        assertThat(Examples.problems(with(SHOP, "f", InputType.NUMBER, "1" + "+1".repeat(2000))))
                .singleElement(as(STRING))
                .contains("the limit is 4,000 characters")
                .hasSizeLessThan(300);
    }

    /** Without the caches these would take 2 ^ 60, 4 ^ 30 and 2 ^ 60 steps. */
    @Test
    void whatIsReadManyTimesIsWorkedOutOnce() {
        assertThat(value(chain(60, "# + #"), "d60")).isEqualTo(Decimals.exact(0x1p60));
        assertThat(value(chain(30, "sum('*', #)"), "d30")).isEqualTo(Decimals.exact(0x1p60));
        assertThat(value(with(SHOP, "f", InputType.NUMBER, "x([1, 1] * ".repeat(60) + "gold" + ")".repeat(60)), "f"))
                .isEqualTo("12");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gold", "is shy", "and", "2nd", "it`s", "won't", "größe.x", "a-b"})
    void anyNameCanBeWritten(String name) {
        assertThat(Formula.parse(Lexer.nameText(name)).root())
                .isInstanceOfSatisfying(
                        Syntax.Name.class, read -> assertThat(read.name()).isEqualTo(name));
        assertThat(Formula.parse(Lexer.optionText(name)).root())
                .isInstanceOfSatisfying(
                        Syntax.Option.class, read -> assertThat(read.name()).isEqualTo(name));
    }
}
