package dev.ponder.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The planner against an exhaustive search. {@code -Ddomains=20000} makes a long run of it. */
class BestPlanTest {
    private static final int DOMAINS = Integer.getInteger("domains", 1000);

    private enum Finding {
        PLAN,
        PLAN_WITH_HELPERS,
        PLAN_WITH_A_LATER_OPTION,
        SATISFIED,
        NO_PLAN,
        GAVE_UP_WHERE_THERE_IS_NONE,
        GAVE_UP_ON_A_PLAN
    }

    @Test
    void everyPlanIsValidAndTheBestAndNoPlanMeansThatThereIsNone() {
        Map<Finding, List<Integer>> seeds = new EnumMap<>(Finding.class);
        Stream.of(Finding.values()).forEach(finding -> seeds.put(finding, new ArrayList<>()));
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < DOMAINS; seed++) {
            RandomDomain domain = RandomDomain.of(seed);
            try {
                seeds.get(compare(domain)).add(seed);
            } catch (AssertionError | RuntimeException e) {
                faults.add("seed %s: %s%n%s%n".formatted(seed, e, domain));
            }
        }
        seeds.forEach((finding, found) -> System.out.println(finding + ": " + found.size() + ", such as "
                + found.stream().limit(12).toList()));

        assertThat(faults.stream().sorted(Comparator.comparing(String::length)).limit(5))
                .as("the shortest of %s faults", faults.size())
                .isEmpty();
        assertThat(seeds.get(Finding.PLAN_WITH_HELPERS)).hasSizeGreaterThan(DOMAINS / 10);
        assertThat(seeds.get(Finding.PLAN_WITH_A_LATER_OPTION)).hasSizeGreaterThan(DOMAINS / 100);
        assertThat(seeds.get(Finding.NO_PLAN)).hasSizeGreaterThan(DOMAINS / 10);
        assertThat(seeds.get(Finding.GAVE_UP_WHERE_THERE_IS_NONE)).hasSizeLessThan(DOMAINS / 200);
        assertThat(seeds.get(Finding.GAVE_UP_ON_A_PLAN)).hasSizeLessThan(DOMAINS / 500);
    }

    @ParameterizedTest
    @ValueSource(ints = {222, 12647, 16570, 17633, 19056})
    void rareDomainsFromLongerRuns(int seed) {
        assertThat(compare(RandomDomain.of(seed)))
                .isNotIn(Finding.GAVE_UP_ON_A_PLAN, Finding.GAVE_UP_WHERE_THERE_IS_NONE);
    }

    private static Finding compare(RandomDomain random) {
        Domain domain = new Domain(Examples.design(random.design()));
        Catalog catalog = domain.compilation.catalog();
        int last = catalog.design().tasks().size() - 1;
        Task goal = catalog.design().tasks().get(last);
        Planner planner = domain.planner;
        PlanResult result = planner.solve(domain.problem(last, random.situation()));
        ReferenceState start = ReferenceState.of(catalog, Examples.situation(random.situation()));
        ExhaustiveSearch.Outcome search = ExhaustiveSearch.of(goal, start);
        if (result == PlanResult.LIMIT) {
            return search.best() == null ? Finding.GAVE_UP_WHERE_THERE_IS_NONE : Finding.GAVE_UP_ON_A_PLAN;
        }
        if (result == PlanResult.NO_PLAN) {
            assertThat(search.best()).as("a plan that was missed").isNull();
            assertThat(planner.plan().size()).isZero();
            return Finding.NO_PLAN;
        }
        Merit merit = PlanValidator.of(planner.plan(), goal, start);
        assertThat(planner.cost()).isEqualTo(merit.cost());
        assertThat(result).isEqualTo(merit.steps() == 0 ? PlanResult.SATISFIED : PlanResult.PLAN);
        if (search.best() != null && merit.compareTo(search.best()) > 0 && !planner.isOptimal()) {
            return Finding.GAVE_UP_ON_A_PLAN;
        }
        if (search.complete()) {
            assertThat(merit).as(domain.tree()).isEqualTo(search.best());
        } else if (search.best() != null) {
            assertThat(merit).as(domain.tree()).isLessThanOrEqualTo(search.best());
        }
        if (merit.steps() == 0) {
            return Finding.SATISFIED;
        }
        if (merit.options().stream().anyMatch(option -> option > 0)) {
            return Finding.PLAN_WITH_A_LATER_OPTION;
        }
        return domain.tree().contains("+") ? Finding.PLAN_WITH_HELPERS : Finding.PLAN;
    }
}
