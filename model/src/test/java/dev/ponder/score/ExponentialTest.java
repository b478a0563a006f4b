package dev.ponder.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ExponentialTest {
    @Test
    void itAgreesWithTheJdk() {
        new Random(1).doubles(20_000, -1, 1).map(x -> x * x * x * 700).forEach(x -> {
            assertThat(Exponential.exp2(x) / Math.pow(2, x)).as("2 ^ %s", x).isCloseTo(1, within(1e-15));
            assertThat(Exponential.exp(x) / Math.exp(x))
                    .as("e ^ %s", x)
                    .isCloseTo(1, within(1e-15 + 2e-16 * Math.abs(x)));
        });
    }

    @Test
    void aWholePowerOfTwoIsExactAsFarAsDoublesGo() {
        for (int x = -1200; x <= 1200; x++) {
            assertThat(Exponential.exp2(x)).as("2 ^ %s", x).isEqualTo(Math.scalb(1.0, x));
        }
    }

    @Test
    void infinityGivesTheLimitAndUnknownStaysUnknown() {
        assertThat(Exponential.exp(Double.NEGATIVE_INFINITY)).isZero();
        assertThat(Exponential.exp(Double.POSITIVE_INFINITY)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(Exponential.exp(Double.NaN)).isNaN();
    }
}
