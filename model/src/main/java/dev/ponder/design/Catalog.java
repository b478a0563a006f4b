package dev.ponder.design;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An index of a design's entries by name. If two have the same name, it finds the first. */
public final class Catalog {
    private final Design design;
    private final Set<String> options = new HashSet<>();
    private final List<String> kinds;
    private final Map<Section, Map<String, Integer>> positions = new EnumMap<>(Section.class);

    public Catalog(Design design) {
        this.design = design;
        design.tasks().forEach(task -> task.body().options().forEach(option -> options.add(Names.key(option.task()))));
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
        Input kind = input(Input.TARGET_KIND);
        Set<String> seen = new HashSet<>(Set.of("", GoalSettings.ANY_KIND));
        kinds = Stream.concat(
                        design.tasks().stream().flatMap(task -> task.settings().targets().stream()),
                        kind == null ? Stream.empty() : kind.options().stream())
                .filter(name -> seen.add(Names.key(name)))
                .toList();
    }

    /** Returns the kinds of target that the goals or the options of {@code target.kind} name. */
    public List<String> kinds() {
        return kinds;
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
    public Condition asDeclared(Condition written) {
        Input input = requireNonNull(input(written.expression().input()));
        InputExpression expression = written.expression().withInput(input.name());
        return new Condition(
                expression,
                written.op(),
                expression.asInput(input).interpret(written.value()).value());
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

    /** Returns the default of a task's {@code helper} key: true, unless the task is a goal or an option. */
    public boolean helpsByDefault(Task task) {
        return !task.isGoal() && !options.contains(Names.key(task.name()));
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
