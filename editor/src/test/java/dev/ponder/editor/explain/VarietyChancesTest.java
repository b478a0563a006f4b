package dev.ponder.editor.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class VarietyChancesTest {
    private static final Scorer SCORER = new Scorer(Examples.design("""
            'tasks': [{'name': 'A', 'weight': 0.9, 'score': {}}, {'name': 'B', 'weight': 0.6, 'score': {}},
              {'name': 'C', 'weight': 0.1, 'score': {}}]
            """));

    private static Map<String, Double> chances(String situation, double variety) {
        return VarietyChances.of(SCORER.rank(Examples.situation(situation)), variety).entrySet().stream()
                .collect(Collectors.toMap(it -> it.getKey().name(), it -> Math.round(it.getValue() * 100) / 100.0));
    }

    @Test
    void thoseCloseToTheWinnerShareByTheirScores() {
        assertThat(chances("{}", 0.5)).isEqualTo(Map.of("A", 0.6, "B", 0.4));
    }

    @Test
    void aWinnerWithNoCloseRivalHasNoChanceToShow() {
        assertThat(chances("{}", 0.1)).isEmpty();
    }

    @Test
    void aCurrentGoalThatIsCloseIsKept() {
        assertThat(chances("{'current': {'task': 'B'}}", 0.5)).isEqualTo(Map.of("A", 0.0, "B", 1.0));
    }
}
