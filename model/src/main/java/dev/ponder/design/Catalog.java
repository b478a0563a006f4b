package dev.ponder.design;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.formula.Syntax;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An index of a design's entries by name. If two have the same name, it finds the first. */
public final class Catalog {
    private static final Input TAKEN = new Input("taken", InputType.BOOLEAN);
    private static final Input GONE = new Input("gone", InputType.BOOLEAN);

    private final Design design;
    private final Set<String> options;
    private final Map<Section, Map<String, Integer>> positions;
    private final DerivedInputs derived;
    private final List<String> kinds;
    private final Map<String, Integer> kindPositions;
    private final boolean claims;
    private final boolean picks;
    private final Map<List<Object>, TypedFormula> formulas = new ConcurrentHashMap<>();
    private final Map<Scenario, Situation> inherited = Collections.synchronizedMap(new IdentityHashMap<>());

    public Catalog(Design design) {
        this.design = design;
        options = new HashSet<>();
        design.tasks().forEach(task -> task.body().options().forEach(option -> options.add(Names.key(option.task()))));
        positions = new EnumMap<>(Section.class);
        for (Section section : Section.values()) {
            Map<String, Integer> byName = new HashMap<>();
            List<? extends Named> entries = design.entries(section);
            for (int i = 0; i < entries.size(); i++) {
                String label = entries.get(i).label();
                // Also indexed by its exact spelling, so that most lookups need not normalise the name.
                byName.put(label, byName.merge(Names.key(label), i, Math::min));
            }
            positions.put(section, byName);
        }
        derived = new DerivedInputs(this);
        Input kind = input(Input.TARGET_KIND);
        kindPositions = new HashMap<>();
        kinds = Stream.of(
                        design.kinds().stream().map(TargetKind::name),
                        design.tasks().stream().flatMap(task -> task.targets().stream()),
                        derived.kinds(),
                        Stream.concat(
                                        design.tasks().stream().flatMap(PlacedFormula::in),
                                        PlacedFormula.ofSimulation(design))
                                .flatMap(formula -> formula.ifSound(this))
                                .flatMap(formula -> formula.kinds().stream())
                                .map(Syntax.Option::name),
                        kind == null ? Stream.<String>empty() : kind.options().stream())
                .flatMap(names -> names)
                .filter(name -> !name.isBlank() && !Names.same(name, GoalSettings.ANY_KIND))
                .filter(name -> kindPositions.putIfAbsent(Names.key(name), kindPositions.size()) == null)
                .toList();
        claims = design.tasks().stream().anyMatch(Task::claims);
        picks = design.tasks().stream().anyMatch(task -> task.pick() != null);
    }

    private Catalog(Catalog original, Design changed) {
        design = changed;
        options = original.options;
        positions = original.positions;
        derived = original.derived;
        kinds = original.kinds;
        kindPositions = original.kindPositions;
        claims = original.claims;
        picks = original.picks;
    }

    /** Returns the catalog of a design that differs from this one only in what a profile can override. */
    Catalog withSameNames(Design changed) {
        return new Catalog(this, changed);
    }

    /** Returns the catalog of an edited design, which shares this one's index if the edit is only {@link Tuning}. */
    public Catalog edited(Design changed) {
        return Tuning.goals(design, changed) != null ? withSameNames(changed) : new Catalog(changed);
    }

    /** Returns the kinds of target that are declared, or that goals, picks, formulas or the options of {@code target.kind} name. */
    public List<String> kinds() {
        return kinds;
    }

    /** Returns a position among {@link #kinds}, or else one just past the last, which no target has. */
    public int kindPosition(String name) {
        return kindPositions.getOrDefault(Names.key(name), kinds.size());
    }

    public DerivedInputs derived() {
        return derived;
    }

    /** Returns a formula, checked. It throws a {@link FormulaException} at the first mistake. */
    public TypedFormula formula(PlacedFormula.Role role, String text) {
        return formulas.computeIfAbsent(List.of(role, text), unused -> role.check(this, text));
    }

    public Design design() {
        return design;
    }

    /** Returns the entry's position in its list, or -1. */
    public int indexOf(Section section, String name) {
        Map<String, Integer> byName = requireNonNull(positions.get(section));
        Integer position = byName.get(name);
        return position != null ? position : byName.getOrDefault(Names.key(name), -1);
    }

    public @Nullable Input input(String name) {
        return find(design.inputs(), Section.INPUT, name);
    }

    public @Nullable Task task(String name) {
        return find(design.tasks(), Section.TASK, name);
    }

    public @Nullable Member shared(String name) {
        return find(design.shared(), Section.SHARED, name);
    }

    public @Nullable TargetKind kind(String name) {
        return find(design.kinds(), Section.KIND, name);
    }

    public @Nullable Profile profile(String name) {
        return find(design.profiles(), Section.PROFILE, name);
    }

    public @Nullable Scenario scenario(String name) {
        return find(design.scenarios(), Section.SCENARIO, name);
    }

