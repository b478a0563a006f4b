package dev.ponder.design;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.formula.FormulaException;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The errors and warnings of a design, found by checking its names, references and ranges.
 *
 * @param brokenGoals the positions of the tasks that cannot be scored
 * @param brokenTasks the positions of those that cannot be planned
 * @param profiles the design as each profile has it
 */
public record DesignCheck(
        List<Problem> problems, Set<Integer> brokenGoals, Set<Integer> brokenTasks, List<ProfileVariant> profiles) {
    public static final Pattern COLOR = Pattern.compile("(#\\p{XDigit}{6})?");

    public static DesignCheck of(Catalog catalog) {
        Design design = catalog.design();
        ProblemCollector collector = new ProblemCollector(new ArrayList<>(), Place.DESIGN, false);
        for (Section section : EnumSet.complementOf(EnumSet.of(Section.DESIGN))) {
            checkNames(catalog, section, collector);
        }
        for (int i = 0; i < design.inputs().size(); i++) {
            checkInput(design.inputs().get(i), catalog.derived().mistake(i), collector.at(Section.INPUT, i));
        }
        for (int i = 0; i < design.kinds().size(); i++) {
            checkKind(catalog, design.kinds().get(i), collector.at(Section.KIND, i));
        }
        Set<Integer> brokenGoals = new ScoringCheck(catalog)
                .brokenGoals(IntStream.range(0, design.tasks().size()), collector);
        Set<Integer> brokenTasks = new PlanningCheck(catalog).brokenTasks(collector);
        for (int i = 0; i < design.tasks().size(); i++) {
            collector
                    .at(Section.TASK, i)
                    .warnUnless(
                            COLOR.matcher(design.tasks().get(i).color()).matches(),
                            "a color is written like \"#e4572e\"");
        }
        MisplacedKeys.check(design, collector);
        ProfileCheck profiles = new ProfileCheck(catalog, collector);
        List<ProfileVariant> variants = profiles.variants();
        profiles.checkTraits();
        Inheritance.check(
                catalog,
                Section.SCENARIO,
                design.scenarios().stream()
                        .<@Nullable String>map(Scenario::base)
                        .toList(),
                collector);
        for (int i = 0; i < design.scenarios().size(); i++) {
            checkScenario(catalog, design.scenarios().get(i), collector.at(Section.SCENARIO, i));
        }
        SimulationCheck.check(catalog, collector);
        return new DesignCheck(
                List.copyOf(collector.problems()), Set.copyOf(brokenGoals), Set.copyOf(brokenTasks), variants);
    }

    /**
     * Returns it for a design that differs only in the numbers of some goals, as {@link Tuning} finds them. It is null if
     * those goals or any profile have a problem, then or now, which takes a whole check.
     */
    public @Nullable DesignCheck retuned(Catalog catalog, BitSet goals) {
        if (problems.stream()
                .map(Problem::place)
                .anyMatch(place -> place.section() == Section.PROFILE
                        || place.section() == Section.SHARED
                        || (place.section() == Section.TASK && goals.get(place.index())))) {
            return null;
        }
        ProblemCollector collector = new ProblemCollector(new ArrayList<>(), Place.DESIGN, false);
        boolean sound =
                new ScoringCheck(catalog).brokenGoals(goals.stream(), collector).isEmpty();
        List<ProfileVariant> variants = new ProfileCheck(catalog, collector).variants();
        return sound && collector.problems().isEmpty()
                ? new DesignCheck(problems, brokenGoals, brokenTasks, variants)
                : null;
    }

    /** Returns it with the warnings that only compiling can find. */
    public DesignCheck with(List<Problem> warnings) {
        return new DesignCheck(
                Stream.concat(problems.stream(), warnings.stream()).toList(), brokenGoals, brokenTasks, profiles);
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

    private static void checkInput(Input input, @Nullable FormulaException mistake, ProblemCollector here) {
        if (mistake != null) {
            here.error(mistake.describe(requireNonNull(input.formula())));
        }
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

    private static void checkKind(Catalog catalog, TargetKind kind, ProblemCollector here) {
        here.require(
                !Names.same(kind.name(), GoalSettings.ANY_KIND), "\"*\" stands for every kind, so it cannot name one");
        here.require(kind.capacity() >= 1, "capacity must be 1 or more");
        here.addAll(SituationCheck.ofState(catalog, kind.state(), true));
    }

    private static void checkScenario(Catalog catalog, Scenario scenario, ProblemCollector here) {
        List<Problem> found = new ArrayList<>(SituationCheck.of(catalog, catalog.situation(scenario)));
        Scenario base = scenario.base() == null ? null : catalog.scenario(scenario.base());
        if (base != null && !found.isEmpty()) {
            // What it only inherits is reported where that is written.
            List<Problem> inherited = new ArrayList<>(SituationCheck.of(catalog, catalog.situation(base)));
            inherited.removeAll(SituationCheck.of(catalog, scenario.written()));
            found.removeAll(inherited);
        }
        here.addAll(found);
        Expectation expect = scenario.expect();
        here.requireGoals(catalog, "show", scenario.show());
        here.requireGoals(catalog, "expect", expect.goals());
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
}
