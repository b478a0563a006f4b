package dev.ponder.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Designs that a careless search would never finish. The deadline only turns a hang into a failure. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostileDesignTest {
    private static Stream<String> levels(String kind, String key, String leaf) {
        return Stream.concat(
                IntStream.range(0, 30)
                        .mapToObj(i -> "L%s 'kind': '%s', '%s': ['L%s', 'L%4$s']".formatted(i, kind, key, i + 1)),
                Stream.of("L30 " + leaf, "A", "B", "Nothing 'kind': 'compound'"));
    }

    private static Stream<String> each(int count, String pattern) {
        return IntStream.range(0, count).mapToObj(i -> pattern.replace("#", Character.toString('a' + i)));
    }

    private static Domain domain(Stream<String> many, String... first) {
        return Domain.of(Stream.concat(Stream.of(first), many));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            compound | steps   | 'cost': 1                                             | limit
            compound | steps   | 'kind': 'compound'                                    | limit
            compound | steps   | 'kind': 'abstract', 'options': ['A', 'B']             | limit
            compound | steps   | 'kind': 'abstract', 'options': ['Nothing', 'Nothing'] | limit
            compound | steps   | 'pre': [<a>]                                          | no-plan
            abstract | options | 'cost': 1                                             | L30
            abstract | options | 'pre': [<a>]                                          | no-plan
            abstract | options | 'pre': [<wood > 1>, <wood < 1>]                       | no-plan
            """)
    void tasksThatDoubleAtEachOf30Levels(String kind, String key, String leaf, String outcome) {
        assertThat(Domain.of(levels(kind, key, leaf)).steps()).isEqualTo(outcome);
    }

    @Test
    void aHelperThatDoublesIsPassedOver() {
        assertThat(domain(
                                levels("compound", "steps", "'cost': 1e-12"),
                                "Use 'pre': [<a>]",
                                "Huge 'kind': 'compound', 'steps': ['L0'], 'post': [<a>]",
                                "Get 'post': [<a>]")
                        .steps())
                .isEqualTo("Get Use");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[%s, 'Stuck']", "['Stuck', %s]", "['Spoil', %s, 'Need']", "[%s, 'Dirty', 'Clean']"})
    void thirtyAbstractStepsAndOneThatCannotBePlanned(String steps) {
        Domain domain = Domain.of(
                "Goal 'kind': 'compound', 'steps': "
                        + steps.formatted(String.join(", ", Collections.nCopies(30, "'Any'"))),
                "Any 'kind': 'abstract', 'options': ['A', 'B', 'C']",
                "A 'post': [<b>]",
                "B 'post': [<!b>]",
                "C",
                "Stuck 'pre': [<a>]",
                "Spoil 'post': [<a>], 'helper': false",
                "Need 'pre': [<!a>]",
                "Dirty 'post': [<b>], 'helper': false",
                "Clean 'pre': [<!b>, <c>]");
        assertThat(domain.steps()).isEqualTo("no-plan");
    }

    @Test
    void helpersWithNoStepsCostNothingYetEnd() {
        String up = "Up 'kind': 'compound', 'effects': [<wood += 1>]";
        assertThat(Domain.of("Use 'pre': [<wood >= 5>]", up, "Down 'kind': 'compound', 'effects': [<wood += -1>]")
                        .steps())
                .isEqualTo("Use");
        assertThat(Domain.of("Use 'pre': [<wood >= 1e9>]", up).steps()).isEqualTo("limit");
        assertThat(Domain.of(
                                "Use 'pre': [<wood == 3>, <a>]",
                                up,
                                "Down 'kind': 'compound', 'effects': [<wood += -1>]",
                                "Get 'post': [<a>]")
                        .steps())
                .isEqualTo("Get Use");
    }

    @Test
    void twentyIndependentWishes() {
        String goal = "Goal 'kind': 'compound', 'pre': " + each(20, "<#>").toList();
        assertThat(domain(each(20, "Get# 'post': [<#>]"), goal).steps().split(" "))
                .hasSize(20);
        Domain priced =
                domain(Stream.concat(each(20, "Buy# 'post': [<#>], 'cost': 2"), each(20, "Get# 'post': [<#>]")), goal);
        assertThat(priced.steps()).doesNotContain("Buy");
        assertThat(priced.planner.isOptimal()).isTrue();
        assertThat(domain(each(20, "Get# 'pre': [<z>], 'post': [<#>]"), goal, "Prepare 'post': [<z>]")
                        .steps()
                        .split(" "))
                .hasSize(21);
        assertThat(domain(each(19, "Get# 'post': [<#>]"), goal).steps()).isEqualTo("no-plan");
    }

    @Test
    void twentyTwoWishesThatTakeOneMoreOfACounterThanThereIs() {
        Domain domain = domain(
                each(22, "Get# 'pre': [<gold >= 1>], 'post': [<#>], 'effects': [<gold += -1>]"),
                "Goal 'pre': " + each(22, "<#>").toList(),
                "Beg 'cost': 10, 'effects': [<gold += 1>]",
                "Borrow 'cost': 9, 'effects': [<gold += 1>]");

        assertThat(domain.steps("'gold': 21").split(" ")).hasSize(24).containsOnlyOnce("Borrow");
    }

    @Test
    void twentyWishesOfWhichTwoClash() {
        Domain domain = domain(
                each(18, "Get# 'post': [<#>]"),
                "Goal 'pre': " + each(20, "<#>").toList(),
                "S 'post': [<s>, <!t>]",
                "T 'post': [<t>, <!s>]");
        assertThat(domain.steps()).isEqualTo("no-plan");
    }

    @Test
    void aTaskWithErrorsIsInNoPlanAndTheOthersStillAre() {
        assertThat(Domain.withErrors(Stream.of(
                                "Goal 'kind': 'compound', 'steps': ['Loop']",
                                "Loop 'kind': 'compound', 'steps': ['Goal']"))
                        .steps())
                .isEqualTo("no-plan");
        assertThat(Domain.withErrors(Stream.of(
                                "Goal 'kind': 'abstract', 'options': ['Typo', 'Lost', 'Use']",
                                "Typo 'pre': [<nope>]",
                                "Lost 'kind': 'compound', 'steps': ['Gone']",
                                "Use 'pre': [<a>]",
                                "Free 'post': [<a>], 'cost': 0",
                                "Get 'post': [<a>]"))
                        .steps())
                .isEqualTo("Get Use");
        assertThat(Domain.withErrors(IntStream.range(0, 5000)
                                .mapToObj(i -> "L%s 'kind': 'compound', 'steps': ['L%s', 'L%2$s']".formatted(i, i + 1)))
                        .steps())
                .isEqualTo("no-plan");
    }
}
