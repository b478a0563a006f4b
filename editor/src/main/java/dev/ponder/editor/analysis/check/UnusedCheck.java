package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what nothing uses. Whatever is muted still counts as a user, since it is only set aside for now. */
final class UnusedCheck {
    static final String LEAD = "it is unused";

    private final Catalog catalog;
    private final Design design;
    private final Set<Place> used = new HashSet<>();

    private UnusedCheck(Catalog catalog) {
        this.catalog = catalog;
        design = catalog.design();
    }

    static List<Finding> in(Catalog catalog) {
        UnusedCheck unused = new UnusedCheck(catalog);
        catalog.design().shared().forEach(unused::noteMember);
        catalog.design().tasks().forEach(unused::noteTask);
        unused.noteHelpers();
        return Stream.of(
                        unused.findings(
                                Section.TASK,
                                ": no task lists it, and no plan needs it as a helper; make it a step or an option, or delete it"),
                        unused.findings(Section.SHARED, "; use it in a goal, or delete it"),
                        unused.findings(
                                Section.INPUT,
                                ": no consideration, condition or effect names it; use it, or delete it"))
                .flatMap(findings -> findings)
                .toList();
    }

    /** The second of two entries with one name has its error already. */
    private Stream<Finding> findings(Section section, String message) {
        List<String> names = catalog.names(section);
        return IntStream.range(0, names.size())
                .filter(i -> catalog.indexOf(section, names.get(i)) == i)
                .mapToObj(i -> new Place(section, i))
                .filter(place -> !used.contains(place))
                .map(place -> Finding.warning(place, LEAD + message));
    }

    private void note(Section section, String name) {
        used.add(new Place(section, catalog.indexOf(section, name)));
    }

    private void noteMember(Member member) {
        if (member instanceof Group group) {
            group.members().forEach(this::noteMember);
        } else if (member instanceof Consideration consideration) {
            consideration.expression().inputs().forEach(input -> note(Section.INPUT, input));
        } else {
            note(Section.SHARED, member.name());
        }
    }

    private void noteTask(Task task) {
        if (task.score() != null) {
            noteMember(task.score());
        }
        if (!task.settings().targets().isEmpty()) {
            note(Section.INPUT, Input.TARGET_KIND);
        }
        task.body().calls().forEach(call -> note(Section.TASK, call.task()));
        task.rules()
                .conditions()
                .forEach(condition -> condition.expression().inputs().forEach(input -> note(Section.INPUT, input)));
        task.rules().effects().forEach(effect -> note(Section.INPUT, effect.input()));
    }

    /** Notes the goals, and every helper that changes an input on which a task in one of their plans depends. */
    private void noteHelpers() {
        Map<String, List<Task>> helpers = new HashMap<>();
        for (Task task : design.tasks()) {
            if (catalog.isHelper(task)) {
                changedBy(task)
                        .forEach(input -> helpers.computeIfAbsent(Names.key(input), unused -> new ArrayList<>())
                                .add(task));
            }
        }
        Set<Task> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Task> waiting =
                design.tasks().stream().filter(Task::isGoal).collect(Collectors.toCollection(ArrayDeque::new));
        while (!waiting.isEmpty()) {
            Task task = waiting.remove();
            if (reached.add(task)) {
                note(Section.TASK, task.name());
                task.body().calls().stream()
                        .flatMap(call -> Stream.ofNullable(catalog.task(call.task())))
                        .forEach(waiting::add);
                Stream.concat(task.rules().pre().stream(), task.rules().during().stream())
                        .flatMap(condition -> condition.expression().inputs().stream())
                        .forEach(input ->
                                waiting.addAll(requireNonNullElse(helpers.remove(Names.key(input)), List.of())));
            }
        }
    }

    private Stream<String> changedBy(Task task) {
        return Stream.concat(
                        task.rules().effects().stream().map(Effect::input),
                        task.rules().post().stream()
                                .map(condition -> condition.expression().input()))
                .filter(name -> {
                    Input input = catalog.input(name);
                    return input == null || input.type() != InputType.PREDICATE;
                });
    }
}
