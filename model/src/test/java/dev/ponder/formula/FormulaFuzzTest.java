package dev.ponder.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.ponder.Dice;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.Value;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Mutates sound formulas. {@code -Dfuzz.seconds=180} makes the run that long. */
class FormulaFuzzTest {
    private static final int QUICK_CASES = 3000;
    private static final List<String> PIECES = List.of(
            "(",
            ")",
            "[",
            "]",
            ",",
            "'",
            "`",
            "''",
            "``",
            "-",
            "+",
            "*",
            "/",
            "%",
            "^",
            "<",
            "==",
            "=",
            "!",
            "&",
            "&&",
            " and ",
            " not ",
            ".",
            "1e",
            "1e999",
            "0",
            "true",
            "if(",
            "count(",
            "'*'",
            "goalTarget.",
            "target.",
            "x(",
            "known(",
            " ",
            "\n",
            "\0",
            "🐑",
            "\ud83d",
            "é");

    private static String mutated(String formula, String other, Dice dice) {
        StringBuilder text = new StringBuilder(formula);
        for (int left = dice.between(1, 3); left > 0; left--) {
            int start = dice.between(0, text.length());
            int end = Math.min(text.length(), start + (dice.oneIn(2) ? 0 : dice.between(1, 8)));
            String piece = dice.pick(PIECES);
            text.replace(
                    start,
                    end,
                    dice.pick(List.of("", piece, piece, piece.repeat(dice.between(1, 2000)), other, " + " + other)));
        }
        return text.toString();
    }

    /** Returns whether the formula is sound. Any exception is a fault. */
    private static boolean runs(Design design, Dice dice) {
        List<Input> inputs = new ArrayList<>(design.inputs());
        List<Input> derived = inputs.stream().filter(Input::isDerived).toList();
        int index = inputs.indexOf(dice.pick(derived));
        String formula = mutated(inputs.get(index).formula(), dice.pick(derived).formula(), dice);
        inputs.set(index, inputs.get(index).withFormula(formula));

        int end = 0;
        for (Token token : Lexer.tokens(formula)) {
            assertThat(token.start()).isBetween(end, token.end());
            end = token.end();
        }
        assertThat(end).isEqualTo(formula.length());

        Evaluated engine =
                new Evaluated(design.withInputs(inputs), RandomDesigns.situation(design, dice.between(0, 99)));
        FormulaException mistake = engine.compilation.catalog().derived().mistake(index);
        if (mistake != null) {
            assertThat(mistake.end()).isBetween(mistake.start(), formula.length());
            assertThat(mistake.describe(formula)).startsWith("column ");
            assertThat(mistake.describe(formula).codePoints().count()).isLessThan(5000);
        }
        for (Blackboard target : engine.own.targets()) {
            Value value = engine.value(inputs.get(index).name(), target);
            assertThat(mistake == null || value.equals(Value.UNKNOWN)).isTrue();
        }
        return mistake == null;
    }

    @Test
    void aMutatedFormulaIsRefusedWithItsPlaceOrRuns() {
        List<Design> designs = IntStream.range(0, 60)
                .mapToObj(seed ->
                        Design.EMPTY.withInputs(RandomDesigns.secondFormat(seed).inputs()))
                .toList();
        Instant end = Instant.now().plusSeconds(Long.getLong("fuzz.seconds", 0));
        int cases = 0;
        int sound = 0;
        for (; cases < QUICK_CASES || Instant.now().isBefore(end); cases++) {
            Dice dice = new Dice(cases);
            try {
                sound +=
                        assertTimeoutPreemptively(Duration.ofSeconds(60), () -> runs(dice.pick(designs), dice)) ? 1 : 0;
            } catch (RuntimeException | Error fault) {
                throw new AssertionError("case " + cases, fault);
            }
        }
        System.out.printf("%d mutated formulas: %d refused, %d sound%n", cases, cases - sound, sound);
        assertThat(sound).isBetween(cases / 50, cases / 2);
    }
}