    /** Returns a scenario's whole situation, with what it inherits. It is the same object each time. */
    public Situation situation(Scenario scenario) {
        return scenario.base() == null
                ? scenario.written()
                : inherited.computeIfAbsent(scenario, unused -> Inheritance.situation(this, scenario));
    }

    /** Returns whether a key of a situation means anything here. Where it does not, a game may use it for its own ends. */
    public boolean reads(String key) {
        return switch (key) {
            case "traits" -> !design.traits().isEmpty();
            case "taken" -> claims;
            case "gone" -> picks;
            default -> true;
        };
    }

    /** Returns the traits that a situation names, known or not; none if the design has no traits. */
    public List<String> traitsOf(Situation situation) {
        return reads("traits") ? situation.traits() : List.of();
    }

    /** Returns whether other agents have claimed a target. It is false if nothing claims. */
    public ParsedValue taken(TargetState target) {
        return TAKEN.interpret(claims ? target.taken() : null);
    }

    /** Returns whether a target is kept only for the current goal's plan. It is false if nothing picks. */
    public ParsedValue gone(TargetState target) {
        return GONE.interpret(picks ? target.gone() : null);
    }

    public boolean readsDerived(InputExpression expression) {
        return expression.inputs().stream().map(this::input).anyMatch(input -> input != null && input.isDerived());
    }

    /** Returns the input that a key of a {@code state} names, in the agent's own state or in a target's. */
    public @Nullable Input stateInput(String key, boolean ofTarget) {
        Input input = input(ofTarget ? Input.TARGET_PREFIX + Names.strip(key) : key);
        return input != null && input.belongsToTarget() == ofTarget ? input : null;
    }

    /** Returns the position of a situation's profile, or -1 if it has none that the design knows. */
    public int profileOf(Situation situation) {
        return situation.profile() == null ? -1 : indexOf(Section.PROFILE, situation.profile());
    }

    /** Returns the shared entry that a valid use refers to, and any other member as it is. */
    public Member resolve(Member member) {
        return member instanceof Use ? requireNonNull(shared(member.name())) : member;
    }

    /** Returns a valid condition with its input and its value spelled as they were declared. */
    public InputCondition asDeclared(InputCondition written) {
        Input input = requireNonNull(input(written.expression().input()));
        InputExpression expression = written.expression().withInput(input.name());
        return new InputCondition(
                expression,
                written.op(),
                expression.asInput(input).interpret(written.value()).value());
    }

    /** Returns a condition as a formula, which has a mistake if the condition has. */
    public String text(Condition condition) {
        return condition instanceof InputCondition compared && PlanningCheck.mistake(this, compared) == null
                ? asDeclared(compared).text()
                : condition.text();
    }

    /** Returns an effect as a formula, which has a mistake if the effect has. */
    public String text(Effect effect) {
        Input input = effect instanceof InputEffect constant ? input(constant.input()) : null;
        return input != null
                        && effect instanceof InputEffect constant
                        && input.interpret(constant.value()).problem() == null
                ? constant.withValue(input.interpret(constant.value()).value()).text()
                : effect.text();
    }

    /** Returns whether a member is left out: it is muted, or it uses a shared entry that is. */
    public boolean isLeftOut(Member member) {
        Member shared = member instanceof Use use ? shared(use.name()) : null;
        return member.muted() || (shared != null && shared.muted());
    }

    /** Returns whether the planner may add a task to a plan. */
    public boolean isHelper(Task task) {
        return requireNonNullElse(task.rules().helper(), helpsByDefault(task));
    }

    /** Returns the default of a task's {@code helper} key: the design's {@code helpers}, but false for a goal or an option. */
    public boolean helpsByDefault(Task task) {
        return design.helpers() && !task.isGoal() && !options.contains(Names.key(task.name()));
    }

    public List<String> names(Section section) {
        return design.entries(section).stream().map(Named::label).toList();
    }

    public List<String> goalNames() {
        return design.tasks().stream().filter(Task::isGoal).map(Task::name).toList();
    }

    /** Returns the error for an unknown name, with a suggestion. */
    public String unknown(Section section, String name) {
        return "there is no " + section.noun() + " " + Names.quoted(name) + Names.suggestion(name, names(section));
    }

    /** Returns whether it names a goal, or another task that has a cooldown. */
    public boolean canCool(String name) {
        Task task = task(name);
        return task != null && (task.isGoal() || task.settings().cooldown() > 0);
    }

    /** Says why that name is not a goal's, or returns null if it is. */
    public @Nullable String whyNotAGoal(String name) {
        Task task = task(name);
        if (task == null) {
            return "there is no goal " + Names.quoted(name) + Names.suggestion(name, goalNames());
        }
        return task.isGoal() ? null : Names.quoted(name) + " is not a goal, as it has no score";
    }

    private <T> @Nullable T find(List<T> entries, Section section, String name) {
        int index = indexOf(section, name);
        return index < 0 ? null : entries.get(index);
    }
}
