package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the tasks, shared considerations and inputs that nothing uses. A use by something muted still counts. */
final class UnusedCheck {
    static final String PREFIX = "it is unused";

    private final Catalog catalog;
    private final Design design;
    private final Set<Place> used = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();

    private UnusedCheck(Catalog catalog) {
        this.catalog = catalog;
        design = catalog.design();
    }

    static List<Finding> in(Catalog catalog) {
        UnusedCheck unused = new UnusedCheck(catalog);
        catalog.design().shared().forEach(unused::markMember);
        catalog.design().tasks().forEach(unused::markTask);
        unused.markHelpers();
        unused.report(
                Section.TASK,
                ": no task lists it, and no plan needs it as a helper; make it a step or an option, or delete it");
        unused.report(Section.SHARED, "; use it in a goal, or delete it");
        unused.report(Section.INPUT, ": no consideration, condition or effect names it; use it, or delete it");
        return unused.findings;
    }

    /** Skips the second of two entries with one name, which is already an error. */
    private void report(Section section, String message) {
        List<String> names = catalog.names(section);
        for (int i = 0; i < names.size(); i++) {
            Place place = new Place(section, i);
            if (catalog.indexOf(section, names.get(i)) == i && !used.contains(place)) {
                findings.add(Finding.warning(place, PREFIX + message));
            }
        }
    }

    private void markUsed(Section section, String name) {
        used.add(new Place(section, catalog.indexOf(section, name)));
    }

    private void markInputs(InputExpression expression) {
        expression.inputs().forEach(input -> markUsed(Section.INPUT, input));
    }

    private void markMember(Member member) {
        if (member instanceof Group group) {
            group.members().forEach(this::markMember);
        } else if (member instanceof Consideration consideration) {
            markInputs(consideration.expression());
        } else {
            markUsed(Section.SHARED, member.name());
        }
    }

    private void markTask(Task task) {
        if (task.score() != null) {
            markMember(task.score());
        }
        if (!task.settings().targets().isEmpty()) {
            markUsed(Section.INPUT, Input.TARGET_KIND);
        }
        task.body().subtasks().forEach(call -> markUsed(Section.TASK, call.task()));
        task.rules().conditions().forEach(condition -> markInputs(condition.expression()));
        task.rules().effects().forEach(effect -> markUsed(Section.INPUT, effect.input()));
    }

    /** Marks the goals as used, and every helper (GOAP action) that changes an input which one of their plans depends on. */
    private void markHelpers() {
        Map<String, List<Task>> helpers = new HashMap<>();
        for (Task task : design.tasks()) {
            if (catalog.isHelper(task)) {
                for (String input : changedBy(task)) {
                    helpers.computeIfAbsent(Names.key(input), unused -> new ArrayList<>())
                            .add(task);
                }
            }
        }
        Set<Task> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Task> waiting =
                new ArrayDeque<>(design.tasks().stream().filter(Task::isGoal).toList());
        while (!waiting.isEmpty()) {
            Task task = waiting.remove();
            if (reached.add(task)) {
                markUsed(Section.TASK, task.name());
                task.body().subtasks().stream()
                        .flatMap(call -> Stream.ofNullable(catalog.task(call.task())))
                        .forEach(waiting::add);
                Stream.concat(task.rules().pre().stream(), task.rules().during().stream())
                        .flatMap(condition -> condition.expression().inputs().stream())
                        .forEach(input ->
                                waiting.addAll(requireNonNullElse(helpers.remove(Names.key(input)), List.of())));
            }
        }
    }

    private List<String> changedBy(Task task) {
        List<String> inputs = new ArrayList<>();
        task.rules().effects().forEach(effect -> inputs.add(effect.input()));
        task.rules().post().forEach(post -> inputs.add(post.expression().input()));
        inputs.removeIf(name -> isPredicate(catalog.input(name)));
        return inputs;
    }

    private static boolean isPredicate(@Nullable Input input) {
        return input != null && input.type() == InputType.PREDICATE;
    }
}
