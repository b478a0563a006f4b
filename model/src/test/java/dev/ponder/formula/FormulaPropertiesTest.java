package dev.ponder.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the engine's formulas against {@link TreeEvaluator}. {@code -Dformula.designs=N} tries more. */
class FormulaPropertiesTest {
    /**
     * The two round exp and lengths differently in the last digit, which % or sin of a huge number can blow up to any size. So a
     * difference is allowed only where a formula has both, and must be rare.
     */
    private static final Pattern ROUNDED = Pattern.compile("(exp|length|distance|angle)\\(");

    private static final Pattern MAGNIFYING = Pattern.compile("%|(sin|cos|floor|ceil|round)\\(| - ");

    @Test
    void theEngineAgreesWithAWalkOfTheTreeAsValuesChange() {
        int compared = 0;
        int known = 0;
        int rounded = 0;
        for (long seed = 0; seed < Long.getLong("formula.designs", 300); seed++) {
            Design design = RandomDesigns.secondFormat(seed).withKinds(List.of());
            Situation situation = RandomDesigns.situation(design, seed);
            Evaluated engine = new Evaluated(design, situation);
            for (int change = 0; change < 3; change++) {
                for (int i = 0; i < situation.targets().size(); i++) {
                    TargetState target = situation.targets().get(i);
                    TreeEvaluator walk = new TreeEvaluator(engine.compilation.catalog(), situation, target, target);
                    for (Input input :
                            design.inputs().stream().filter(Input::isDerived).toList()) {
                        Object expected = walk.input(input);
                        Value actual =
                                engine.value(input.name(), engine.own.targets().get(i));
                        compared++;
                        known += expected == null ? 0 : 1;
                        if (!agree(expected, actual)) {
                            assertThat(mayMagnifyRounding(walk.catalog(), input))
                                    .as(
                                            "seed %d: %s gives %s, not %s",
                                            seed, input.formula(), actual, Arrays.deepToString(new Object[] {expected}))
                                    .isTrue();
                            rounded++;
                        }
                    }
                }
                situation = changed(situation, RandomDesigns.situation(design, 7 * seed + change), change);
                engine.set(situation);
            }
        }
        System.out.printf(
                "%d values of formulas: %d known, %d that differ by magnified rounding%n", compared, known, rounded);
        assertThat(known).isGreaterThan(compared / 2);
        assertThat(rounded).isLessThan(compared / 200);
    }

    /** Changes either the agent's values or one target's, so that a cache which missed either would show. */
    private static Situation changed(Situation situation, Situation other, int change) {
        if (change % 2 == 0 || situation.targets().isEmpty() || other.targets().isEmpty()) {
            return situation.withState(other.state());
        }
        List<TargetState> targets = new ArrayList<>(situation.targets());
        targets.set(0, targets.get(0).withState(other.targets().get(0).state()));
        return situation.withTargets(targets);
    }

    private static boolean mayMagnifyRounding(Catalog catalog, Input input) {
        String all = input.formula()
                + catalog.derived().behind(input).stream().map(Input::formula).toList();
        return ROUNDED.matcher(all).find() && MAGNIFYING.matcher(all).find();
    }

    private static boolean agree(Object expected, Value actual) {
        if (expected instanceof double[] vector) {
            return actual instanceof Value.Vector other
                    && IntStream.range(0, vector.length)
                            .allMatch(i -> agree(
                                    vector[i],
                                    new Value.Scalar(other.components().get(i))));
        }
        if (expected instanceof Double number) {
            return actual instanceof Value.Scalar other
                    && (number == other.number()
                            || Math.abs(number - other.number()) <= 1e-9 * Math.max(1, Math.abs(other.number())));
        }
        return actual.equals(expected == null ? Value.UNKNOWN : new Value.Flag((Boolean) expected));
    }
}
