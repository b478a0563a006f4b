package dev.ponder.editor.analysis;

import static dev.ponder.editor.analysis.fit.DetunedSamples.design;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.DesignJson;
import dev.ponder.samples.Sample;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The samples are teaching examples, so they are held to more than being valid. */
class SampleDesignsTest {
    @ParameterizedTest
    @EnumSource
    void itsScenariosPassAndItHasNoProblems(Sample sample) {
        Scorer scorer = new Scorer(design(sample));
        CheckResults checkResults = CheckResults.of(scorer);
        assertThat(checkResults.with(scorer)).isEmpty();
        assertThat(checkResults.unsettled()).isZero();
        assertThat(scorer.design().scenarios()).hasSizeGreaterThanOrEqualTo(6).allSatisfy(scenario -> {
            ScenarioResult result = ScenarioResult.of(new PlanFinder(scorer), scenario);
            assertThat(result.failures()).isEmpty();
            assertThat(result.passed()).isTrue();
        });
    }

    @ParameterizedTest
    @EnumSource
    void savingItChangesNoByte(Sample sample) {
        assertThat(DesignJson.text(design(sample))).isEqualTo(new String(sample.design(), StandardCharsets.UTF_8));
    }
}
