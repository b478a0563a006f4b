package dev.ponder.design;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The errors and warnings of a design, found by checking its names, references and ranges.
 *
 * @param brokenGoals the positions of the tasks that cannot be scored
 * @param brokenTasks the positions of those that cannot be planned
 */
public record DesignCheck(List<Problem> problems, Set<Integer> brokenGoals, Set<Integer> brokenTasks) {
    public static DesignCheck of(Catalog catalog) {
        Design design = catalog.design();
        ProblemCollector collector = new ProblemCollector(new ArrayList<>(), Place.DESIGN, false);
        for (Section section : EnumSet.complementOf(EnumSet.of(Section.DESIGN))) {
            checkNames(catalog, section, collector);
        }
        for (int i = 0; i < design.inputs().size(); i++) {
            checkInput(design.inputs().get(i), collector.at(Section.INPUT, i));
        }
        Set<Integer> brokenGoals = new ScoringCheck(catalog).brokenGoals(collector);
        Set<Integer> brokenTasks = new PlanningCheck(catalog).brokenTasks(collector);
        for (int i = 0; i < design.profiles().size(); i++) {
            checkProfile(catalog, design.profiles().get(i), collector.at(Section.PROFILE, i));
        }
        for (int i = 0; i < design.scenarios().size(); i++) {
            checkScenario(catalog, design.scenarios().get(i), collector.at(Section.SCENARIO, i));
        }
        return new DesignCheck(List.copyOf(collector.problems()), Set.copyOf(brokenGoals), Set.copyOf(brokenTasks));
    }

    public List<Problem> errors() {
        return problems.stream().filter(Problem::isError).toList();
    }

    private static void checkNames(Catalog catalog, Section section, ProblemCollector collector) {
        List<? extends Named> entries = catalog.design().entries(section);
        for (int i = 0; i < entries.size(); i++) {
            Named entry = entries.get(i);
            Named first = entries.get(catalog.indexOf(section, entry.label()));
            if (entry.label().isBlank()
                    || (entry instanceof Group && entry.name().isBlank())) {
                collector.at(section, i).error("it needs a name");
            } else if (catalog.indexOf(section, entry.label()) != i) {
                collector.at(section, i).error("a duplicate name: there is already " + Names.quoted(first.label()));
            }
        }
    }

    private static void checkInput(Input input, ProblemCollector here) {
        here.require(input.min() < input.max(), "min must be below max");
        here.require(input.size() == 2 || input.size() == 3, "size must be 2 or 3");
        here.require(input.type() != InputType.CHOICE || !input.options().isEmpty(), "a choice needs options");
        Set<String> seen = new HashSet<>();
        for (String option : input.options()) {
            here.require(!option.isBlank(), "an option needs a name");
            here.require(seen.add(Names.key(option)), "a duplicate option: " + Names.quoted(option));
        }
        Problem problem = input.interpret(null).problem();
        here.error("default", problem == null ? null : problem.message());
    }

    private static void checkProfile(Catalog catalog, Profile profile, ProblemCollector here) {
        requireGoals(catalog, "tasks", profile.tasks(), here);
        requireGoals(catalog, "multipliers", profile.multipliers().keySet(), here);
        profile.multipliers()
                .forEach((goal, factor) ->
                        here.require(factor >= 0, "the multiplier of " + Names.quoted(goal) + " must be 0 or more"));
        here.require(profile.variety() >= 0 && profile.variety() <= 1, "variety must be within 0..1");
    }

    private static void checkScenario(Catalog catalog, Scenario scenario, ProblemCollector here) {
        for (Problem problem : SituationCheck.of(catalog, scenario.situation())) {
            here.problems().add(new Problem(problem.severity(), here.place(), problem.message()));
        }
        Expectation expect = scenario.expect();
        requireGoals(catalog, "show", scenario.show(), here);
        requireGoals(catalog, "expect", expect.goals(), here);
        for (Expectation.Bounds bounds : expect.scores()) {
            here.require(
                    bounds.lowest() <= bounds.highest(),
                    "expect: the scores of " + Names.quoted(bounds.goal())
                            + " must be [lowest, highest], in that order");
        }
        for (String step : requireNonNullElse(expect.plan(), List.<String>of())) {
            here.error("expect", catalog.task(step) == null ? catalog.unknown(Section.TASK, step) : null);
        }
    }

    private static void requireGoals(
            Catalog catalog, String key, @Nullable Collection<String> names, ProblemCollector here) {
        requireNonNullElse(names, List.<String>of()).forEach(name -> here.error(key, catalog.whyNotAGoal(name)));
    }
}
