package dev.ponder.design;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What is wrong with a design.
 *
 * @param brokenGoals the positions of the tasks that cannot be scored
 * @param brokenTasks the positions of those that cannot be planned
 */
public record DesignCheck(List<Problem> problems, Set<Integer> brokenGoals, Set<Integer> brokenTasks) {
    public static DesignCheck of(Catalog catalog) {
        Design design = catalog.design();
        Findings findings = new Findings(catalog);
        for (Section section : EnumSet.complementOf(EnumSet.of(Section.DESIGN))) {
            checkNames(findings, section);
        }
        for (int i = 0; i < design.inputs().size(); i++) {
            checkInput(findings, design.inputs().get(i), new Place(Section.INPUT, i));
        }
        Set<Integer> broken = new ScoringCheck(findings).brokenGoals();
        Set<Integer> brokenTasks = new PlanningCheck(findings).brokenTasks();
        for (int i = 0; i < design.profiles().size(); i++) {
            checkProfile(findings, design.profiles().get(i), new Place(Section.PROFILE, i));
        }
        for (int i = 0; i < design.scenarios().size(); i++) {
            checkScenario(findings, design.scenarios().get(i), new Place(Section.SCENARIO, i));
        }
        return new DesignCheck(findings.problems(), Set.copyOf(broken), brokenTasks);
    }

    public List<Problem> errors() {
        return problems.stream().filter(Problem::isError).toList();
    }

    private static void checkNames(Findings findings, Section section) {
        List<? extends Named> entries = findings.catalog().design().entries(section);
        for (int i = 0; i < entries.size(); i++) {
            Named entry = entries.get(i);
            int first = findings.catalog().indexOf(section, entry.label());
            if (entry.label().isBlank()
                    || (entry instanceof Group && entry.name().isBlank())) {
                findings.error(new Place(section, i), "it needs a name");
            } else if (first != i) {
                findings.error(
                        new Place(section, i),
                        "a duplicate name: there is already "
                                + Names.quoted(entries.get(first).label()));
            }
        }
    }

    private static void checkInput(Findings findings, Input input, Place place) {
        findings.require(input.min() < input.max(), place, "min must be below max");
        findings.require(input.size() == 2 || input.size() == 3, place, "size must be 2 or 3");
        findings.require(
                input.type() != InputType.CHOICE || !input.options().isEmpty(), place, "a choice needs options");
        Set<String> seen = new HashSet<>();
        for (String option : input.options()) {
            findings.require(!option.isBlank(), place, "an option needs a name");
            findings.require(seen.add(Names.key(option)), place, "a duplicate option: " + Names.quoted(option));
        }
        Complaint complaint = input.interpret(null).complaint();
        if (complaint != null) {
            findings.error(place, "default: " + complaint.message());
        }
    }

    private static void checkProfile(Findings findings, Profile profile, Place place) {
        findings.requireGoals(requireNonNullElse(profile.tasks(), List.of()), place, "tasks");
        findings.requireGoals(profile.multipliers().keySet(), place, "multipliers");
        profile.multipliers()
                .forEach((goal, factor) -> findings.require(
                        factor >= 0, place, "the multiplier of " + Names.quoted(goal) + " must be 0 or more"));
        findings.require(profile.variety() >= 0 && profile.variety() <= 1, place, "variety must be within 0..1");
    }

    private static void checkScenario(Findings findings, Scenario scenario, Place place) {
        Catalog catalog = findings.catalog();
        for (Complaint complaint : SituationCheck.of(catalog, scenario.situation())) {
            findings.add(complaint.severity(), place, complaint.message());
        }
        findings.requireGoals(requireNonNullElse(scenario.show(), List.of()), place, "show");
        findings.requireGoals(scenario.expect().goals(), place, "expect");
        for (Expectation.Bounds bounds : scenario.expect().scores()) {
            findings.require(
                    bounds.lowest() <= bounds.highest(),
                    place,
                    "expect: the scores of " + Names.quoted(bounds.goal())
                            + " must be [lowest, highest], in that order");
        }
        for (String step : requireNonNullElse(scenario.expect().plan(), List.<String>of())) {
            if (catalog.task(step) == null) {
                findings.error(place, "expect: " + catalog.unknown(Section.TASK, step));
            }
        }
    }
}
