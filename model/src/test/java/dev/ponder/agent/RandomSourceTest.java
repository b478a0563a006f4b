package dev.ponder.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomSourceTest {
    @Property(tries = 100, seed = "1")
    void aSeedGivesTheDrawsThatItAlwaysHas(@ForAll long seed) {
        RandomSource source = new RandomSource(seed);
        Random expected = new Random(new SplittableRandom(seed).nextLong());

        for (int i = 0; i < 20; i++) {
            assertThat(source.nextDouble()).isEqualTo(expected.nextDouble());
        }
    }
}
